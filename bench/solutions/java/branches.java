class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length;
        int[][] hp = new int[m][n];
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                if (i == m - 1 && j == n - 1) hp[i][j] = 1 - dungeon[i][j];
                else if (i == m - 1) hp[i][j] = hp[i][j + 1] - dungeon[i][j];
                else if (j == n - 1) hp[i][j] = hp[i + 1][j] - dungeon[i][j];
                else hp[i][j] = Math.min(hp[i + 1][j], hp[i][j + 1]) - dungeon[i][j];
                if (hp[i][j] < 1) hp[i][j] = 1;
            }
        }
        return hp[0][0];
    }
}
