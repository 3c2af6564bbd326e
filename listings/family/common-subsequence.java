class Solution {
  public int longestCommonSubsequence(String text1,
                                      String text2) {
    int m = text1.length(), n = text2.length();
    int[][] longest = new int[m + 1][n + 1]; // @init

    for (int i = 1; i <= m; i++) {
      for (int j = 1; j <= n; j++) {
        if (text1.charAt(i - 1) == text2.charAt(j - 1)) // @fill
          longest[i][j] = longest[i - 1][j - 1] + 1; // @fill
        else // @fill
          longest[i][j] = Math.max( // @fill
            longest[i - 1][j], longest[i][j - 1]); // @fill
      }
    }
    return longest[m][n]; // @answer
  }
}
