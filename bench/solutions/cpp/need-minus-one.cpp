int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int m = dungeon.size(), n = dungeon.at(0).size();
    vector<vector<int>> loss(m + 1, vector<int>(n + 1, 1 << 29));
    loss.at(m - 1).at(n) = 0;
    for (int j = n - 1; j >= 0; j--)
        for (int i = m - 1; i >= 0; i--)
            loss.at(i).at(j) = max(0, min(loss.at(i + 1).at(j), loss.at(i).at(j + 1)) - dungeon.at(i).at(j));
    return loss[0][0] + 1;
}
