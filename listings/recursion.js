//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length; // @init
  const cols = dungeon[0].length; // @init

  function need(r, c) { // @call
    if (r === rows || c === cols) return Infinity;
    //[walls] if (dungeon[r][c] === null) { // A wall. // @fill
    //[walls]   return Infinity; // @fill
    //[walls] } // @fill
    const ahead = r === rows - 1 && c === cols - 1
      ? 1
      : Math.min(need(r, c + 1), need(r + 1, c));
    //[limit] if (ahead - dungeon[r][c] > LIMIT) return Infinity; // @fill
    return Math.max(1, ahead - dungeon[r][c]); // @fill
  }

  return need(0, 0); // @answer
}
