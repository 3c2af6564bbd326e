from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])  # @init

        def need(r, c):  # @call
            if r == rows or c == cols:
                return inf
            #[walls] if dungeon[r][c] is None:  # A wall.  # @fill
            #[walls]     return inf  # @fill
            if (r, c) == (rows - 1, cols - 1):
                ahead = 1
            else:
                ahead = min(need(r, c + 1),
                            need(r + 1, c))
            #[limit] if ahead - dungeon[r][c] > LIMIT:  # @fill
            #[limit]     return inf  # @fill
            return max(1, ahead - dungeon[r][c])  # @fill

        return need(0, 0)  # @answer
