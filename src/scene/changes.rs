//! The values that an edit has changed.

use std::rc::Rc;

use crate::grid::{Grid, Pos, Size};
use crate::trace::{Run, Value};
use crate::work::Pace;

pub(crate) struct Changes {
    runs: [Rc<dyn Run>; 2],
    changed: Grid<bool>,
    pub count: usize,
}

impl Changes {
    /// Compares the finished tables from before and after the edit.
    pub async fn find(runs: [Rc<dyn Run>; 2], size: Size, pace: &Pace) -> Self {
        let (mut changed, mut count) = (Vec::with_capacity(size.count()), 0);
        for row in 0..size.rows {
            let [old, new] = runs.each_ref().map(|run| run.final_row(row, size.cols));
            changed.extend(old.iter().zip(&new).map(|(old, new)| {
                count += usize::from(old != new);
                old != new
            }));
            pace.spend(size.cols).await;
        }
        Self { runs, changed: Grid::new(size, changed), count }
    }

    /// Whether a room has changed, and has its new value after `done` steps.
    pub fn shows(&self, at: Pos, done: usize) -> bool {
        let run = &self.runs[1];
        self.changed[at] && (done >= run.len() || run.writer(at, done) == run.writer(at, run.len()))
    }

    /// A room's old and new values, if it shows a change after `done` steps.
    pub fn at(&self, at: Pos, done: usize) -> Option<(Value, Value)> {
        let [old, new] = self.runs.each_ref().map(|run| run.value(at, run.len()));
        old.zip(new).filter(|_| self.shows(at, done))
    }
}
