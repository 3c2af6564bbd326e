class Solution {
    public int cherryPickup(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][][] dp = new int[m + 1][n + 2][n + 2];
        for (int r = m - 1; r >= 0; r--)
            for (int a = 1; a <= n; a++)
                for (int b = 1; b <= n; b++) {
                    int rest = 0;
                    for (int move = 0; move < 9; move++) rest = Math.max(rest, dp[r + 1][a + move / 3 - 1][b + move % 3 - 1]);
                    dp[r][a][b] = rest + grid[r][a - 1] + (a != b ? grid[r][b - 1] : 0);
                }
        return dp[0][1][n];
    }
}
