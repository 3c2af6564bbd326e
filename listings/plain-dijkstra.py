# Wrong: an orb can lower a settled room's need.
from heapq import heappop, heappush
#[walls] from math import inf


class Solution:
    # Four-way moves: he may also go left and up.
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = {}  # @init
        heap = []  # @init

        def offer(r, c, ahead):
            if 0 <= r < rows and 0 <= c < cols:
                #[walls] if dungeon[r][c] is None:  # A wall.
                #[walls]     return
                health = max(1, ahead - dungeon[r][c])
                heappush(heap, (health, r, c))

        offer(rows - 1, cols - 1, 1)  # @princess
        while heap:
            health, r, c = heappop(heap)
            if (r, c) in need:
                continue
            need[r, c] = health  # @fill
            offer(r, c + 1, health)
            offer(r + 1, c, health)
            offer(r, c - 1, health)
            offer(r - 1, c, health)
        return need[0, 0]  # @answer [!walls]
        #[walls] return need.get((0, 0), inf)  # @answer
