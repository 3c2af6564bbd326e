#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
  bool canCross(vector<int>& stones) {
    int n = stones.size();
    unordered_map<long long, int> index;
    for (int i = 0; i < n; i++) index[stones[i]] = i;
    vector<vector<bool>> can(n, vector<bool>(n + 1)); // @init
    can[n - 1].assign(n + 1, true); // @init

    for (int i = n - 2; i >= 0; i--) {
      // A jump of k comes after 1, 2, ..., k - 1.
      for (int k = 0; k <= i; k++) {
        if (k * (k + 1) / 2 > stones[i]) break;
        if (!index.count(stones[i] - k)) continue;
        for (int jump = max(k - 1, 1); // @fill
             jump <= k + 1; jump++) { // @fill
          long long to = 1LL * stones[i] + jump; // @fill
          if (index.count(to) && can[index[to]][jump]) // @fill
            can[i][k] = true; // @fill
        }
      }
    }
    return can[0][0]; // @answer
  }
};
