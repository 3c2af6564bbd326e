class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        column = [sys.maxsize] * (m + 1)
        column[m - 1] = 1
        for j in range(n - 1, -1, -1):
            for i in range(m - 1, -1, -1):
                column[i] = max(min(column[i], column[i + 1]) - dungeon[i][j], 1)
        return column[0]
