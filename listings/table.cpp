#include <algorithm>
#include <climits>
#include <vector>
using namespace std;
//[long]
//[long] using Health = long long;
//[long] const Health INF = LLONG_MAX; // No route.
//[walls] const int WALL = INT_MIN;
//[limit] const Health LIMIT = $limit;

class Solution {
public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) { // [!long]
  //[long] Health calculateMinimumHP(
  //[long]     vector<vector<int>>& dungeon) {
    int rows = dungeon.size(), cols = dungeon[0].size();
    vector<vector<int>> need( // @init [!long]
      rows + 1, vector<int>(cols + 1, INT_MAX)); // @init [!long]
    //[long] vector<vector<Health>> need( // @init
    //[long]   rows + 1, vector<Health>(cols + 1, INF)); // @init
    need[rows][cols - 1] = need[rows - 1][cols] = 1; // @init

    for (int r = rows - 1; r >= 0; r--) {
      for (int c = cols - 1; c >= 0; c--) {
        // One of the two is finite: no overflow. // [!blocked]
        int ahead = min(need[r][c + 1], need[r + 1][c]); // @fill [!long]
        //[long] Health ahead = // @fill
        //[long]   min(need[r][c + 1], need[r + 1][c]); // @fill
        //[walls] if (dungeon[r][c] == WALL) continue; // @fill
        //[blocked] if (ahead == INF) continue; // @fill
        need[r][c] = max(1, ahead - dungeon[r][c]); // @fill [!long]
        //[long] need[r][c] = max(1LL, ahead - dungeon[r][c]); // @fill
        //[limit] if (need[r][c] > LIMIT) need[r][c] = INF; // @fill
      }
    }
    return need[0][0]; // @answer
  }
};
