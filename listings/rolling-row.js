//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const need = Array(cols + 1).fill(Infinity); // @init
  need[cols - 1] = 1; // @init

  for (let r = rows - 1; r >= 0; r--) {
    for (let c = cols - 1; c >= 0; c--) {
      //[walls] if (dungeon[r][c] === null) { // A wall. // @fill
      //[walls]   need[c] = Infinity; // @fill
      //[walls]   continue; // @fill
      //[walls] } // @fill
      // need[c] is still the row below.
      const ahead = Math.min(need[c + 1], need[c]); // @fill
      need[c] = Math.max(1, ahead - dungeon[r][c]); // @fill
      //[limit] if (need[c] > LIMIT) need[c] = Infinity; // @fill
    }
  }
  return need[0]; // @answer
}
