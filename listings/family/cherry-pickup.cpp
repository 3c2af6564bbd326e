#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  // -1 means that the walkers cannot be there.
  vector<vector<int>> blank(int n) {
    return vector<vector<int>>(n, vector<int>(n, -1));
  }

  int cherryPickup(vector<vector<int>>& grid) {
    int n = grid.size();
    // The walkers are in columns a and b.
    auto most = blank(n); // @init
    most[0][0] = grid[0][0]; // @init

    for (int t = 1; t <= 2 * n - 2; t++) {
      auto old = most;
      most = blank(n);
      int low = max(0, t - n + 1);
      for (int a = low; a < n && a <= t; a++) {
        for (int b = low; b < n && b <= t; b++) {
          int before = -1; // @fill
          for (int x = max(a - 1, 0); x <= a; x++) // @fill
            for (int y = max(b - 1, 0); // @fill
                 y <= b; y++) // @fill
              before = max(before, old[x][y]); // @fill
          int one = grid[t - a][a]; // @fill
          int two = grid[t - b][b]; // @fill
          if (before < 0 || one < 0 || two < 0) // @fill
            continue; // @fill
          most[a][b] = // @fill
            before + one + (a != b ? two : 0); // @fill
        }
      }
    }
    return max(0, most[n - 1][n - 1]); // @answer
  }
};
