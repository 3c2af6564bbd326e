#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int minimumTotal(vector<vector<int>>& triangle) {
    int rows = triangle.size();
    // One more row of zeros, below the triangle.
    vector<vector<int>> best( // @init
      rows + 1, vector<int>(rows + 1)); // @init

    for (int r = rows - 1; r >= 0; r--) {
      for (int i = r; i >= 0; i--) {
        int below = // @fill
          min(best[r + 1][i], best[r + 1][i + 1]); // @fill
        best[r][i] = below + triangle[r][i]; // @fill
      }
    }
    return best[0][0]; // @answer
  }
};
