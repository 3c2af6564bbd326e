import java.util.Arrays;

class Solution {
  public boolean canCross(int[] stones) {
    int n = stones.length;
    boolean[][] can = new boolean[n][n + 1]; // @init
    Arrays.fill(can[n - 1], true); // @init

    for (int i = n - 2; i >= 0; i--) {
      // A jump of k comes after 1, 2, ..., k - 1.
      for (int k = 0; k <= i; k++) {
        if (k * (k + 1) / 2 > stones[i]) break;
        if (Arrays.binarySearch(
              stones, stones[i] - k) < 0) continue;
        for (int jump = Math.max(k - 1, 1); // @fill
             jump <= k + 1; jump++) { // @fill
          int j = Arrays.binarySearch( // @fill
            stones, stones[i] + jump); // @fill
          if (j > 0 && can[j][jump]) // @fill
            can[i][k] = true; // @fill
        }
      }
    }
    return can[0][0]; // @answer
  }
}
