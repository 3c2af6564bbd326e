from collections import Counter

MOD = 10**9 + 7
STEPS = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Solution:
    def findPaths(self, m, n, maxMove,
                  startRow, startColumn):
        def inside(r, c):
            return 0 <= r < m and 0 <= c < n

        walks = {(startRow, startColumn): 1}  # @init
        for _ in range(maxMove):
            old, walks = walks, Counter()
            for (r, c), count in old.items():
                # The ring keeps what has left.
                steps = (STEPS if inside(r, c)
                         else [(0, 0)])
                for x, y in steps:  # @fill
                    walks[r + x, c + y] += count % MOD  # @fill
        return sum(walks[at] for at in walks  # @answer
                   if not inside(*at)) % MOD  # @answer
