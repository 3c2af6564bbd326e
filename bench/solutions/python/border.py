class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        dp = [[inf] * (n + 1) for _ in range(m + 1)]
        dp[m][n - 1] = dp[m - 1][n] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                best = min(dp[i + 1][j], dp[i][j + 1])
                dp[i][j] = max(1, best - dungeon[i][j])
        return dp[0][0]
