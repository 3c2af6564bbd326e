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
    vector<int> need(cols + 1, INT_MAX); // @init [!long]
    //[long] vector<Health> need(cols + 1, INF); // @init
    need[cols - 1] = 1; // @init

    for (int r = rows - 1; r >= 0; r--) {
      for (int c = cols - 1; c >= 0; c--) {
        // need[c] is still the row below.
        int ahead = min(need[c + 1], need[c]); // @fill [!long]
        //[long] Health ahead = min(need[c + 1], need[c]); // @fill
        //[walls] if (dungeon[r][c] == WALL || ahead == INF) { // @fill
        //[walls]   need[c] = INF; // @fill
        //[walls]   continue; // @fill
        //[walls] } // @fill
        //[limit !walls] if (ahead == INF) { // @fill
        //[limit !walls]   need[c] = INF; // @fill
        //[limit !walls]   continue; // @fill
        //[limit !walls] } // @fill
        need[c] = max(1, ahead - dungeon[r][c]); // @fill [!long]
        //[long] need[c] = max(1LL, ahead - dungeon[r][c]); // @fill
        //[limit] if (need[c] > LIMIT) need[c] = INF; // @fill
      }
    }
    return need[0]; // @answer
  }
};
