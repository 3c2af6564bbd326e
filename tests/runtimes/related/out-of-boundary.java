class Solution {
    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        long[][][] dp = new long[maxMove + 1][m + 2][n + 2];
        for (long[][] layer : dp) for (long[] row : layer) Arrays.fill(row, 1);
        for (int k = 0; k <= maxMove; k++)
            for (int r = 1; r <= m; r++)
                for (int c = 1; c <= n; c++) {
                    long[][] old = dp[Math.max(k - 1, 0)];
                    dp[k][r][c] = k == 0 ? 0 : (old[r - 1][c] + old[r + 1][c] + old[r][c - 1] + old[r][c + 1]) % 1000000007;
                }
        return (int) dp[maxMove][startRow + 1][startColumn + 1];
    }
}
