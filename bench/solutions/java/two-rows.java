class Solution {
    public int calculateMinimumHP(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        long[] below = new long[n + 1];
        Arrays.fill(below, Long.MAX_VALUE);
        below[n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            long[] here = new long[n + 1];
            here[n] = Long.MAX_VALUE;
            for (int j = n - 1; j >= 0; j--) {
                here[j] = Math.max(1, Math.min(below[j], here[j + 1]) - grid[i][j]);
            }
            below = here;
        }
        return (int) below[0];
    }
}
