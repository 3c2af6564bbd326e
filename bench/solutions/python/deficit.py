class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        low = [[-inf] * (n + 1) for _ in range(m + 1)]
        low[m][n - 1] = 0
        for i in range(m - 1, -1, -1):
            for j in range(n - 1, -1, -1):
                low[i][j] = min(0, max(low[i + 1][j], low[i][j + 1]) + dungeon[i][j])
        return 1 - low[0][0]
