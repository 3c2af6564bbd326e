import java.util.Arrays;

class Solution {
  // -1 means that the robots cannot be there.
  int[][] blank(int n) {
    int[][] layer = new int[n][n];
    for (int[] row : layer) Arrays.fill(row, -1);
    return layer;
  }

  public int cherryPickup(int[][] grid) {
    int rows = grid.length, n = grid[0].length;
    // The robots are in columns a and b.
    int[][] most = blank(n); // @init
    most[0][n - 1] = // @init
      grid[0][0] + (n > 1 ? grid[0][n - 1] : 0); // @init

    for (int r = 1; r < rows; r++) {
      int[][] old = most;
      most = blank(n);
      for (int a = 0; a < n; a++) {
        for (int b = 0; b < n; b++) {
          int before = -1; // @fill
          for (int x = a - 1; x <= a + 1; x++) // @fill
            for (int y = b - 1; y <= b + 1; y++) // @fill
              if (x >= 0 && x < n && y >= 0 && y < n) // @fill
                before = Math.max(before, old[x][y]); // @fill
          int gain = // @fill
            grid[r][a] + (a != b ? grid[r][b] : 0); // @fill
          if (before >= 0) most[a][b] = before + gain; // @fill
        }
      }
    }
    int best = 0; // @answer
    for (int[] row : most) // @answer
      for (int sum : row) best = Math.max(best, sum); // @answer
    return best; // @answer
  }
}
