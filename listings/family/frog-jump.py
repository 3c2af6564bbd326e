class Solution:
    def canCross(self, stones):
        n = len(stones)
        index = {at: i for i, at in enumerate(stones)}
        can = [[False] * (n + 1) for _ in stones]  # @init
        can[-1] = [True] * (n + 1)  # @init

        for i in range(n - 2, -1, -1):
            # A jump of k comes after 1, 2, ..., k - 1.
            for k in range(i + 1):
                if k * (k + 1) // 2 > stones[i]:
                    break
                if stones[i] - k not in index:
                    continue
                for jump in range(max(k - 1, 1), k + 2):  # @fill
                    j = index.get(stones[i] + jump)  # @fill
                    if j and can[j][jump]:  # @fill
                        can[i][k] = True  # @fill
        return can[0][0]  # @answer
