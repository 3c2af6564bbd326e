class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        loss = [[inf] * (n + 1) for _ in range(m + 1)]
        loss[m][n - 1] = 0
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                loss[i][j] = max(0, min(loss[i + 1][j], loss[i][j + 1]) - dungeon[i][j])
        return loss[0][0] + 1
