from math import inf


class Solution:
    def coinChange(self, coins, amount):
        fewest = [inf] * (amount + 1)  # @init
        fewest[0] = 0  # @init

        for a in range(1, amount + 1):
            for coin in coins:
                if coin <= a:  # @fill
                    more = fewest[a - coin] + 1  # @fill
                    fewest[a] = min(fewest[a], more)  # @fill
        return fewest[-1] if fewest[-1] < inf else -1  # @answer
