from math import inf
#[limit]
#[limit] LIMIT = $limit  # The health limit.


class Solution:
    def calculateMinimumHP(self, dungeon):
        damage = sum(max(0, -room)  # @init
                     for row in dungeon for room in row)  # @init [!walls]
                     #[walls] for row in dungeon for room in row  # @init
                     #[walls] if room is not None)  # @init
        low, high = 1, 1 + damage  # @init
        #[limit] high = min(high, LIMIT)  # @init
        answer = inf  # The lowest start seen to work.  # @init
        while low <= high and low != answer:
            start = (low + high) // 2
            if survives(dungeon, start):
                answer = high = start  # @survives
            else:
                low = start + 1  # @dies
        return answer  # @answer


def survives(dungeon, start):
    # The most health with which he leaves each room.
    most = [[-inf] * len(row) for row in dungeon]
    for r, row in enumerate(dungeon):
        for c, room in enumerate(row):
            #[walls] if room is None:  # A wall.  # @fill
            #[walls]     continue  # @fill
            left = most[r][c - 1] if c > 0 else -inf
            up = most[r - 1][c] if r > 0 else -inf
            health = max(left, up) if r or c else start  # @fill
            if health + room >= 1:  # @fill
                most[r][c] = health + room  # @fill [!limit]
                #[limit] most[r][c] = min(health + room, LIMIT)  # @fill
    return most[-1][-1] >= 1
