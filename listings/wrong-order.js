// Wrong: it reads rooms that are not yet filled.
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const need = dungeon.map(() => // @init
    [...Array(cols).fill(0), Infinity]); // @init
  need.push(Array(cols + 1).fill(Infinity)); // @init
  need[rows][cols - 1] = need[rows - 1][cols] = 1; // @init

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      //[walls] if (dungeon[r][c] === null) { // A wall. // @fill
      //[walls]   need[r][c] = Infinity; // @fill
      //[walls]   continue; // @fill
      //[walls] } // @fill
      const ahead = // @fill
        Math.min(need[r][c + 1], need[r + 1][c]); // @fill
      need[r][c] = Math.max(1, ahead - dungeon[r][c]); // @fill
    }
  }
  return need[0][0]; // @answer
}
