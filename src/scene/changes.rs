//! The values that an edit has changed.

use std::rc::Rc;

use crate::grid::{Pos, Size};
use crate::trace::{Run, Value};
use crate::work::Pace;

pub(crate) struct Changes {
    runs: [Rc<dyn Run>; 2],
    pub count: usize,
}

impl Changes {
    /// Compares the finished tables from before and after the edit.
    pub async fn find(runs: [Rc<dyn Run>; 2], size: Size, pace: &Pace) -> Self {
        let mut count = 0;
        for row in 0..size.rows {
            for col in 0..size.cols {
                let at = Pos::new(row, col);
                count += usize::from(runs[0].final_value(at) != runs[1].final_value(at));
            }
            pace.spend(size.cols).await;
        }
        Self { runs, count }
    }

    /// A room's old and new values, if it has changed and has its new value after `done` steps.
    pub fn at(&self, at: Pos, done: usize) -> Option<(Value, Value)> {
        let [before, run] = &self.runs;
        let (old, new) = (before.final_value(at)?, run.final_value(at)?);
        let is_final = || done >= run.len() || run.writer(at, done) == run.writer(at, run.len());
        (old != new && is_final()).then_some((old, new))
    }
}
