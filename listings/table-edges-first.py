#[blocked] from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.
#[blocked]
#[blocked]
class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        bottom, right = rows - 1, cols - 1
        need = [[None] * cols for _ in range(rows)]  # @init

        def fill(r, c, ahead):
            #[walls] if dungeon[r][c] is None:  # A wall.
            #[walls]     need[r][c] = inf
            #[walls]     return
            need[r][c] = max(1, ahead - dungeon[r][c])
            #[limit] if need[r][c] > LIMIT:
            #[limit]     need[r][c] = inf

        fill(bottom, right, 1)  # @princess
        for c in reversed(range(right)):
            fill(bottom, c, need[bottom][c + 1])  # @row
        for r in reversed(range(bottom)):
            fill(r, right, need[r + 1][right])  # @column
        for r in reversed(range(bottom)):
            for c in reversed(range(right)):
                fill(r, c, min(need[r][c + 1],  # @fill
                               need[r + 1][c]))  # @fill
        return need[0][0]  # @answer
