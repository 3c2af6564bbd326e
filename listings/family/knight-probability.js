const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2],
               [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n, k, row, column) {
  const sum = (list) => list.reduce((a, b) => a + b);
  let chance = Array.from(Array(n), // @init
    () => Array(n).fill(0)); // @init
  chance[row][column] = 1; // @init
  const at = (r, c) => chance[r]?.[c] ?? 0;

  for (let move = 0; move < k; move++) {
    chance = chance.map((line, r) => line.map((_, c) =>
      sum(JUMPS.map(([x, y]) => at(r + x, c + y))) // @fill
        / 8)); // @fill
  }
  return sum(chance.flat()); // @answer
}
