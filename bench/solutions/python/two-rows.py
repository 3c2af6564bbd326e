class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        below = [math.inf] * (n + 1)
        below[n - 1] = 1
        for i in reversed(range(m)):
            current = [math.inf] * (n + 1)
            for j in reversed(range(n)):
                current[j] = max(1, min(below[j], current[j + 1]) - dungeon[i][j])
            below = current
        return below[0]
