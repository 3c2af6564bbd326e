//! The problems.

pub(crate) mod dungeon;
