// LeetCode 64, where a room costs minus its value.
function minPathSum(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const cost = dungeon.map((row) => // @init
    row.map(() => Infinity)); // @init

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      //[walls] if (dungeon[r][c] === null) continue; // A wall // @fill
      const left = c > 0 ? cost[r][c - 1] : Infinity;
      const up = r > 0 ? cost[r - 1][c] : Infinity;
      const behind = r || c ? Math.min(left, up) : 0; // @fill
      cost[r][c] = behind - dungeon[r][c]; // @fill
    }
  }
  return cost[rows - 1][cols - 1]; // @answer
}
