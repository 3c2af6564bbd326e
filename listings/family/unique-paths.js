function uniquePathsWithObstacles(grid) {
  const rows = grid.length, cols = grid[0].length;
  const routes = grid.map(() => Array(cols).fill(0)); // @init

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (grid[r][c] === 1) continue; // @fill
      const left = c ? routes[r][c - 1] : 0; // @fill
      const above = r ? routes[r - 1][c] : 0; // @fill
      routes[r][c] = r || c ? left + above : 1; // @fill
    }
  }
  return routes[rows - 1][cols - 1]; // @answer
}
