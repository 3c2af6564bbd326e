# Wrong: a border of 0 lets him leave the dungeon.
#[walls] from math import inf
#[walls]
#[walls]
class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[0] * (cols + 1)  # @init
                for _ in range(rows + 1)]  # @init
        need[rows][cols - 1] = 1  # @init
        need[rows - 1][cols] = 1  # @init

        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                room = dungeon[r][c]
                #[walls] if room is None:  # A wall.  # @fill
                #[walls]     need[r][c] = inf  # @fill
                #[walls]     continue  # @fill
                ahead = min(need[r][c + 1],  # @fill
                            need[r + 1][c])  # @fill
                need[r][c] = max(1, ahead - room)  # @fill
        return need[0][0]  # @answer
