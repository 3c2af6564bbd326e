const calculateMinimumHP = (dungeon) => {
  const n = dungeon[0].length;
  const need = new Array(n + 1).fill(Number.MAX_SAFE_INTEGER);
  need[n - 1] = 1;
  for (const row of dungeon.reverse()) {
    for (let j = n - 1; j >= 0; j--) {
      need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - row[j]);
    }
  }
  return need[0];
};

console.log(calculateMinimumHP([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]));
