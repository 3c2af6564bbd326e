class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& a) {
        int m = a.size(), n = a[0].size();
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int next = 1;
                if (i < m - 1 && j < n - 1) next = min(a[i + 1][j], a[i][j + 1]);
                else if (i < m - 1) next = a[i + 1][j];
                else if (j < n - 1) next = a[i][j + 1];
                a[i][j] = max(1, next - a[i][j]);
            }
        }
        return a[0][0];
    }
};
