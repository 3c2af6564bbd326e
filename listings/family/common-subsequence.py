class Solution:
    def longestCommonSubsequence(self, text1, text2):
        m, n = len(text1), len(text2)
        longest = [[0] * (n + 1) for _ in range(m + 1)]  # @init

        for i in range(1, m + 1):
            for j in range(1, n + 1):
                if text1[i - 1] == text2[j - 1]:  # @fill
                    length = longest[i - 1][j - 1] + 1  # @fill
                else:  # @fill
                    length = max(longest[i - 1][j],  # @fill
                                 longest[i][j - 1])  # @fill
                longest[i][j] = length  # @fill
        return longest[m][n]  # @answer
