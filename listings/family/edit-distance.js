function minDistance(word1, word2) {
  const m = word1.length, n = word2.length;
  const edits = Array.from(Array(m + 1), // @init
    () => Array(n + 1).fill(0)); // @init

  for (let i = 0; i <= m; i++) {
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) // @fill
        edits[i][j] = i + j; // @fill
      else if (word1[i - 1] === word2[j - 1]) // @fill
        edits[i][j] = edits[i - 1][j - 1]; // @fill
      else // @fill
        edits[i][j] = 1 + Math.min( // @fill
          edits[i - 1][j - 1], // @fill
          Math.min(edits[i - 1][j], edits[i][j - 1])); // @fill
    }
  }
  return edits[m][n]; // @answer
}
