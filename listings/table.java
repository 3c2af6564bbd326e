import java.util.Arrays;

class Solution {
  //[long] static final long INF = Long.MAX_VALUE; // No route.
  //[walls] static final int WALL = Integer.MIN_VALUE;
  //[limit] static final long LIMIT = $limitL;
  //[long]
  public int calculateMinimumHP(int[][] dungeon) { // [!long]
  //[long] public long calculateMinimumHP(int[][] dungeon) {
    int rows = dungeon.length, cols = dungeon[0].length;
    int[][] need = new int[rows + 1][cols + 1]; // @init [!long]
    //[long] long[][] need = new long[rows + 1][cols + 1]; // @init
    for (int[] row : need) // @init [!long]
      Arrays.fill(row, Integer.MAX_VALUE); // @init [!long]
    //[long] for (long[] row : need) Arrays.fill(row, INF); // @init
    need[rows][cols - 1] = need[rows - 1][cols] = 1; // @init

    for (int r = rows - 1; r >= 0; r--) {
      for (int c = cols - 1; c >= 0; c--) {
        // One of the two is finite: no overflow. // [!blocked]
        int ahead = // @fill [!long]
        //[long] long ahead = // @fill
          Math.min(need[r][c + 1], need[r + 1][c]); // @fill
        //[walls] if (dungeon[r][c] == WALL) continue; // @fill
        //[blocked] if (ahead == INF) continue; // @fill
        need[r][c] = Math.max(1, ahead - dungeon[r][c]); // @fill
        //[limit] if (need[r][c] > LIMIT) need[r][c] = INF; // @fill
      }
    }
    return need[0][0]; // @answer
  }
}
