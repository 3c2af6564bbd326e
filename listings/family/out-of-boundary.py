from itertools import product

MOD = 10**9 + 7


class Solution:
    def findPaths(self, m, n, maxMove, startRow, startColumn):
        inside = set(product(range(m), range(n)))
        cells = list(product(range(-1, m + 1), range(-1, n + 1)))
        walks = dict.fromkeys(cells, 0)  # @init
        walks[startRow, startColumn] = 1  # @init

        for _ in range(maxMove):
            # The ring keeps the walks that have left.
            layer = {at: 0 if at in inside else walks[at]
                     for at in cells}
            for r, c in cells:
                near = ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c))
                layer[r, c] += sum(walks[at] for at in near  # @fill
                                   if at in inside)  # @fill
                layer[r, c] %= MOD  # @fill
            walks = layer
        return sum(walks[at] for at in cells  # @answer
                   if at not in inside) % MOD  # @answer
