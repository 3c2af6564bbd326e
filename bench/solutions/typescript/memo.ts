function calculateMinimumHP(dungeon: number[][]): number {
  const m = dungeon.length, n = dungeon[0].length;
  const memo: (number | null)[][] = dungeon.map((row) => row.map(() => null));
  function need(i: number, j: number): number {
    if (i >= m || j >= n) return Infinity;
    if (memo[i][j] !== null) return memo[i][j]!;
    if (i === m - 1 && j === n - 1) return Math.max(1, 1 - dungeon[i][j]);
    return (memo[i][j] = Math.max(1, Math.min(need(i + 1, j), need(i, j + 1)) - dungeon[i][j]));
  }
  return need(0, 0);
}
