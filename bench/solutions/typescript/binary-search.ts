// No table of needs.
function calculateMinimumHP(dungeon: number[][]): number {
  const survives = (start: number): boolean => {
    const most = dungeon[0].map((_, j) => (j === 0 ? start : -Infinity));
    for (const row of dungeon) {
      row.forEach((room, j) => {
        const health = Math.max(most[j], most[j - 1] ?? -Infinity) + room;
        most[j] = health >= 1 ? health : -Infinity;
      });
    }
    return most[most.length - 1] >= 1;
  };
  let low = 1, high = 1000 * (dungeon.length + dungeon[0].length);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (survives(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
