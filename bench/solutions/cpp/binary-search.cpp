// No table of needs.
class Solution {
    bool check(vector<vector<int>>& d, int start) {
        int m = d.size(), n = d[0].size();
        vector<int> health(n, 0);
        health[0] = start;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int before = j ? max(health[j], health[j - 1]) : health[j];
                health[j] = before > 0 ? max(0, before + d[i][j]) : 0;
            }
        }
        return health[n - 1] > 0;
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int low = 1, high = 400000;
        while (low < high) {
            int mid = (low + high) / 2;
            if (check(dungeon, mid)) high = mid;
            else low = mid + 1;
        }
        return low;
    }
};
