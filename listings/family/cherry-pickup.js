function cherryPickup(grid) {
  const n = grid.length;
  const blank = () => grid.map(() => Array(n).fill(-Infinity));
  // After t moves, the walkers are in columns a and b.
  let most = blank(); // @init
  most[0][0] = 0; // @init
  const at = (a, b) => most[a]?.[b] ?? -Infinity;

  for (let t = 0; t < 2 * n - 1; t++) {
    const next = blank();
    for (let a = 0; a < n; a++) {
      for (let b = 0; b < n; b++) {
        const first = grid[t - a]?.[a] ?? -1;
        const second = grid[t - b]?.[b] ?? -1;
        if (first === -1 || second === -1) continue; // @fill
        const before = Math.max(at(a, b), at(a, b - 1), // @fill
                        at(a - 1, b), at(a - 1, b - 1)); // @fill
        next[a][b] = before + first + (a !== b ? second : 0); // @fill
      }
    }
    most = next;
  }
  return Math.max(0, at(n - 1, n - 1)); // @answer
}
