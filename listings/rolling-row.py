from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = [inf] * (cols + 1)  # @init
        need[cols - 1] = 1  # @init

        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                #[walls] if dungeon[r][c] is None:  # A wall.  # @fill
                #[walls]     need[c] = inf  # @fill
                #[walls]     continue  # @fill
                # need[c] is still the row below.
                ahead = min(need[c + 1], need[c])  # @fill
                need[c] = max(1, ahead - dungeon[r][c])  # @fill
                #[limit] if need[c] > LIMIT:  # @fill
                #[limit]     need[c] = inf  # @fill
        return need[0]  # @answer
