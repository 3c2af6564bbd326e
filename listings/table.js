//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const need = Array.from({ length: rows + 1 }, () => // @init
    Array(cols + 1).fill(Infinity)); // @init
  need[rows][cols - 1] = need[rows - 1][cols] = 1; // @init

  for (let r = rows - 1; r >= 0; r--) {
    for (let c = cols - 1; c >= 0; c--) {
      //[walls] if (dungeon[r][c] === null) continue; // A wall // @fill
      const ahead = // @fill
        Math.min(need[r][c + 1], need[r + 1][c]); // @fill
      need[r][c] = Math.max(1, ahead - dungeon[r][c]); // @fill
      //[limit] if (need[r][c] > LIMIT) need[r][c] = Infinity; // @fill
    }
  }
  return need[0][0]; // @answer
}
