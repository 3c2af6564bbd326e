//! The problems. Each is one [`Problem`] in one file, and [`ALL`] lists them.
//!
//! `definition` says what a problem is made of, `input` reads and checks its arguments, and `tables`
//! derives its tables and its story. The dungeon has a folder, because more hangs beside it.

#![expect(clippy::unnecessary_wraps, reason = "every problem’s formula has the same type")]

mod definition;
pub mod input;
pub mod leetcode;
pub(crate) mod story;
pub mod tables;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

mod cherry_pickup;
mod cherry_pickup_2;
pub mod dungeon;
mod house_robber;
mod knight_probability;
mod min_falling_path;
mod min_path_sum;
mod out_of_boundary;
mod triangle;
mod unique_paths;

pub use definition::*;
pub use input::{Argument, Input, Puzzle};

use crate::error::{Error, Result};
use crate::words::quote;

/// Every problem, in the order to learn them.
pub static ALL: &[&Problem] = &[
    &house_robber::PROBLEM,
    &unique_paths::PROBLEM,
    &min_path_sum::PROBLEM,
    &triangle::PROBLEM,
    &min_falling_path::PROBLEM,
    &dungeon::PROBLEM,
    &cherry_pickup::PROBLEM,
    &cherry_pickup_2::PROBLEM,
    &out_of_boundary::PROBLEM,
    &knight_probability::PROBLEM,
];

impl Problem {
    pub fn find(id: &str) -> Result<&'static Self> {
        ALL.iter().copied().find(|problem| problem.id == id).ok_or_else(|| {
            let ids: Vec<_> = ALL.iter().map(|problem| problem.id).collect();
            Error::option("problem", format!("{} is not one of {}", quote(id), ids.join(", ")))
        })
    }
}

impl Default for &'static Problem {
    fn default() -> Self {
        &dungeon::PROBLEM
    }
}

/// What a problem's file usually needs.
mod prelude {
    pub(super) use super::definition::*;
    pub(super) use super::input::{Form, Input, Kind, Limits, Parameter};
    pub(super) use super::tables::Tables;
    pub(super) use crate::grid::{Dungeon, Pos, Size};
    pub(super) use crate::listing::listings;
    pub(super) use crate::trace::{Cell, Expr, Hue, Icon, Labels, Look, Value};
    pub(super) use crate::words::{count, num};
}
