from math import inf


# LeetCode 64, where a room costs minus its value.
class Solution:
    def minPathSum(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        cost = [[inf] * cols for _ in range(rows)]  # @init

        for r in range(rows):
            for c in range(cols):
                #[walls] if dungeon[r][c] is None:  # A wall.  # @fill
                #[walls]     continue  # @fill
                left = cost[r][c - 1] if c > 0 else inf
                up = cost[r - 1][c] if r > 0 else inf
                behind = min(left, up) if r or c else 0  # @fill
                cost[r][c] = behind - dungeon[r][c]  # @fill
        return cost[-1][-1]  # @answer
