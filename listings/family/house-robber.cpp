#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int rob(vector<int>& nums) {
    int n = nums.size();
    vector<int> most(n); // @init

    for (int i = 0; i < n; i++) {
      int skip = i >= 1 ? most[i - 1] : 0; // @fill
      int before = i >= 2 ? most[i - 2] : 0; // @fill
      most[i] = max(skip, before + nums[i]); // @fill
    }
    return most[n - 1]; // @answer
  }
};
