from math import inf


class Solution:
    def minPathSum(self, grid):
        rows, cols = len(grid), len(grid[0])
        best = [[0] * cols for _ in grid]  # @init

        for r in range(rows):
            for c in range(cols):
                left = best[r][c - 1] if c else inf
                above = best[r - 1][c] if r else inf
                before = (min(left, above)  # @fill
                          if r or c else 0)  # @fill
                best[r][c] = before + grid[r][c]  # @fill
        return best[-1][-1]  # @answer
