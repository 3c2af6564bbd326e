class Solution {
    Map<Pair<Integer, Integer>, Integer> seen = new HashMap<>();

    int need(int[][] g, int r, int c) {
        if (r == g.length || c == g[0].length) return 1_000_000_000;
        Pair<Integer, Integer> key = new Pair<>(r * 1009, c);
        if (seen.containsKey(key)) return seen.get(key);
        boolean last = r == g.length - 1 && c == g[0].length - 1;
        int next = last ? 1 : Math.min(need(g, r + 1, c), need(g, r, c + 1));
        int health = Math.max(1, next - g[r][c]);
        seen.put(key, health);
        return health;
    }

    public int calculateMinimumHP(int[][] dungeon) {
        return need(dungeon, 0, 0);
    }
}
