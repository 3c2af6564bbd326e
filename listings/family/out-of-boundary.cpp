#include <vector>
using namespace std;

class Solution {
public:
  const int MOD = 1000000007;
  const int STEPS[4][2] =
    {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

  int findPaths(int m, int n, int maxMove,
                int row, int column) {
    vector<vector<int>> walks(m, vector<int>(n)); // @init
    walks[row][column] = 1; // @init
    int left = 0; // @init

    for (int move = 0; move < maxMove; move++) {
      auto old = walks;
      walks.assign(m, vector<int>(n));
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          for (auto& step : STEPS) {
            int a = r + step[0], b = c + step[1]; // @fill
            if (a < 0 || a == m || b < 0 || b == n) // @fill
              left = (left + old[r][c]) % MOD; // @fill
            else // @fill
              walks[a][b] = // @fill
                (walks[a][b] + old[r][c]) % MOD; // @fill
          }
        }
      }
    }
    return left; // @answer
  }
};
