function longestCommonSubsequence(text1, text2) {
  const m = text1.length, n = text2.length;
  const longest = Array.from(Array(m + 1), // @init
    () => Array(n + 1).fill(0)); // @init

  for (let i = 1; i <= m; i++) {
    for (let j = 1; j <= n; j++) {
      if (text1[i - 1] === text2[j - 1]) // @fill
        longest[i][j] = longest[i - 1][j - 1] + 1; // @fill
      else // @fill
        longest[i][j] = Math.max( // @fill
          longest[i - 1][j], longest[i][j - 1]); // @fill
    }
  }
  return longest[m][n]; // @answer
}
