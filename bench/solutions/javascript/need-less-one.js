function calculateMinimumHP(dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  const loss = _.times(m + 1, () => _.fill(Array(n + 1), Infinity));
  loss[m][n - 1] = 0;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      loss[i][j] = Math.max(0, Math.min(loss[i + 1][j], loss[i][j + 1]) - dungeon[i][j]);
    }
  }
  return loss[0][0] + 1;
}
