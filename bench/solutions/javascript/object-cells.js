function calculateMinimumHP(dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  const cells = Array.from({ length: m }, () => []);
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const down = cells[i + 1]?.[j].need ?? Infinity;
      const right = cells[i][j + 1]?.need ?? Infinity;
      const ahead = i === m - 1 && j === n - 1 ? 1 : Math.min(down, right);
      cells[i][j] = { room: dungeon[i][j], need: Math.max(1, ahead - dungeon[i][j]) };
    }
  }
  return cells[0][0].need;
}
