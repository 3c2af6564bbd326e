from itertools import product
from math import inf


class Solution:
    def cherryPickup(self, grid):
        cols = range(len(grid[0]))
        # The robots are in columns a and b.
        most = {(0, cols[-1]): 0}  # @init

        for r, row in enumerate(grid):
            moves = (-1, 0, 1) if r else (0,)
            old, most = most, {}
            for a, b in product(cols, cols):
                before = max(  # @fill
                    old.get((a + x, b + y), -inf)  # @fill
                    for x in moves for y in moves)  # @fill
                gain = sum(row[c] for c in {a, b})  # @fill
                most[a, b] = before + gain  # @fill
        return max(most.values())  # @answer
