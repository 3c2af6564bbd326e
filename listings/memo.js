//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const memo = dungeon.map(() => Array(cols)); // @init

  function need(r, c) { // @call
    if (r === rows || c === cols) return Infinity;
    if (memo[r][c] !== undefined) return memo[r][c]; // @hit
    //[walls] if (dungeon[r][c] === null) { // A wall. // @fill
    //[walls]   memo[r][c] = Infinity; // @fill
    //[walls]   return Infinity; // @fill
    //[walls] } // @fill
    const ahead = r === rows - 1 && c === cols - 1
      ? 1
      : Math.min(need(r, c + 1), need(r + 1, c));
    memo[r][c] = Math.max(1, ahead - dungeon[r][c]); // @fill
    //[limit] if (memo[r][c] > LIMIT) memo[r][c] = Infinity; // @fill
    return memo[r][c];
  }

  return need(0, 0); // @answer
}
