class Solution {
public:
    int cherryPickup(vector<vector<int>>& grid) {
        int n = grid.size();
        map<tuple<int, int, int>, int> memo;
        function<int(int, int, int)> most = [&](int t, int a, int b) -> int {
            if (max({a, b, t - a, t - b}) >= n || grid[t - a][a] < 0 || grid[t - b][b] < 0) return -10000;
            int gain = grid[t - a][a] + (a != b ? grid[t - b][b] : 0);
            if (t == 2 * n - 2) return gain;
            if (memo.count({t, a, b})) return memo[{t, a, b}];
            int rest = max({most(t + 1, a, b), most(t + 1, a + 1, b), most(t + 1, a, b + 1), most(t + 1, a + 1, b + 1)});
            return memo[{t, a, b}] = gain + rest;
        };
        return max(0, most(0, 0, 0));
    }
};
