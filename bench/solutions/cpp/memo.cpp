class Solution {
    int dp[201][201];

    int solve(vector<vector<int>>& dungeon, int i, int j) {
        int m = dungeon.size(), n = dungeon[0].size();
        if (i >= m || j >= n) return 1e9;
        if (i == m - 1 && j == n - 1) return max(1, 1 - dungeon[i][j]);
        if (dp[i][j] != -1) return dp[i][j];
        int down = solve(dungeon, i + 1, j);
        int right = solve(dungeon, i, j + 1);
        return dp[i][j] = max(1, min(down, right) - dungeon[i][j]);
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        memset(dp, -1, sizeof(dp));
        return solve(dungeon, 0, 0);
    }
};
