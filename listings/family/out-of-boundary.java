class Solution {
  static final int MOD = 1000000007;
  static final int[][] STEPS =
    {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

  public int findPaths(int m, int n, int maxMove,
                       int row, int column) {
    int[][] walks = new int[m][n]; // @init
    walks[row][column] = 1; // @init
    int left = 0; // @init

    for (int move = 0; move < maxMove; move++) {
      int[][] old = walks;
      walks = new int[m][n];
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          for (int[] step : STEPS) {
            int a = r + step[0], b = c + step[1]; // @fill
            if (a < 0 || a == m || b < 0 || b == n) // @fill
              left = (left + old[r][c]) % MOD; // @fill
            else // @fill
              walks[a][b] = // @fill
                (walks[a][b] + old[r][c]) % MOD; // @fill
          }
        }
      }
    }
    return left; // @answer
  }
}
