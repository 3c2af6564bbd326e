//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const bottom = dungeon.length - 1;
  const right = dungeon[0].length - 1;
  const need = dungeon.map((row) => Array(row.length)); // @init
  const fill = (r, c, ahead) => {
    //[walls] if (dungeon[r][c] === null) { // A wall.
    //[walls]   need[r][c] = Infinity;
    //[walls]   return;
    //[walls] }
    need[r][c] = Math.max(1, ahead - dungeon[r][c]);
    //[limit] if (need[r][c] > LIMIT) need[r][c] = Infinity;
  };

  fill(bottom, right, 1); // @princess
  for (let c = right - 1; c >= 0; c--) {
    fill(bottom, c, need[bottom][c + 1]); // @row
  }
  for (let r = bottom - 1; r >= 0; r--) {
    fill(r, right, need[r + 1][right]); // @column
  }
  for (let r = bottom - 1; r >= 0; r--) {
    for (let c = right - 1; c >= 0; c--) {
      const ahead = // @fill
        Math.min(need[r][c + 1], need[r + 1][c]); // @fill
      fill(r, c, ahead); // @fill
    }
  }
  return need[0][0]; // @answer
}
