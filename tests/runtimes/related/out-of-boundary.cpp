class Solution {
public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        vector<vector<long>> dp(m, vector<long>(n));
        while (maxMove--) {
            auto old = dp;
            auto at = [&](int r, int c) { return r < 0 || c < 0 || r == m || c == n ? 1 : old[r][c]; };
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++)
                    dp[r][c] = (at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1)) % 1000000007;
        }
        return dp[startRow][startColumn];
    }
};
