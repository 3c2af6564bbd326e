const MOD = 1e9 + 7;

function findPaths(m, n, maxMove, row, column) {
  // With a ring around it, the grid starts at (1, 1).
  const inside = (r, c) =>
    r > 0 && r <= m && c > 0 && c <= n;
  let walks = Array.from(Array(m + 2), // @init
    () => Array(n + 2).fill(0)); // @init
  walks[row + 1][column + 1] = 1; // @init
  const from = (r, c) => inside(r, c) ? walks[r][c] : 0;
  const left = (r, c) => inside(r, c) ? 0 : walks[r][c];

  for (let move = 0; move < maxMove; move++) {
    walks = walks.map((line, r) => line.map((_, c) =>
      (left(r, c) + from(r - 1, c) + from(r, c - 1) // @fill
        + from(r, c + 1) + from(r + 1, c)) % MOD)); // @fill
  }
  const ring = walks.flatMap((line, r) => // @answer
    line.map((_, c) => left(r, c))); // @answer
  return ring.reduce((a, b) => a + b) % MOD; // @answer
}
