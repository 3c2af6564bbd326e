//! The cases that every problem gets from its limits, and their right answers.

mod answers;
mod extremes;
mod patterns;
pub(crate) mod recipe;
mod values;

pub(crate) use answers::{answer, prepare_answer};
pub(crate) use extremes::extremes;
pub(crate) use values::{Values, count_values, open_values, values_of, with_values};

use dungeon_game::learn::shrink::{CALL, Weighed};

use crate::Input;
use crate::subject::Subject;

/// An input, with the number of cells in the solution's tables for it.
#[derive(Clone, PartialEq)]
pub(crate) struct Case {
    pub input: Input,
    pub cells: usize,
}

impl Case {
    pub fn new(subject: &dyn Subject, input: Input) -> Self {
        Self { cells: subject.count_cells(&input), input }
    }
}

impl Weighed for Case {
    fn weight(&self) -> usize {
        self.input.weight()
    }

    fn cost(&self) -> usize {
        CALL + self.cells
    }
}

pub(crate) fn inputs_of(cases: &[Case]) -> Vec<Input> {
    cases.iter().map(|case| case.input.clone()).collect()
}
