class Solution {
    private Integer[][] memo;

    public int minPathSum(int[][] grid) {
        memo = new Integer[grid.length][grid[0].length];
        return from(grid, 0, 0);
    }

    private int from(int[][] grid, int i, int j) {
        if (memo[i][j] != null) return memo[i][j];
        boolean isBottom = i == grid.length - 1, isRight = j == grid[0].length - 1;
        if (isBottom && isRight) return grid[i][j];
        if (isBottom) return memo[i][j] = grid[i][j] + from(grid, i, j + 1);
        if (isRight) return memo[i][j] = grid[i][j] + from(grid, i + 1, j);
        return memo[i][j] = grid[i][j] + Math.min(from(grid, i + 1, j), from(grid, i, j + 1));
    }
}
