// Wrong: an orb can lower a settled room's need.
function calculateMinimumHP(dungeon) {
  const rows = dungeon.length;
  const cols = dungeon[0].length;
  const need = dungeon.map(() => Array(cols)); // @init
  const queue = []; // @init

  function offer(r, c, ahead) {
    const room = dungeon[r]?.[c];
    if (room === undefined || need[r][c]) return;
    //[walls] if (room === null) return; // A wall.
    const health = Math.max(1, ahead - room);
    queue.push({ health, r, c });
  }

  offer(rows - 1, cols - 1, 1); // @princess
  while (queue.length > 0) {
    // JavaScript has no heap: sort, smallest last.
    queue.sort((a, b) =>
      b.health - a.health || b.r - a.r || b.c - a.c);
    const { health, r, c } = queue.pop();
    if (need[r][c]) continue;
    need[r][c] = health; // @fill
    // Four-way moves: he may also go left and up.
    offer(r, c + 1, health);
    offer(r + 1, c, health);
    offer(r, c - 1, health);
    offer(r - 1, c, health);
  }
  return need[0][0]; // @answer [!walls]
  //[walls] return need[0][0] ?? Infinity; // @answer
}
