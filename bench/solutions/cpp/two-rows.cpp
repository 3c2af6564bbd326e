#define ll long long
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>> grid) {
        int m = grid.size(), n = grid[0].size();
        vector<ll> below(n + 1, 1e9), here(n + 1, 1e9);
        below[n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                here[j] = max(1LL, min(below[j], here[j + 1]) - grid[i][j]);
            }
            below = here;
        }
        return below[0];
    }
};
