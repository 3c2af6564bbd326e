class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int down = i + 1 < m ? dungeon[i + 1][j] : -1000000;
                int right = j + 1 < n ? dungeon[i][j + 1] : -1000000;
                if (i < m - 1 || j < n - 1) dungeon[i][j] += Math.max(down, right);
                dungeon[i][j] = Math.min(0, dungeon[i][j]);
            }
        }
        return 1 - dungeon[0][0];
    }
}
