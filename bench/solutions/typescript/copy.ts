function calculateMinimumHP(dungeon: number[][]): number {
  const m = dungeon.length, n = dungeon[0].length;
  const dp = dungeon.map((row: number[]) => [...row, Infinity]);
  dp.push(Array(n + 1).fill(Infinity));
  dp[m][n - 1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      dp[i][j] = Math.max(1, Math.min(dp[i + 1][j], dp[i][j + 1]) - dp[i][j]);
    }
  }
  return dp[0][0];
}
