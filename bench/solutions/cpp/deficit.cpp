class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        auto low = dungeon;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int down = i + 1 < m ? low[i + 1][j] : -1000000;
                int right = j + 1 < n ? low[i][j + 1] : -1000000;
                int best = i == m - 1 && j == n - 1 ? 0 : max(down, right);
                low[i][j] = min(0, best + dungeon[i][j]);
            }
        }
        return 1 - low[0][0];
    }
};
