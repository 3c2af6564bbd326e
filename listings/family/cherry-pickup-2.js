function cherryPickup(grid) {
  const cols = [...grid[0].keys()];
  // The robots are in columns a and b.
  let most = [cols.map(() => -Infinity)]; // @init
  most[0][cols.length - 1] = 0; // @init
  const at = (a, b) => most[a]?.[b] ?? -Infinity;

  for (const [r, row] of grid.entries()) {
    const moves = r ? [-1, 0, 1] : [0];
    most = cols.map((a) => cols.map((b) => {
      const before = moves.flatMap((x) => // @fill
        moves.map((y) => at(a + x, b + y))); // @fill
      const gain = row[a] + (a !== b ? row[b] : 0); // @fill
      return Math.max(...before) + gain; // @fill
    }));
  }
  return Math.max(...most.flat()); // @answer
}
