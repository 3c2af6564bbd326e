function calculateMinimumHP(dungeon: number[][]): number {
  const m = dungeon.length, n = dungeon[0].length;
  let below: number[] = Array(n + 1).fill(Infinity);
  below[n - 1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    const current: number[] = Array(n + 1).fill(Infinity);
    for (let j = n - 1; j >= 0; j--) {
      current[j] = Math.max(1, Math.min(below[j], current[j + 1]) - dungeon[i][j]);
    }
    below = current;
  }
  return below[0];
}
