class Solution:
    def canJump(self, nums):
        last = len(nums) - 1
        can = [False] * (last + 1)  # @init
        can[last] = True  # @init

        for i in range(last - 1, -1, -1):
            far = min(i + nums[i], last)  # @fill
            reach = range(far, i, -1)  # @fill
            can[i] = any(can[j] for j in reach)  # @fill
        return can[0]  # @answer
