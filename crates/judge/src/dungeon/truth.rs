//! What is true of a dungeon under LeetCode's rules.

use dungeon_game::grid::{Dungeon, Pos};
use dungeon_game::problems::dungeon::Rules;
use dungeon_game::problems::dungeon::solve::least_right_down;

pub(crate) fn gain(dungeon: &Dungeon, at: Pos) -> i64 {
    dungeon.room(at).gain().unwrap_or(0)
}

pub(crate) fn minimum_health(dungeon: &Dungeon) -> i64 {
    least_right_down(dungeon, Rules::default()).unwrap_or(0)
}
