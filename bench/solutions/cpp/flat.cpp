struct Solution {
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size(), w = n + 1;
        vector<int> hp((m + 1) * w, 1e9);
        hp[m * w + n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int at = i * w + j;
                hp[at] = max(1, min(hp[at + w], hp[at + 1]) - dungeon[i][j]);
            }
        }
        return hp[0];
    }
};
