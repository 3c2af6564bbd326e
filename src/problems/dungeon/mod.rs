//! The Dungeon Game, LeetCode 174. Start with `recurrence.rs`.
//!
//! `solve` finds the answers, `algorithms` and `follow_ups` turn them into runs, and `story` puts
//! a run on the timeline with the knight's walks.

pub mod algorithms;
mod calls;
mod definition;
mod examples;
mod fill;
mod follow_ups;
mod listing;
mod need;
mod recurrence;
mod rules;
mod run;
mod setup;
pub mod solve;
pub(crate) mod story;
mod walking;

pub use definition::PROBLEM;
pub(super) use definition::STUDY;
pub(crate) use examples::{CLASSIC, EXAMPLES, Example, FORWARD_TRAP};
pub(crate) use fill::{Fill, NEEDS};
pub(crate) use need::Need;
pub use recurrence::need;
pub use rules::{Moves, Rules};
pub(crate) use run::DungeonRun;
pub use setup::Setup;
