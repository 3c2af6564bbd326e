function coinChange(coins, amount) {
  const INF = Infinity;
  const fewest = Array(amount + 1).fill(INF); // @init
  fewest[0] = 0; // @init

  for (let a = 1; a <= amount; a++) {
    for (const coin of coins) {
      if (coin <= a) // @fill
        fewest[a] = Math.min( // @fill
          fewest[a], fewest[a - coin] + 1); // @fill
    }
  }
  return fewest[amount] < INF ? fewest[amount] : -1; // @answer
}
