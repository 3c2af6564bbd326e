// Four-way moves: he may also go left and up.
function calculateMinimumHP(dungeon) {
  const cols = dungeon[0].length;
  const room = dungeon.flat();
  const princess = room.length - 1;
  const need = room.map(() => Infinity); // @init
  let heap = null; // @init

  // Leaves out the princess: the walk ends there.
  const beside = (at) => [
    at % cols < cols - 1 ? at + 1 : -1, at + cols,
    at % cols > 0 ? at - 1 : -1, at - cols,
  ].filter((near) => near >= 0 && near < princess); // [!walls]
  //[walls] ].filter((near) => near >= 0 && near < princess
  //[walls]   && room[near] !== null); // null is a wall.

  function lower(at, ahead) {
    const health = Math.max(1, ahead - room[at]);
    if (health >= need[at]) return;
    need[at] = health;
    const key = 2 * health + room[at];
    heap = merge(heap, { key, at });
  }

  //[walls] if (room[princess] === null) return Infinity; // @princess
  need[princess] = Math.max(1, 1 - room[princess]); // @princess
  for (const at of beside(princess)) {
    lower(at, need[princess]);
  }

  //[walls] // Find the rooms that walls do not cut off.
  //[walls] const joined = new Set([princess]);
  //[walls] for (const at of joined) {
  //[walls]   for (const near of beside(at)) joined.add(near);
  //[walls] }
  //[walls]
  // A spring gives any amount of health.
  for (let at = 0; at < princess; at++) {
    //[walls] if (!joined.has(at)) continue;
    const heals = (near) => room[at] + room[near] > 0; // @spring
    if (beside(at).some(heals)) lower(at, 1); // @spring
  }

  while (heap) {
    const { at, left, right } = heap; // @fill
    heap = merge(left, right); // @fill
    for (const near of beside(at)) { // @fill
      lower(near, need[at]); // @fill
    }
  }
  return need[0]; // @answer
}

// JavaScript has no heap. This tree keeps the smallest
// key on top, and random choices keep it shallow.
function merge(a, b) {
  if (!a || !b) return a ?? b;
  if (b.key < a.key) return merge(b, a);
  const side = Math.random() < 0.5 ? "left" : "right";
  a[side] = merge(a[side], b);
  return a;
}
