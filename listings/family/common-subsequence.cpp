#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  int longestCommonSubsequence(string text1,
                               string text2) {
    int m = text1.size(), n = text2.size();
    vector<vector<int>> longest( // @init
      m + 1, vector<int>(n + 1)); // @init

    for (int i = 1; i <= m; i++) {
      for (int j = 1; j <= n; j++) {
        if (text1[i - 1] == text2[j - 1]) // @fill
          longest[i][j] = longest[i - 1][j - 1] + 1; // @fill
        else // @fill
          longest[i][j] = max( // @fill
            longest[i - 1][j], longest[i][j - 1]); // @fill
      }
    }
    return longest[m][n]; // @answer
  }
};
