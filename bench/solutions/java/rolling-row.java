class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        int[] row = new int[cols + 1];
        Arrays.fill(row, Integer.MAX_VALUE);
        row[cols - 1] = 1;
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                row[c] = Math.max(1, Math.min(row[c], row[c + 1]) - dungeon[r][c]);
            }
        }
        return row[0];
    }
}
