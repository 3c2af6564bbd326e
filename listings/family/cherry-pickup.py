from itertools import product
from math import inf


class Solution:
    def cherryPickup(self, grid):
        n = len(grid)
        # After t moves, the walkers are in columns a and b.
        most = {(-1, 0, 0): 0}  # @init

        for t in range(2 * n - 1):
            cols = range(max(0, t - n + 1), min(t, n - 1) + 1)
            for a, b in product(cols, cols):
                first, second = grid[t - a][a], grid[t - b][b]
                if first == -1 or second == -1:  # @fill
                    continue  # @fill
                before = max(most.get((t - 1, x, y), -inf)  # @fill
                             for x in (a, a - 1)  # @fill
                             for y in (b, b - 1))  # @fill
                gain = first + (second if a != b else 0)  # @fill
                most[t, a, b] = before + gain  # @fill
        end = (2 * n - 2, n - 1, n - 1)
        return max(0, most.get(end, 0))  # @answer
