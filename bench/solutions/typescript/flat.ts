function calculateMinimumHP(dungeon: number[][]): number {
  const m = dungeon.length, n = dungeon[0].length, width = n + 1;
  const dp = new Int32Array((m + 1) * width).fill(1e9);
  dp[m * width + n - 1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const k = i * width + j;
      dp[k] = Math.max(1, Math.min(dp[k + 1], dp[k + width]) - dungeon[i][j]);
    }
  }
  return dp[0];
}
