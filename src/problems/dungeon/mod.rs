//! The Dungeon Game, LeetCode 174.

pub(crate) mod algorithms;
mod examples;
pub(crate) mod follow_ups;
pub(crate) mod listing;
mod need;
mod rules;
pub(crate) mod solve;

pub(crate) use examples::{EXAMPLES, Example};
pub(crate) use need::Need;
pub use rules::{Moves, Rules};

pub use crate::grid::Rooms as Dungeon;
use crate::grid::{Direction, Pos};

impl Dungeon {
    pub(crate) fn princess(&self) -> Pos {
        self.size().last()
    }

    /// The doors out of `at` that lead to a room and not into a wall, in order of preference.
    #[inline]
    pub(crate) fn exits(&self, at: Pos, moves: Moves) -> impl Iterator<Item = (Direction, Pos)> {
        let mut doors = moves.directions();
        std::iter::from_fn(move || {
            while let [door, rest @ ..] = doors {
                doors = rest;
                if let Some(to) = self.size().neighbour(at, *door)
                    && !self.rooms()[to].is_wall()
                {
                    return Some((*door, to));
                }
            }
            None
        })
    }
}
