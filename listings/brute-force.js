//[limit] const LIMIT = $limit; // The health limit.
//[limit]
// Tries every route: too slow for a large dungeon.
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const route = []; // @init
  let best = Infinity; // @init

  function walk(r, c) {
    if (r === rows || c === cols) return;
    //[walls] if (dungeon[r][c] === null) return; // A wall.
    route.push(dungeon[r][c]);
    if (r === rows - 1 && c === cols - 1) {
      best = Math.min(best, needOf(route)); // @route
    }
    walk(r, c + 1);
    walk(r + 1, c);
    route.pop();
  }

  walk(0, 0);
  return best; // @answer
}

function needOf(route) {
  let need = 1;
  for (let i = route.length - 1; i >= 0; i--) {
    need = Math.max(1, need - route[i]);
    //[limit] if (need > LIMIT) return Infinity;
  }
  return need;
}
