#[walls] from math import inf
#[walls]
#[walls]
class Solution:
    def calculateMinimumHP(self, dungeon):
        # A route is a pair: (start needed, total).
        kept = [[[] for _ in row] for row in dungeon]  # @init

        for r, row in enumerate(dungeon):
            for c, room in enumerate(row):
                #[walls] if room is None:  # A wall.  # @fill
                #[walls]     continue  # @fill
                left = kept[r][c - 1] if c > 0 else []
                up = kept[r - 1][c] if r > 0 else []
                ways = left + up if r or c else [(1, 0)]
                kept[r][c] = unbeaten(  # @fill
                    enter(route, room)  # @fill
                    for route in ways)  # @fill
        #[walls] if not kept[-1][-1]:  # @answer
        #[walls]     return inf  # @answer
        return min(start for start, _ in kept[-1][-1])  # @answer


def enter(route, room):
    start, total = route
    total += room
    return max(start, 1 - total), total


def unbeaten(routes):
    # Keep a higher start only for a higher total.
    front = []
    for start, total in sorted(
            routes, key=lambda p: (p[0], -p[1])):
        if not front or total > front[-1][1]:
            front.append((start, total))
    return front
