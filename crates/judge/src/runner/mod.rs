//! Judges through a runner: a program that the learner runs elsewhere, and that cannot ask again.
//!
//! So `plan` decides beforehand all that it will run, and `report` turns the one line that it
//! prints into evidence. The runner holds no solution, and does not shrink: its cases come smallest
//! first, so the first that fails is small.

mod cases;
mod packing;
mod plan;
mod report;

pub(crate) use packing::pack_count;
pub(crate) use plan::{Plan, Planned};
pub(crate) use report::Report;
#[cfg(test)]
pub(crate) use report::{Failure, RecordingCopy, Study};
