from itertools import product

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]


class Solution:
    def knightProbability(self, n, k, row, column):
        chance = {(row, column): 1.0}  # @init

        for _ in range(k):
            old, chance = chance, {}
            for r, c in product(range(n), range(n)):
                chance[r, c] = sum(  # @fill
                    old.get((r + x, c + y), 0)  # @fill
                    for x, y in JUMPS) / 8  # @fill
        return sum(chance.values())  # @answer
