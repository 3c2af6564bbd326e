class Solution {
public:
    int minFallingPathSum(vector<vector<int>>& matrix) {
        int n = matrix.size();
        vector<vector<int>> dp = matrix;
        for (int i = 1; i < n; i++)
            for (int j = 0; j < n; j++)
                dp[i][j] += min({dp[i - 1][max(j - 1, 0)], dp[i - 1][j], dp[i - 1][min(j + 1, n - 1)]});
        return *min_element(dp[n - 1].begin(), dp[n - 1].end());
    }
};
