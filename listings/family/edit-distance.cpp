#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  int minDistance(string word1, string word2) {
    int m = word1.size(), n = word2.size();
    vector<vector<int>> edits( // @init
      m + 1, vector<int>(n + 1)); // @init

    for (int i = 0; i <= m; i++) {
      for (int j = 0; j <= n; j++) {
        if (i == 0 || j == 0) // @fill
          edits[i][j] = i + j; // @fill
        else if (word1[i - 1] == word2[j - 1]) // @fill
          edits[i][j] = edits[i - 1][j - 1]; // @fill
        else // @fill
          edits[i][j] = 1 + min( // @fill
            edits[i - 1][j - 1], // @fill
            min(edits[i - 1][j], edits[i][j - 1])); // @fill
      }
    }
    return edits[m][n]; // @answer
  }
};
