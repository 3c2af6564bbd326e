class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        self.memo = {}
        return self.solve(dungeon, 0, 0)

    def solve(self, dungeon: List[List[int]], i: int, j: int) -> float:
        if i >= len(dungeon) or j >= len(dungeon[0]):
            return float("inf")
        if (i, j) in self.memo:
            return self.memo[(i, j)]
        if i == len(dungeon) - 1 and j == len(dungeon[0]) - 1:
            ahead = 1
        else:
            ahead = min(self.solve(dungeon, i + 1, j), self.solve(dungeon, i, j + 1))
        self.memo[(i, j)] = max(1, ahead - dungeon[i][j])
        return self.memo[(i, j)]
