class Solution {
  public int minDistance(String word1, String word2) {
    int m = word1.length(), n = word2.length();
    int[][] edits = new int[m + 1][n + 1]; // @init

    for (int i = 0; i <= m; i++) {
      for (int j = 0; j <= n; j++) {
        if (i == 0 || j == 0) // @fill
          edits[i][j] = i + j; // @fill
        else if (word1.charAt(i - 1) // @fill
                 == word2.charAt(j - 1)) // @fill
          edits[i][j] = edits[i - 1][j - 1]; // @fill
        else // @fill
          edits[i][j] = 1 + Math.min( // @fill
            edits[i - 1][j - 1], // @fill
            Math.min(edits[i - 1][j], edits[i][j - 1])); // @fill
      }
    }
    return edits[m][n]; // @answer
  }
}
