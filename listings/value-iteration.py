from itertools import product
from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[inf] * (cols + 1)  # @init
                for _ in range(rows + 1)]  # @init
        need[rows][cols - 1] = 1  # @init [!four-way]
        need[rows - 1][cols] = 1  # @init [!four-way]
        #[four-way] step = 1  # @init

        changed = True
        while changed:  # @sweep
            changed = False  # @sweep
            #[four-way] step = -step  # Backward, then forward.  # @sweep
            for r, c in product(range(rows),  # [!four-way]
                                range(cols)):  # [!four-way]
            #[four-way] for r, c in product(range(rows)[::step],
            #[four-way]                     range(cols)[::step]):
                #[walls] if dungeon[r][c] is None:  # A wall.
                #[walls]     continue
                #[four-way] # Index -1 is the border.
                ahead = min(need[r][c + 1],  # @fill
                            #[four-way] need[r][c - 1],  # @fill
                            #[four-way] need[r - 1][c],  # @fill
                            need[r + 1][c])  # @fill
                #[four-way] if (r, c) == (rows - 1, cols - 1):  # @fill
                #[four-way]     ahead = 1  # The walk ends here.  # @fill
                new = max(1, ahead - dungeon[r][c])  # @fill
                #[limit] if new > LIMIT:
                #[limit]     continue
                if new < need[r][c]:  # @fill
                    need[r][c] = new  # @fill
                    changed = True
        return need[0][0]  # @answer
