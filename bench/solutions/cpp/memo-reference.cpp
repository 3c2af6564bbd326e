class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        vector<vector<int>> memo(m, vector<int>(n));
        function<int(int, int)> need = [&](int i, int j) -> int {
            if (i == m || j == n) return INT_MAX / 2;
            int& best = memo[i][j];
            if (best) return best;
            int next = i == m - 1 && j == n - 1 ? 1 : min(need(i + 1, j), need(i, j + 1));
            best = max(1, next - dungeon[i][j]);
            return best;
        };
        return need(0, 0);
    }
};
