//! Wrong ideas that fill no table of needs.

use dungeon_game::grid::{Direction, Dungeon, Grid, Pos};

use super::truth::gain;

/// Takes the best room of each row, whether or not a route joins them.
pub(super) fn best_of_each_row(dungeon: &Dungeon) -> i64 {
    let mut total = 0;
    let mut lowest = 0;
    for row in dungeon.rooms().rows() {
        total += row.iter().filter_map(|room| room.gain()).max().unwrap_or(0);
        lowest = lowest.min(total);
    }
    1 - lowest
}

/// A recursion that carries the knight's health, with a memo that knows only the room.
#[derive(Clone, Copy)]
pub(super) struct ForgetfulMemo {
    /// The order in which it tries the doors.
    doors: [Direction; 2],
    /// Whether it also carries the lowest health so far.
    carries_lowest: bool,
    /// Whether the princess's room goes into the memo too.
    stores_princess: bool,
}

impl ForgetfulMemo {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for doors in [[Direction::Down, Direction::Right], [Direction::Right, Direction::Down]] {
            for carries_lowest in [false, true] {
                for stores_princess in [true, false] {
                    all.push(Self { doors, carries_lowest, stores_princess });
                }
            }
        }
        all
    }

    pub fn answer(self, dungeon: &Dungeon) -> i64 {
        let mut memo = Grid::filled(dungeon.size(), None);
        1 - self.lowest_from(dungeon, &mut memo, Pos::START, 0, i64::MAX).min(0)
    }

    /// The lowest total on the best route from a room, as this recursion sees it.
    fn lowest_from(
        self,
        dungeon: &Dungeon,
        memo: &mut Grid<Option<i64>>,
        at: Pos,
        total_before: i64,
        lowest_before: i64,
    ) -> i64 {
        if let Some(known) = memo[at] {
            return known;
        }
        let total = total_before + gain(dungeon, at);
        let lowest = if self.carries_lowest { lowest_before.min(total) } else { total };
        let ahead = self.doors.into_iter().filter_map(|door| dungeon.size().neighbour(at, door));
        let best = ahead.map(|to| self.lowest_from(dungeon, memo, to, total, lowest)).max();
        let result = best.map_or(lowest, |best| best.min(lowest));
        if best.is_some() || self.stores_princess {
            memo[at] = Some(result);
        }
        result
    }
}
