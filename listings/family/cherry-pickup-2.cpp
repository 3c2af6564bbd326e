#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  // -1 means that the robots cannot be there.
  vector<vector<int>> blank(int n) {
    return vector<vector<int>>(n, vector<int>(n, -1));
  }

  int cherryPickup(vector<vector<int>>& grid) {
    int rows = grid.size(), n = grid[0].size();
    // The robots are in columns a and b.
    auto most = blank(n); // @init
    most[0][n - 1] = // @init
      grid[0][0] + (n > 1 ? grid[0][n - 1] : 0); // @init

    for (int r = 1; r < rows; r++) {
      auto old = most;
      most = blank(n);
      for (int a = 0; a < n; a++) {
        for (int b = 0; b < n; b++) {
          int before = -1; // @fill
          for (int x = a - 1; x <= a + 1; x++) // @fill
            for (int y = b - 1; y <= b + 1; y++) // @fill
              if (x >= 0 && x < n && y >= 0 && y < n) // @fill
                before = max(before, old[x][y]); // @fill
          int gain = // @fill
            grid[r][a] + (a != b ? grid[r][b] : 0); // @fill
          if (before >= 0) most[a][b] = before + gain; // @fill
        }
      }
    }
    int best = 0; // @answer
    for (auto& row : most) // @answer
      for (int sum : row) best = max(best, sum); // @answer
    return best; // @answer
  }
};
