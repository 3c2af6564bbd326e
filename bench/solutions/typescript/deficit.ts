export default function calculateMinimumHP(dungeon: number[][]): number {
  const m = dungeon.length, n = dungeon[0].length;
  const low: number[][] = Array.from({ length: m + 1 }, () => Array(n + 1).fill(-Infinity));
  low[m][n - 1] = 0;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      low[i][j] = Math.min(0, Math.max(low[i + 1][j], low[i][j + 1]) + dungeon[i][j]);
    }
  }
  return 1 - low[0][0];
}
