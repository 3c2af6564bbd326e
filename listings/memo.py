from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        memo = {}  # @init

        def need(r, c):  # @call
            if r == rows or c == cols:
                return inf
            if (r, c) in memo:  # @hit
                return memo[r, c]  # @hit
            #[walls] if dungeon[r][c] is None:  # A wall.  # @fill
            #[walls]     memo[r, c] = inf  # @fill
            #[walls]     return inf  # @fill
            if (r, c) == (rows - 1, cols - 1):
                ahead = 1
            else:
                ahead = min(need(r, c + 1),
                            need(r + 1, c))
            memo[r, c] = max(1, ahead - dungeon[r][c])  # @fill
            #[limit] if memo[r, c] > LIMIT:  # @fill
            #[limit]     memo[r, c] = inf  # @fill
            return memo[r, c]

        return need(0, 0)  # @answer
