function minPathSum(grid) {
  const rows = grid.length, cols = grid[0].length;
  const best = grid.map(() => Array(cols).fill(0)); // @init

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      const left = c ? best[r][c - 1] : Infinity;
      const above = r ? best[r - 1][c] : Infinity;
      const before = r || c // @fill
        ? Math.min(left, above) : 0; // @fill
      best[r][c] = before + grid[r][c]; // @fill
    }
  }
  return best[rows - 1][cols - 1]; // @answer
}
