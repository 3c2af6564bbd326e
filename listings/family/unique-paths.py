class Solution:
    def uniquePathsWithObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        routes = [[0] * cols for _ in grid]  # @init

        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1:  # @fill
                    continue  # @fill
                left = routes[r][c - 1] if c else 0  # @fill
                above = routes[r - 1][c] if r else 0  # @fill
                start = 1 if r == c == 0 else 0  # @fill
                routes[r][c] = start + left + above  # @fill
        return routes[-1][-1]  # @answer
