class Solution:
    def calculateMinimumHP(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        for i in range(m - 1, -1, -1):
            for j in range(n - 1, -1, -1):
                if i == m - 1 and j == n - 1:
                    ahead = 1
                elif i == m - 1:
                    ahead = grid[i][j + 1]
                elif j == n - 1:
                    ahead = grid[i + 1][j]
                else:
                    ahead = min(grid[i + 1][j], grid[i][j + 1])
                grid[i][j] = max(1, ahead - grid[i][j])
        return grid[0][0]
