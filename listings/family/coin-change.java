import java.util.Arrays;

class Solution {
  public int coinChange(int[] coins, int amount) {
    // No way takes this many, and adding 1 is safe.
    final int INF = amount + 1;
    int[] fewest = new int[amount + 1]; // @init
    Arrays.fill(fewest, INF); // @init
    fewest[0] = 0; // @init

    for (int a = 1; a <= amount; a++) {
      for (int coin : coins) {
        if (coin <= a) // @fill
          fewest[a] = Math.min( // @fill
            fewest[a], fewest[a - coin] + 1); // @fill
      }
    }
    return fewest[amount] < INF ? fewest[amount] : -1; // @answer
  }
}
