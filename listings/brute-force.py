from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    # Tries every route: too slow for a large dungeon.
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        best, route = inf, []  # @init

        def walk(r, c):
            nonlocal best
            if r == rows or c == cols:
                return
            #[walls] if dungeon[r][c] is None:  # A wall.
            #[walls]     return
            route.append(dungeon[r][c])
            if (r, c) == (rows - 1, cols - 1):
                best = min(best, need_of(route))  # @route
            walk(r, c + 1)
            walk(r + 1, c)
            route.pop()

        walk(0, 0)
        return best  # @answer


def need_of(route):
    need = 1
    for room in reversed(route):
        need = max(1, need - room)
        #[limit] if need > LIMIT:
        #[limit]     return inf
    return need
