//! The conditions and constants that the dungeon's listings use.

use super::{Moves, Rules};
use crate::grid::Dungeon;
use crate::listing::{Conditions, Listing, listings};

pub(crate) const POTIONS: &[Listing] = listings!("potions");

pub(crate) fn conditions(dungeon: &Dungeon, rules: Rules) -> Conditions {
    let (mut walls, mut largest) = (false, 0);
    for room in dungeon.rooms().cells() {
        walls |= room.is_wall();
        largest = largest.max(room.gain().map_or(0, i64::abs));
    }
    let blocked = walls || rules.cap.is_some();
    let may_overflow = largest * (dungeon.rows() + dungeon.cols()) as i64 >= i32::MAX.into();
    Conditions::default()
        .flag("walls", walls)
        .flag("four-way", rules.moves == Moves::FourWay)
        .constant("limit", rules.cap)
        // A room's need can be infinite.
        .flag("blocked", blocked)
        // Java, C++ and Rust then use 64 bits, with a constant for infinity.
        .flag("long", blocked || may_overflow)
}

/// Adds the number of drinks that the run has tables for. It stops when more would not help, so
/// `used` can be less than `allowed`.
pub(crate) fn with_drinks(conditions: Conditions, used: usize, allowed: usize) -> Conditions {
    conditions.constant("drinks", Some(used as i64)).flag("spare-drinks", used < allowed)
}
