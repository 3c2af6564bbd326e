class Solution {
    static const int WALL = 1000000000;
    map<pair<int, int>, int> seen;

    int need(const vector<vector<int>>& g, size_t r, size_t c) {
        if (r == g.size() || c == g[0].size()) return WALL;
        if (seen.count({r, c})) return seen[{r, c}];
        bool last = r == g.size() - 1 && c == g[0].size() - 1;
        int next = last ? 1 : min(need(g, r + 1, c), need(g, r, c + 1));
        seen[{r, c}] = max(1, next - g[r][c]);
        return seen[{r, c}];
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) { return need(dungeon, 0, 0); }
};
