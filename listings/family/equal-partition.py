class Solution:
    def canPartition(self, nums):
        half = sum(nums) // 2
        can = [True] + [False] * half  # @init

        # Only the row above is needed.
        for num in nums:
            above = can[:]
            for s in range(num, half + 1):  # @fill
                can[s] = above[s] or above[s - num]  # @fill
        return sum(nums) % 2 == 0 and can[half]  # @answer
