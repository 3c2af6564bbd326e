import java.util.Arrays;

class Solution {
  //[long] static final long INF = Long.MAX_VALUE; // No route.
  //[walls] static final int WALL = Integer.MIN_VALUE;
  //[limit] static final long LIMIT = $limitL;
  //[long]
  public int calculateMinimumHP(int[][] dungeon) { // [!long]
  //[long] public long calculateMinimumHP(int[][] dungeon) {
    int rows = dungeon.length, cols = dungeon[0].length;
    int[] need = new int[cols + 1]; // @init [!long]
    //[long] long[] need = new long[cols + 1]; // @init
    Arrays.fill(need, Integer.MAX_VALUE); // @init [!long]
    //[long] Arrays.fill(need, INF); // @init
    need[cols - 1] = 1; // @init

    for (int r = rows - 1; r >= 0; r--) {
      for (int c = cols - 1; c >= 0; c--) {
        // need[c] is still the row below.
        int ahead = Math.min(need[c + 1], need[c]); // @fill [!long]
        //[long] long ahead = Math.min(need[c + 1], need[c]); // @fill
        //[walls] if (dungeon[r][c] == WALL || ahead == INF) { // @fill
        //[walls]   need[c] = INF; // @fill
        //[walls]   continue; // @fill
        //[walls] } // @fill
        //[limit !walls] if (ahead == INF) { // @fill
        //[limit !walls]   need[c] = INF; // @fill
        //[limit !walls]   continue; // @fill
        //[limit !walls] } // @fill
        need[c] = Math.max(1, ahead - dungeon[r][c]); // @fill
        //[limit] if (need[c] > LIMIT) need[c] = INF; // @fill
      }
    }
    return need[0]; // @answer
  }
}
