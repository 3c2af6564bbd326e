class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<long> row(cols + 1, INT_MAX);
        row[cols - 1] = 1;
        for (int r = rows - 1; r >= 0; --r)
            for (int c = cols - 1; c >= 0; --c)
                row[c] = max(1L, min(row[c] - dungeon[r][c], row[c + 1] - dungeon[r][c]));
        return row[0];
    }
};
