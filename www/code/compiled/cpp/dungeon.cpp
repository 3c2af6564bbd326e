vector<int> need(grid[0].size() + 1, INT_MAX);
need[grid[0].size() - 1] = 1;
for (int row = grid.size() - 1; row >= 0; row--)
  for (int col = grid[0].size() - 1; col >= 0; col--) need[col] = max(1, min(need[col], need[col + 1]) - grid[row][col]);
return need[0];
