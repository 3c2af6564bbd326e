#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int coinChange(vector<int>& coins, int amount) {
    // No way takes this many, and adding 1 is safe.
    const int INF = amount + 1;
    vector<int> fewest(amount + 1, INF); // @init
    fewest[0] = 0; // @init

    for (int a = 1; a <= amount; a++) {
      for (int coin : coins) {
        if (coin <= a) // @fill
          fewest[a] = min( // @fill
            fewest[a], fewest[a - coin] + 1); // @fill
      }
    }
    return fewest[amount] < INF ? fewest[amount] : -1; // @answer
  }
};
