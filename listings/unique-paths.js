// LeetCode 62 and 63: count the routes.
function uniquePaths(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const routes = dungeon.map((row) => row.map(() => 0)); // @init

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      //[walls] if (dungeon[r][c] === null) continue; // A wall // @fill
      const left = c > 0 ? routes[r][c - 1] : 0;
      const up = r > 0 ? routes[r - 1][c] : 0;
      routes[r][c] = r || c ? left + up : 1; // @fill
    }
  }
  return routes[rows - 1][cols - 1]; // @answer
}
