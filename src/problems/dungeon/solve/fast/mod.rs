//! The answer alone, in one row of memory.

#[cfg(target_arch = "wasm32")]
mod kernel;
#[cfg(target_arch = "wasm32")]
pub(super) mod stream;

use crate::grid::{Dungeon, Room};
use crate::problems::dungeon::{Need, Rules};

pub fn least_right_down(dungeon: &Dungeon, rules: Rules) -> Option<i64> {
    let mut row = RollingRow::new(dungeon.cols());
    for rooms in dungeon.rooms().rows().rev() {
        row.roll(rooms, rules);
    }
    row.needs()[0].health()
}

/// The table reduced to one row. It is exact for any dungeon.
pub(crate) struct RollingRow(Vec<Need>);

impl RollingRow {
    /// The row below the grid.
    pub fn new(cols: usize) -> Self {
        let mut needs = vec![Need::INFINITE; cols];
        needs[cols - 1] = Need::ALIVE;
        Self(needs)
    }

    /// Overwrites the row with that of `rooms`, the row above it.
    pub fn roll(&mut self, rooms: &[Room], rules: Rules) {
        let needs = &mut self.0[..rooms.len()];
        let (mut right, mut col) = (Need::INFINITE, rooms.len());
        while col > 0 {
            col -= 1;
            right = rules.need(rooms[col], right.min(needs[col]));
            needs[col] = right;
        }
    }

    pub fn needs(&self) -> &[Need] {
        &self.0
    }
}
