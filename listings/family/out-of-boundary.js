const MOD = 1e9 + 7;

function findPaths(m, n, maxMove, startRow, startColumn) {
  // A ring goes around the grid, so its first cell is (1, 1).
  const isInside = (r, c) => r > 0 && r <= m && c > 0 && c <= n;
  let walks = Array.from(Array(m + 2), () => Array(n + 2).fill(0)); // @init
  walks[startRow + 1][startColumn + 1] = 1; // @init
  const from = (r, c) => (isInside(r, c) ? walks[r][c] : 0);
  const left = (r, c) => (isInside(r, c) ? 0 : walks[r][c]);

  for (let move = 0; move < maxMove; move++) {
    walks = walks.map((row, r) => row.map((_, c) =>
      (left(r, c) + from(r - 1, c) + from(r, c - 1) // @fill
        + from(r, c + 1) + from(r + 1, c)) % MOD)); // @fill
  }
  const ring = walks.flatMap((row, r) => row.map((_, c) => left(r, c)));
  return ring.reduce((a, b) => a + b) % MOD; // @answer
}
