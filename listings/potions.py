from math import inf

DRINKS = 1  # [!drinks]
#[drinks] DRINKS = $drinks  # The most potions he drinks.
#[spare-drinks] # He may drink more, but that does not help here.
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        # need[k] is the table for at most k drinks.
        need = [[[inf] * (cols + 1)  # @init
                 for _ in range(rows + 1)]  # @init
                for _ in range(DRINKS + 1)]  # @init
        for table in need:  # @init
            table[rows][cols - 1] = 1  # @init

        def enter(k, r, c, gain):
            ahead = min(need[k][r][c + 1],
                        need[k][r + 1][c])
            return max(1, ahead - gain)

        def fill(k, r, c):
            room = dungeon[r][c]
            #[walls] if room is None:  # A wall.  # @fill
            #[walls]     return  # @fill
            # A potion that he leaves counts as 0.
            best = enter(k, r, c, min(room, 0))  # @fill
            if room > 0 and k > 0:  # @fill
                drink = enter(k - 1, r, c, room)  # @fill
                best = min(best, drink)  # @fill
            #[limit] if best > LIMIT:  # @fill
            #[limit]     best = inf  # @fill
            need[k][r][c] = best  # @fill

        for k in range(DRINKS + 1):
            for r in reversed(range(rows)):
                for c in reversed(range(cols)):
                    fill(k, r, c)
        return need[DRINKS][0][0]  # @answer
