#include <vector>
using namespace std;

class Solution {
public:
  const int JUMPS[8][2] =
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
     {1, -2}, {1, 2}, {2, -1}, {2, 1}};

  double knightProbability(int n, int k,
                           int row, int column) {
    vector<vector<double>> chance( // @init
      n, vector<double>(n)); // @init
    chance[row][column] = 1; // @init

    for (int move = 0; move < k; move++) {
      auto old = chance;
      chance.assign(n, vector<double>(n));
      for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
          for (auto& jump : JUMPS) {
            int a = r + jump[0], b = c + jump[1]; // @fill
            if (a >= 0 && a < n && b >= 0 && b < n) // @fill
              chance[r][c] += old[a][b] / 8; // @fill
          }
        }
      }
    }
    double total = 0; // @answer
    for (auto& line : chance) // @answer
      for (double part : line) total += part; // @answer
    return total; // @answer
  }
};
