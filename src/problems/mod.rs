//! The problems.

pub(crate) mod dungeon;
pub(crate) mod story;
