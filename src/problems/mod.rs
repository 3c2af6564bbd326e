//! The problems. Each is one file with a [`Problem`] and its [`Study`], and [`ALL`] lists them.
//!
//! `definition` says what a problem is made of, `input` reads and checks its arguments, and `tables`
//! derives its tables and its story. The dungeon has a folder, because more hangs beside it.

#![expect(clippy::unnecessary_wraps, reason = "every problem’s formula has the same type")]

mod definition;
pub mod input;
pub mod leetcode;
pub(crate) mod story;
mod study;
pub mod tables;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod two_texts;

mod cherry_pickup;
mod cherry_pickup_2;
mod coin_change;
mod common_subsequence;
pub mod dungeon;
mod edit_distance;
mod equal_partition;
mod frog_jump;
mod house_robber;
mod jump_game;
mod knight_probability;
mod min_falling_path;
mod min_path_sum;
mod out_of_boundary;
mod triangle;
mod unique_paths;

pub use definition::*;
pub use input::{Argument, Input, Puzzle};
pub use study::*;

use crate::error::{Error, Result};
use crate::words::quote;

macro_rules! problems {
    ($($file:ident,)*) => {
        /// Every problem, in the order to learn them.
        pub static ALL: &[&Problem] = &[$(&$file::PROBLEM),*];
        static STUDIES: &[&Study] = &[$(&$file::STUDY),*];
    };
}

problems! {
    house_robber,
    jump_game,
    coin_change,
    unique_paths,
    min_path_sum,
    triangle,
    min_falling_path,
    dungeon,
    frog_jump,
    common_subsequence,
    edit_distance,
    equal_partition,
    cherry_pickup,
    cherry_pickup_2,
    out_of_boundary,
    knight_probability,
}

impl Problem {
    pub fn find(id: &str) -> Result<&'static Self> {
        ALL.iter().copied().find(|problem| problem.id == id).ok_or_else(|| {
            let ids: Vec<_> = ALL.iter().map(|problem| problem.id).collect();
            Error::option("problem", format!("{} is not one of {}", quote(id), ids.join(", ")))
        })
    }

    pub fn study(&self) -> &'static Study {
        STUDIES[ALL.iter().position(|&listed| listed == self).unwrap_or_default()]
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
    pub(super) use super::input::{Argument, Form, Input, Kind, Limits, Parameter};
    pub(super) use super::study::*;
    pub(super) use super::tables::Tables;
    pub(super) use crate::grid::{Dice, Dungeon, Grid, Pos, Size};
    pub(super) use crate::listing::listings;
    pub(super) use crate::trace::{Cell, Expr, Hue, Icon, Labels, Look, Value};
    pub(super) use crate::words::{count, listed, num};
}
