const DRINKS = 1; // [!drinks]
//[drinks] const DRINKS = $drinks; // The most potions he drinks.
//[spare-drinks] // He may drink more, but that does not help here.
//[limit] const LIMIT = $limit; // The health limit.

function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  // need[k] is the table for at most k drinks.
  const need = Array.from({ length: DRINKS + 1 }, () => // @init
    Array.from({ length: rows + 1 }, () => // @init
      Array(cols + 1).fill(Infinity))); // @init
  for (const table of need) table[rows][cols - 1] = 1; // @init

  function enter(k, r, c, gain) {
    const ahead =
      Math.min(need[k][r][c + 1], need[k][r + 1][c]);
    return Math.max(1, ahead - gain);
  }

  for (let k = 0; k <= DRINKS; k++) {
    for (let r = rows - 1; r >= 0; r--) {
      for (let c = cols - 1; c >= 0; c--) {
        const room = dungeon[r][c];
        //[walls] if (room === null) continue; // A wall. // @fill
        // A potion that he leaves counts as 0.
        let best = enter(k, r, c, Math.min(room, 0)); // @fill
        if (room > 0 && k > 0) { // @fill
          const drink = enter(k - 1, r, c, room); // @fill
          best = Math.min(best, drink); // @fill
        } // @fill
        //[limit] if (best > LIMIT) best = Infinity; // @fill
        need[k][r][c] = best; // @fill
      }
    }
  }
  return need[DRINKS][0][0]; // @answer
}
