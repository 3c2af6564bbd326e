#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool canJump(vector<int>& nums) {
    int last = nums.size() - 1;
    vector<bool> can(last + 1); // @init
    can[last] = true; // @init

    for (int i = last - 1; i >= 0; i--) {
      int far = min(i + nums[i], last); // @fill
      for (int j = far; j > i && !can[i]; j--) // @fill
        can[i] = can[j]; // @fill
    }
    return can[0]; // @answer
  }
};
