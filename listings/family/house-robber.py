class Solution:
    def rob(self, nums):
        most = [0] * len(nums)  # @init

        for i in range(len(nums)):
            skip = most[i - 1] if i >= 1 else 0  # @fill
            before = most[i - 2] if i >= 2 else 0  # @fill
            most[i] = max(skip, before + nums[i])  # @fill
        return most[-1]  # @answer
