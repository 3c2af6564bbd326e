class Solution {
  public int uniquePathsWithObstacles(int[][] grid) {
    int rows = grid.length, cols = grid[0].length;
    int[][] routes = new int[rows][cols]; // @init

    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 1) continue; // @fill
        int left = c > 0 ? routes[r][c - 1] : 0; // @fill
        int above = r > 0 ? routes[r - 1][c] : 0; // @fill
        routes[r][c] = r + c > 0 ? left + above : 1; // @fill
      }
    }
    return routes[rows - 1][cols - 1]; // @answer
  }
}
