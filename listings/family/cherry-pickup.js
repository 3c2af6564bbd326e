function cherryPickup(grid) {
  const n = grid.length, cols = [...grid.keys()];
  // The walkers are in columns a and b.
  let most = [[0]]; // @init
  const at = (a, b) => most[a]?.[b] ?? -Infinity;

  for (let t = 0; t < 2 * n - 1; t++) {
    most = cols.map((a) => cols.map((b) => {
      const one = grid[t - a]?.[a] ?? -1;
      const two = grid[t - b]?.[b] ?? -1;
      if (one === -1 || two === -1) return -Infinity; // @fill
      const before = Math.max(at(a, b), at(a, b - 1), // @fill
        at(a - 1, b), at(a - 1, b - 1)); // @fill
      return before + one + (a !== b ? two : 0); // @fill
    }));
  }
  return Math.max(0, at(n - 1, n - 1)); // @answer
}
