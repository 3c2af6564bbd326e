class Solution {
    private Integer[][][] memo;

    public int cherryPickup(int[][] grid) {
        memo = new Integer[2 * grid.length][grid.length][grid.length];
        return Math.max(0, most(grid, 0, 0, 0));
    }

    private int most(int[][] grid, int t, int a, int b) {
        int n = grid.length;
        if (a >= n || b >= n || t - a >= n || t - b >= n || grid[t - a][a] < 0 || grid[t - b][b] < 0) return -10000;
        int gain = grid[t - a][a] + (a != b ? grid[t - b][b] : 0);
        if (t == 2 * n - 2) return gain;
        if (memo[t][a][b] != null) return memo[t][a][b];
        int rest = Integer.MIN_VALUE;
        for (int move = 0; move < 4; move++) rest = Math.max(rest, most(grid, t + 1, a + move / 2, b + move % 2));
        return memo[t][a][b] = gain + rest;
    }
}
