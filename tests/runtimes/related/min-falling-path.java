class Solution {
    public int minFallingPathSum(int[][] matrix) {
        int n = matrix.length;
        for (int i = n - 2; i >= 0; i--)
            for (int j = 0; j < n; j++) {
                int best = matrix[i + 1][j];
                if (j > 0) best = Math.min(best, matrix[i + 1][j - 1]);
                if (j + 1 < n) best = Math.min(best, matrix[i + 1][j + 1]);
                matrix[i][j] += best;
            }
        return Arrays.stream(matrix[0]).min().getAsInt();
    }
}
