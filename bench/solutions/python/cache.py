class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])

        @cache
        def need(i: int, j: int) -> float:
            if i >= m or j >= n:
                return inf
            if i == m - 1 and j == n - 1:
                return max(1, 1 - dungeon[i][j])
            return max(1, min(need(i + 1, j), need(i, j + 1)) - dungeon[i][j])

        return need(0, 0)
