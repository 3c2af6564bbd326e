// No table of needs.
class Solution {
    boolean survives(int[][] d, int start) {
        int m = d.length, n = d[0].length;
        int[] health = new int[n];
        health[0] = start;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int before = j > 0 ? Math.max(health[j], health[j - 1]) : health[j];
                health[j] = before > 0 ? Math.max(0, before + d[i][j]) : 0;
            }
        }
        return health[n - 1] > 0;
    }

    public int calculateMinimumHP(int[][] dungeon) {
        int low = 1, high = 400000;
        while (low < high) {
            int mid = (low + high) / 2;
            if (survives(dungeon, mid)) high = mid;
            else low = mid + 1;
        }
        return low;
    }
}
