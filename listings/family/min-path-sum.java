class Solution {
  public int minPathSum(int[][] grid) {
    final int INF = Integer.MAX_VALUE;
    int rows = grid.length, cols = grid[0].length;
    int[][] best = new int[rows][cols]; // @init

    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        int left = c > 0 ? best[r][c - 1] : INF;
        int above = r > 0 ? best[r - 1][c] : INF;
        int before = // @fill
          r + c > 0 ? Math.min(left, above) : 0; // @fill
        best[r][c] = before + grid[r][c]; // @fill
      }
    }
    return best[rows - 1][cols - 1]; // @answer
  }
}
