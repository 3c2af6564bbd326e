//! The problems. The dungeon has a folder, and each related problem has one file.

#![expect(clippy::unnecessary_wraps, reason = "every problem’s formula has the same type")]

pub mod dungeon;
pub mod family;
pub mod leetcode;
pub mod reading;
pub(crate) mod story;

mod cherry_pickup;
mod cherry_pickup_2;
mod knight_probability;
mod min_falling_path;
mod min_path_sum;
mod out_of_boundary;
mod triangle;
mod unique_paths;

use crate::error::{Error, Result};
use crate::words::quote;
use family::Problem;

/// Every problem, in the order to learn them.
pub static ALL: &[ProblemId] = &[
    ProblemId::Related(&unique_paths::PROBLEM),
    ProblemId::Related(&min_path_sum::PROBLEM),
    ProblemId::Related(&triangle::PROBLEM),
    ProblemId::Related(&min_falling_path::PROBLEM),
    ProblemId::Dungeon,
    ProblemId::Related(&cherry_pickup::PROBLEM),
    ProblemId::Related(&cherry_pickup_2::PROBLEM),
    ProblemId::Related(&out_of_boundary::PROBLEM),
    ProblemId::Related(&knight_probability::PROBLEM),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ProblemId {
    #[default]
    Dungeon,
    Related(&'static Problem),
}

impl ProblemId {
    pub fn find(id: &str) -> Result<Self> {
        ALL.iter().copied().find(|it| it.id() == id).ok_or_else(|| {
            let ids = ALL.iter().map(|it| it.id()).collect::<Vec<_>>().join(", ");
            Error::option("problem", format!("{} is not one of {ids}", quote(id)))
        })
    }

    pub fn id(self) -> &'static str {
        self.related().map_or("dungeon", |it| it.id)
    }

    pub fn related(self) -> Option<&'static Problem> {
        if let Self::Related(problem) = self { Some(problem) } else { None }
    }

    /// The first input, as LeetCode prints it.
    pub fn example(self) -> &'static str {
        self.related().map_or(dungeon::EXAMPLES[0].grid, |it| it.example)
    }
}
