class Solution:
    def minFallingPathSum(self, matrix):
        n = len(matrix)
        best = [[0] * n for _ in matrix]  # @init

        for r in range(n):
            for c in range(n):
                near = best[r - 1][max(c - 1, 0):c + 2]
                above = min(near) if r else 0  # @fill
                best[r][c] = above + matrix[r][c]  # @fill
        return min(best[-1])  # @answer
