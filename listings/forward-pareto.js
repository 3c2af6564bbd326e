function calculateMinimumHP(dungeon) {
  const kept = dungeon.map((row) => row.map(() => [])); // @init

  for (const [r, row] of dungeon.entries()) {
    for (const [c, room] of row.entries()) {
      //[walls] if (room === null) continue; // A wall. // @fill
      const left = c > 0 ? kept[r][c - 1] : [];
      const up = r > 0 ? kept[r - 1][c] : [];
      const ways = r || c
        ? [...left, ...up]
        : [{ start: 1, total: 0 }];
      kept[r][c] = unbeaten( // @fill
        ways.map((route) => enter(route, room))); // @fill
    }
  }
  return kept.at(-1).at(-1)[0].start; // @answer [!walls]
  //[walls] return kept.at(-1).at(-1)[0]?.start ?? Infinity; // @answer
}

function enter({ start, total }, room) {
  total += room;
  return { start: Math.max(start, 1 - total), total };
}

// Keep a higher start only for a higher total.
function unbeaten(routes) {
  routes.sort((a, b) =>
    a.start - b.start || b.total - a.total);
  const front = routes.slice(0, 1);
  for (const route of routes) {
    if (route.total > front.at(-1).total) {
      front.push(route);
    }
  }
  return front;
}
