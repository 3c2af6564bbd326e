function calculateMinimumHP(grid: number[][]): number {
  for (let i = grid.length - 1; i >= 0; i--) {
    for (let j = grid[0].length - 1; j >= 0; j--) {
      const ahead = Math.min(grid[i + 1]?.[j] ?? Infinity, grid[i][j + 1] ?? Infinity);
      grid[i][j] = Math.max(1, (ahead === Infinity ? 1 : ahead) - grid[i][j]);
    }
  }
  return grid[0][0];
}
