# Wrong: without max(1, ...) a need can be below 1.
from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[inf] * (cols + 1)  # @init
                for _ in range(rows + 1)]  # @init
        need[rows][cols - 1] = 1  # @init
        need[rows - 1][cols] = 1  # @init

        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                room = dungeon[r][c]
                #[walls] if room is None:  # A wall.  # @fill
                #[walls]     continue  # @fill
                ahead = min(need[r][c + 1],  # @fill
                            need[r + 1][c])  # @fill
                need[r][c] = ahead - room  # @fill
        return need[0][0]  # @answer
