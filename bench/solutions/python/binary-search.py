# No table of needs.
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        def survives(start: int) -> bool:
            most = [start] + [-inf] * (len(dungeon[0]) - 1)
            for row in dungeon:
                left = -inf
                for j, room in enumerate(row):
                    health = (left if left > most[j] else most[j]) + room
                    left = most[j] = health if health >= 1 else -inf
            return most[-1] >= 1

        low, high = 1, 1000 * (len(dungeon) + len(dungeon[0]))
        while low < high:
            middle = (low + high) // 2
            if survives(middle):
                high = middle
            else:
                low = middle + 1
        return low
