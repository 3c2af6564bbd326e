def calculateMinimumHP(dungeon: List[List[int]]) -> int:
    n = len(dungeon[0])
    need = [float("inf")] * (n + 1)
    need[n - 1] = 1
    for row in dungeon[::-1]:
        for j in range(n - 1, -1, -1):
            need[j] = max(1, min(need[j], need[j + 1]) - row[j])
    return need[0]


print(calculateMinimumHP([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]))
