class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        width = n + 1
        dp = [10**9] * ((m + 1) * width)
        dp[m * width + n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                k = i * width + j
                dp[k] = max(1, min(dp[k + 1], dp[k + width]) - dungeon[i][j])
        return dp[0]
