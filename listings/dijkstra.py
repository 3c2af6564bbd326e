from heapq import heappop, heappush
from math import inf


class Solution:
    # Four-way moves: he may also go left and up.
    def calculateMinimumHP(self, dungeon):
        room = {(r, c): value
                for r, row in enumerate(dungeon)
                for c, value in enumerate(row)}
        princess = max(room)
        need = dict.fromkeys(room, inf)  # @init
        heap = []  # @init

        def beside(r, c):  # Leaves out the princess.
            near = ((r, c + 1), (r + 1, c),
                    (r, c - 1), (r - 1, c))
            return [at for at in near
                    if at in room and at != princess]  # [!walls]
                    #[walls] if room.get(at) is not None
                    #[walls] and at != princess]

        def lower(at, ahead):
            new = max(1, ahead - room[at])
            if new < need[at]:
                need[at] = new
                heappush(heap, (2 * new + room[at], at))

        #[walls] if room[princess] is None:  # A wall.  # @princess
        #[walls]     return inf  # @princess
        need[princess] = max(1, 1 - room[princess])  # @princess
        for at in beside(*princess):
            lower(at, need[princess])

        #[walls] # Find the rooms that walls do not cut off.
        #[walls] joined, stack = set(), [princess]
        #[walls] while stack:
        #[walls]     new = set(beside(*stack.pop())) - joined
        #[walls]     joined |= new
        #[walls]     stack += new
        #[walls]
        # A spring gives any amount of health.
        for at in room.keys() - {princess}:  # [!walls]
        #[walls] for at in joined:
            if any(room[at] + room[near] > 0  # @spring
                   for near in beside(*at)):  # @spring
                lower(at, 1)  # @spring

        while heap:
            _, at = heappop(heap)  # @fill
            for near in beside(*at):  # @fill
                lower(near, need[at])  # @fill
        return need[0, 0]  # @answer
