# Wrong: the highest total may need a higher start.
#[walls] from math import inf
#[walls]
#[walls]
class Solution:
    def calculateMinimumHP(self, dungeon):
        # A route is a pair: (start needed, total).
        kept = [[None] * len(row) for row in dungeon]  # @init

        for r, row in enumerate(dungeon):
            for c, room in enumerate(row):
                left = kept[r][c - 1] if c > 0 else None
                up = kept[r - 1][c] if r > 0 else None
                ways = ([left, up] if r or c
                        else [(1, 0)])
                #[walls] if room is None or not any(ways):  # @fill
                #[walls]     continue  # A wall, or cut off.  # @fill
                kept[r][c] = min(  # @fill
                    (enter(route, room)  # @fill
                     for route in ways if route),  # @fill
                    key=most_health)  # @fill
        #[walls] if not kept[-1][-1]:  # @answer
        #[walls]     return inf  # @answer
        return kept[-1][-1][0]  # @answer


def enter(route, room):
    start, total = route
    total += room
    return max(start, 1 - total), total


def most_health(route):
    start, total = route
    return -total, start
