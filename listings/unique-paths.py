# LeetCode 62 and 63: count the routes.
class Solution:
    def uniquePaths(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        routes = [[0] * cols for _ in range(rows)]  # @init

        for r in range(rows):
            for c in range(cols):
                #[walls] if dungeon[r][c] is None:  # A wall.  # @fill
                #[walls]     continue  # @fill
                left = routes[r][c - 1] if c > 0 else 0
                up = routes[r - 1][c] if r > 0 else 0
                routes[r][c] = (  # @fill
                    left + up if r or c else 1)  # @fill
        return routes[-1][-1]  # @answer
