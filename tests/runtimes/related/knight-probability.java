class Solution {
    private static final int[][] JUMPS = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    private final Map<List<Integer>, Double> memo = new HashMap<>();

    public double knightProbability(int n, int k, int row, int column) {
        if (row < 0 || column < 0 || row >= n || column >= n) return 0;
        if (k == 0) return 1;
        List<Integer> key = List.of(k, row, column);
        if (memo.containsKey(key)) return memo.get(key);
        double chance = 0;
        for (int[] jump : JUMPS) chance += knightProbability(n, k - 1, row + jump[0], column + jump[1]) / 8;
        memo.put(key, chance);
        return chance;
    }
}
