//[limit] const LIMIT = $limit; // The health limit.
//[limit]
function calculateMinimumHP(dungeon) {
  const damage = dungeon.flat().reduce( // @init
    (sum, room) => sum + Math.max(0, -room), 0); // @init
  let low = 1; // @init
  let high = 1 + damage; // @init
  //[limit] high = Math.min(high, LIMIT); // @init
  let answer = Infinity; // Lowest start seen to work. // @init
  while (low <= high && low !== answer) {
    const start = Math.floor((low + high) / 2);
    if (survives(dungeon, start)) answer = high = start; // @survives
    else low = start + 1; // @dies
  }
  return answer; // @answer
}

function survives(dungeon, start) {
  // The most health with which he leaves each room.
  const most = dungeon.map((row) =>
    row.map(() => -Infinity));
  for (const [r, row] of dungeon.entries()) {
    for (const [c, room] of row.entries()) {
      //[walls] if (room === null) continue; // A wall. // @fill
      const left = c > 0 ? most[r][c - 1] : -Infinity;
      const up = r > 0 ? most[r - 1][c] : -Infinity;
      let health = r || c ? Math.max(left, up) : start; // @fill
      health += room; // @fill
      //[limit] health = Math.min(health, LIMIT); // @fill
      if (health >= 1) most[r][c] = health; // @fill
    }
  }
  return most.at(-1).at(-1) >= 1;
}
