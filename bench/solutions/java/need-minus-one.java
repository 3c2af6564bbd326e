import java.util.*;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length;
        List<List<Integer>> loss = new ArrayList<>();
        for (int i = 0; i <= m; i++) loss.add(new ArrayList<>(Collections.nCopies(n + 1, 1 << 29)));
        loss.get(m - 1).set(n, 0);
        for (int j = n - 1; j >= 0; j--)
            for (int i = m - 1; i >= 0; i--)
                loss.get(i).set(j, Math.max(0, Math.min(loss.get(i + 1).get(j), loss.get(i).get(j + 1)) - dungeon[i][j]));
        return loss.get(0).get(0) + 1;
    }
}
