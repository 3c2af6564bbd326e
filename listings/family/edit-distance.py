class Solution:
    def minDistance(self, word1, word2):
        m, n = len(word1), len(word2)
        edits = [[0] * (n + 1) for _ in range(m + 1)]  # @init

        for i in range(m + 1):
            for j in range(n + 1):
                if i == 0 or j == 0:  # @fill
                    edits[i][j] = i + j  # @fill
                elif word1[i - 1] == word2[j - 1]:  # @fill
                    edits[i][j] = edits[i - 1][j - 1]  # @fill
                else:  # @fill
                    edits[i][j] = 1 + min(  # @fill
                        edits[i - 1][j - 1],  # @fill
                        edits[i - 1][j],  # @fill
                        edits[i][j - 1])  # @fill
        return edits[m][n]  # @answer
