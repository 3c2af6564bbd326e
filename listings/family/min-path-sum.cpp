#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
  int minPathSum(vector<vector<int>>& grid) {
    const int INF = INT_MAX;
    int rows = grid.size(), cols = grid[0].size();
    vector<vector<int>> best(rows, vector<int>(cols)); // @init

    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        int left = c > 0 ? best[r][c - 1] : INF;
        int above = r > 0 ? best[r - 1][c] : INF;
        int before = // @fill
          r + c > 0 ? min(left, above) : 0; // @fill
        best[r][c] = before + grid[r][c]; // @fill
      }
    }
    return best[rows - 1][cols - 1]; // @answer
  }
};
