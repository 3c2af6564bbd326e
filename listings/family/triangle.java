import java.util.List;

class Solution {
  public int minimumTotal(
      List<List<Integer>> triangle) {
    int rows = triangle.size();
    // One more row of zeros, below the triangle.
    int[][] best = new int[rows + 1][rows + 1]; // @init

    for (int r = rows - 1; r >= 0; r--) {
      for (int i = r; i >= 0; i--) {
        int below = Math.min(best[r + 1][i], // @fill
                             best[r + 1][i + 1]); // @fill
        best[r][i] = below + triangle.get(r).get(i); // @fill
      }
    }
    return best[0][0]; // @answer
  }
}
