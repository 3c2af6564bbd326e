class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        need = defaultdict(lambda: inf)
        need[m, n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                need[i, j] = max(1, min(need[i + 1, j], need[i, j + 1]) - dungeon[i][j])
        return need[0, 0]
