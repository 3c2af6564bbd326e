#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int minFallingPathSum(vector<vector<int>>& matrix) {
    int n = matrix.size();
    vector<vector<int>> best(n, vector<int>(n)); // @init

    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        int near = r > 0 ? best[r - 1][c] : 0; // @fill
        if (r > 0 && c > 0) // @fill
          near = min(near, best[r - 1][c - 1]); // @fill
        if (r > 0 && c + 1 < n) // @fill
          near = min(near, best[r - 1][c + 1]); // @fill
        best[r][c] = near + matrix[r][c]; // @fill
      }
    }
    int least = best[n - 1][0]; // @answer
    for (int sum : best[n - 1]) // @answer
      least = min(least, sum); // @answer
    return least; // @answer
  }
};
