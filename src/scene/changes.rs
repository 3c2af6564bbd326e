//! The needs before and after an edit.

use crate::grid::Pos;
use crate::problems::dungeon::Need;
use crate::trace::{Run, Value};

#[derive(Clone, Copy)]
pub(crate) struct Changes<'a> {
    runs: [(&'a dyn Run, usize); 2],
    /// The same as plain tables, where the runs have them. These are much quicker to compare.
    tables: Option<(&'a [Need], &'a [Need])>,
}

impl<'a> Changes<'a> {
    pub fn new(before: &'a dyn Run, after: &'a dyn Run) -> Self {
        let runs = [before, after].map(|run| (run, run.len()));
        Self { runs, tables: before.needs().zip(after.needs()) }
    }

    /// A room's old and new figures, if they differ.
    pub fn at(&self, at: Pos) -> Option<(Value, Value)> {
        let [(before, old_len), (after, new_len)] = self.runs;
        let (old, new) = (before.value(at, old_len)?, after.value(at, new_len)?);
        (old != new).then_some((old, new))
    }

    /// Whether a room's figures differ, in a grid of this width.
    #[inline(always)]
    pub fn include(&self, at: Pos, cols: usize) -> bool {
        match self.tables {
            Some((old, new)) => old[at.row * cols + at.col] != new[at.row * cols + at.col],
            None => self.at(at).is_some(),
        }
    }

    /// How many figures differ in one row of this width.
    pub fn in_row(&self, row: usize, cols: usize) -> usize {
        let (mut changed, mut col) = (0, 0);
        while col < cols {
            changed += usize::from(self.include(Pos::new(row, col), cols));
            col += 1;
        }
        changed
    }
}
