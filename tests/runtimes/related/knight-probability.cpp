class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector<vector<double>> dp(n, vector<double>(n, 1));
        while (k--) {
            vector<vector<double>> next(n, vector<double>(n));
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    for (int x = max(r - 2, 0); x < min(r + 3, n); x++)
                        for (int y = max(c - 2, 0); y < min(c + 3, n); y++)
                            if (abs((x - r) * (y - c)) == 2) next[r][c] += dp[x][y] / 8;
            dp = next;
        }
        return dp[row][column];
    }
};
