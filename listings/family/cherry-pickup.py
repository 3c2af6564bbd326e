from itertools import product
from math import inf


class Solution:
    def cherryPickup(self, grid):
        n = len(grid)
        # The walkers are in columns a and b.
        most = {(0, 0): 0}  # @init

        for t in range(2 * n - 1):
            cols = [c for c in range(n)
                    if 0 <= t - c < n
                    and grid[t - c][c] != -1]
            old, most = most, {}
            for a, b in product(cols, cols):
                before = max(old.get((x, y), -inf)  # @fill
                             for x in (a, a - 1)  # @fill
                             for y in (b, b - 1))  # @fill
                gain = sum(grid[t - c][c]  # @fill
                           for c in {a, b})  # @fill
                most[a, b] = before + gain  # @fill
        return max(0, most.get((n - 1, n - 1), 0))  # @answer
