function canCross(stones) {
  const n = stones.length;
  const index = new Map(stones.map((at, i) => [at, i]));
  const can = stones.map((_, i) => // @init
    Array(n + 1).fill(i === n - 1)); // @init

  for (let i = n - 2; i >= 0; i--) {
    // A jump of k comes after 1, 2, ..., k - 1.
    for (let k = 0; k <= i; k++) {
      if (k * (k + 1) / 2 > stones[i]) break;
      if (!index.has(stones[i] - k)) continue;
      for (let jump = Math.max(k - 1, 1); // @fill
           jump <= k + 1; jump++) { // @fill
        const j = index.get(stones[i] + jump); // @fill
        if (j && can[j][jump]) // @fill
          can[i][k] = true; // @fill
      }
    }
  }
  return can[0][0]; // @answer
}
