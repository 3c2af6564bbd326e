#include <vector>
using namespace std;

class Solution {
public:
  bool canPartition(vector<int>& nums) {
    int total = 0;
    for (int num : nums) total += num;
    int half = total / 2;
    vector<bool> can(half + 1); // @init
    can[0] = true; // @init

    // Only the row above is needed.
    for (int num : nums) {
      vector<bool> above = can;
      for (int s = num; s <= half; s++) // @fill
        can[s] = above[s] || above[s - num]; // @fill
    }
    return total % 2 == 0 && can[half]; // @answer
  }
};
