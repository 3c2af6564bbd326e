import java.util.Arrays;

class Solution {
  // -1 means that the walkers cannot be there.
  int[][] blank(int n) {
    int[][] layer = new int[n][n];
    for (int[] row : layer) Arrays.fill(row, -1);
    return layer;
  }

  public int cherryPickup(int[][] grid) {
    int n = grid.length;
    // The walkers are in columns a and b.
    int[][] most = blank(n); // @init
    most[0][0] = grid[0][0]; // @init

    for (int t = 1; t <= 2 * n - 2; t++) {
      int[][] old = most;
      most = blank(n);
      int low = Math.max(0, t - n + 1);
      for (int a = low; a < n && a <= t; a++) {
        for (int b = low; b < n && b <= t; b++) {
          int before = -1; // @fill
          for (int x = Math.max(a - 1, 0); // @fill
               x <= a; x++) // @fill
            for (int y = Math.max(b - 1, 0); // @fill
                 y <= b; y++) // @fill
              before = Math.max(before, old[x][y]); // @fill
          int one = grid[t - a][a]; // @fill
          int two = grid[t - b][b]; // @fill
          if (before < 0 || one < 0 || two < 0) // @fill
            continue; // @fill
          most[a][b] = // @fill
            before + one + (a != b ? two : 0); // @fill
        }
      }
    }
    return Math.max(0, most[n - 1][n - 1]); // @answer
  }
}
