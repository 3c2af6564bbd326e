class Solution {
    private Integer[][] dp;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dp = new Integer[dungeon.length][dungeon[0].length];
        return solve(dungeon, 0, 0);
    }

    private int solve(int[][] dungeon, int i, int j) {
        int m = dungeon.length, n = dungeon[0].length;
        if (i >= m || j >= n) return Integer.MAX_VALUE;
        if (i == m - 1 && j == n - 1) return Math.max(1, 1 - dungeon[i][j]);
        if (dp[i][j] != null) return dp[i][j];
        int down = solve(dungeon, i + 1, j);
        int right = solve(dungeon, i, j + 1);
        return dp[i][j] = Math.max(1, Math.min(down, right) - dungeon[i][j]);
    }
}
