#include <vector>
using namespace std;

class Solution {
public:
  int uniquePathsWithObstacles(
      vector<vector<int>>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    // Unsigned, since a dead end may have huge counts.
    vector<vector<unsigned>> routes( // @init
      rows, vector<unsigned>(cols)); // @init

    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 1) continue; // @fill
        unsigned left = c > 0 ? routes[r][c - 1] : 0; // @fill
        unsigned above = r > 0 ? routes[r - 1][c] : 0; // @fill
        routes[r][c] = r + c > 0 ? left + above : 1; // @fill
      }
    }
    return routes[rows - 1][cols - 1]; // @answer
  }
};
