class Solution {
    int memo[70][70][70];

    int most(vector<vector<int>>& grid, int r, int a, int b) {
        int m = grid.size(), n = grid[0].size();
        if (r == m || min(a, b) < 0 || max(a, b) >= n) return 0;
        int& best = memo[r][a][b];
        if (best != -1) return best;
        for (int x : {-1, 0, 1})
            for (int y : {-1, 0, 1}) best = max(best, most(grid, r + 1, a + x, b + y));
        return best += grid[r][a] + (a != b ? grid[r][b] : 0);
    }

public:
    int cherryPickup(vector<vector<int>>& grid) {
        memset(memo, -1, sizeof memo);
        return most(grid, 0, 0, grid[0].size() - 1);
    }
};
