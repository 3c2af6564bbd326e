//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const need = Array.from({ length: rows + 1 }, () => // @init
    Array(cols + 1).fill(Infinity)); // @init
  need[rows][cols - 1] = need[rows - 1][cols] = 1; // @init [!four-way]
  //[four-way] let backward = false; // @init

  let changed = true;
  while (changed) { // @sweep
    changed = false; // @sweep
    //[four-way] backward = !backward; // @sweep
    for (let r = 0; r < rows; r++) { // [!four-way]
      for (let c = 0; c < cols; c++) { // [!four-way]
    //[four-way] for (let i = 0; i < rows; i++) {
    //[four-way]   for (let j = 0; j < cols; j++) {
        //[four-way] const r = backward ? rows - 1 - i : i;
        //[four-way] const c = backward ? cols - 1 - j : j;
        const room = dungeon[r][c];
        //[walls] if (room === null) continue; // A wall.
        const ahead = // @fill [!four-way]
          Math.min(need[r][c + 1], need[r + 1][c]); // @fill [!four-way]
        //[four-way] // Index -1 is the border.
        //[four-way] const last = r === rows - 1 && c === cols - 1; // @fill
        //[four-way] const ahead = last ? 1 : Math.min( // @fill
        //[four-way]   need[r][c + 1], need[r + 1][c], // @fill
        //[four-way]   need[r].at(c - 1), need.at(r - 1)[c]); // @fill
        const health = Math.max(1, ahead - room); // @fill
        //[limit] if (health > LIMIT) continue;
        if (health < need[r][c]) { // @fill
          need[r][c] = health; // @fill
          changed = true;
        }
      }
    }
  }
  return need[0][0]; // @answer
}
