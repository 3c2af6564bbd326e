int[] need = new int[grid[0].length + 1];
Arrays.fill(need, Integer.MAX_VALUE);
need[grid[0].length - 1] = 1;
for (int row = grid.length - 1; row >= 0; row--)
  for (int col = grid[0].length - 1; col >= 0; col--) need[col] = Math.max(1, Math.min(need[col], need[col + 1]) - grid[row][col]);
return need[0];
