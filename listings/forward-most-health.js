// Wrong: the highest total may need a higher start.
function calculateMinimumHP(dungeon) {
  const kept = dungeon.map(() => []); // @init

  for (const [r, row] of dungeon.entries()) {
    for (const [c, room] of row.entries()) {
      //[walls] if (room === null) continue; // A wall. // @fill
      const ways = r || c
        ? [kept[r][c - 1], kept[r - 1]?.[c]]
        : [{ start: 1, total: 0 }];
      kept[r][c] = ways.filter(Boolean) // @fill
        .map((route) => enter(route, room)) // @fill
        .sort(mostHealth)[0]; // @fill
    }
  }
  const last = kept.at(-1)[dungeon[0].length - 1];
  return last.start; // @answer [!walls]
  //[walls] return last?.start ?? Infinity; // @answer
}

function enter({ start, total }, room) {
  total += room;
  return { start: Math.max(start, 1 - total), total };
}

function mostHealth(a, b) {
  return b.total - a.total || a.start - b.start;
}
