function minimumTotal(triangle) {
  const rows = triangle.length;
  const best = triangle.map((row) => row.map(() => 0)); // @init
  // One more row of zeros, below the triangle.
  best.push(Array(rows + 1).fill(0)); // @init

  for (let r = rows - 1; r >= 0; r--) {
    for (let i = r; i >= 0; i--) {
      const below = Math.min(best[r + 1][i], // @fill
                             best[r + 1][i + 1]); // @fill
      best[r][i] = below + triangle[r][i]; // @fill
    }
  }
  return best[0][0]; // @answer
}
