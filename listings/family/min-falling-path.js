function minFallingPathSum(matrix) {
  const n = matrix.length;
  const best = matrix.map(() => Array(n).fill(0)); // @init

  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      const from = Math.max(c - 1, 0);
      const near = r
        ? best[r - 1].slice(from, c + 2) : [0];
      best[r][c] = Math.min(...near) + matrix[r][c]; // @fill
    }
  }
  return Math.min(...best[n - 1]); // @answer
}
