# No table of needs.
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        heap, seen = [(0, 1, m - 1, n - 1)], set()
        while True:
            distance, ahead, i, j = heappop(heap)
            if i < 0 or j < 0 or (i, j) in seen:
                continue
            seen.add((i, j))
            need = max(1, ahead - dungeon[i][j])
            if i == 0 and j == 0:
                return need
            heappush(heap, (distance + 1, need, i - 1, j))
            heappush(heap, (distance + 1, need, i, j - 1))
