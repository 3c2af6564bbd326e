class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length, w = n + 1;
        var hp = new int[(m + 1) * w];
        Arrays.fill(hp, 1_000_000_000);
        hp[m * w + n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int at = i * w + j;
                hp[at] = Math.max(1, Math.min(hp[at + w], hp[at + 1]) - dungeon[i][j]);
            }
        }
        return hp[0];
    }
}
