class Solution:
    def minimumTotal(self, triangle):
        rows = len(triangle)
        # One more row of zeros, below the triangle.
        best = [[0] * (r + 1)  # @init
                for r in range(rows + 1)]  # @init

        for r in reversed(range(rows)):
            for i in reversed(range(r + 1)):
                below = min(best[r + 1][i],  # @fill
                            best[r + 1][i + 1])  # @fill
                best[r][i] = below + triangle[r][i]  # @fill
        return best[0][0]  # @answer
