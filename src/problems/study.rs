//! The part of a problem's definition that the first view does not need. Only the judge's wasm file
//! reads it, so it is not in the first one.

use serde::Serialize;

use super::{Input, Recurrence};
use crate::listing::{Conditions, Listing, ListingView};

pub struct Study {
    pub group: Group,
    /// Its one idea, in a few words.
    pub idea: &'static str,
    /// What is new in it, for one who has solved the problems before it.
    pub news: &'static str,
    /// Why this state, and why this direction.
    pub why: &'static str,
    /// Its time and its space.
    pub cost: &'static str,
    /// From a gentle question to the recurrence.
    pub hints: &'static [Hint],
    pub listings: &'static [Listing],
    /// Pairs of a right text and a wrong one. The first that a listing has makes its wrong sample.
    pub slips: &'static [[&'static str; 2]],
    /// What a learner's table may hold, the most usual first.
    pub meanings: &'static [TableMeaning],
    pub cases: Cases,
}

impl Study {
    /// In the language with this id, or in Python if it is not written in that.
    pub fn listing(&self, language: &str) -> Option<ListingView> {
        ListingView::new(self.listings, language, &Conditions::default())
    }

    pub fn wrong_sample(&self, language: &str) -> Option<String> {
        let lines = self.listing(language)?.lines.into_iter();
        let code: String = lines.map(|line| line.code + "\n").collect();
        let [right, wrong] = self.slips.iter().find(|[right, _]| code.contains(right))?;
        Some(code.replacen(right, wrong, 1))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    OneRow,
    Grids,
    Future,
    Sequences,
    TwoWalkers,
    Layers,
}

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Self::OneRow => "One row",
            Self::Grids => "Grids",
            Self::Future => "When the future matters",
            Self::Sequences => "Two sequences, and a knapsack",
            Self::TwoWalkers => "Two walkers",
            Self::Layers => "Counts and chances, a layer for each move",
        }
    }
}

/// One way in which a correct table can hold the solution.
pub struct TableMeaning {
    /// It follows “read as”.
    pub words: &'static str,
    pub recurrence: Recurrence,
    /// It follows “The answer is”.
    pub answer: &'static str,
    /// Why a room with this number has a fixed value, if it has one.
    pub fixed_by: Option<(i64, &'static str)>,
}

impl TableMeaning {
    pub const fn new(words: &'static str, recurrence: Recurrence, answer: &'static str) -> Self {
        Self { words, recurrence, answer, fixed_by: None }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    pub text: &'static str,
    /// An input to try it on, as LeetCode prints it.
    pub input: Option<&'static str>,
}

impl Hint {
    pub const fn new(text: &'static str) -> Self {
        Self { text, input: None }
    }

    pub const fn on(input: &'static str, text: &'static str) -> Self {
        Self { text, input: Some(input) }
    }
}

/// What the judge needs, besides LeetCode's limits, to make inputs.
pub struct Cases {
    /// A side or a length that is quick for a table, and stops code that tries every way.
    pub large: i64,
    /// How many cases have LeetCode's full size. There are fewer where each takes seconds.
    pub most_at_full_size: usize,
    /// LeetCode leaves out the inputs that have a larger answer.
    pub largest_answer: i64,
    /// Whether large inputs are made from the limits alone. Random stones or coins test nothing.
    pub has_patterns: bool,
    /// Small inputs to record, if random ones would be hard to read.
    pub samples: &'static [&'static str],
    /// The cases that cannot be derived from the limits.
    pub own: fn() -> Vec<Input>,
    /// The lowest or the highest value, if it blocks the way. It is made rare.
    pub blocker: Option<i64>,
    /// Makes an input keep what the statement promises besides its limits.
    pub mend: fn(Input) -> Input,
}

impl Cases {
    pub const fn new(large: i64) -> Self {
        Self {
            large,
            most_at_full_size: usize::MAX,
            largest_answer: i32::MAX as i64,
            has_patterns: true,
            samples: &[],
            own: Vec::new,
            blocker: None,
            mend: std::convert::identity,
        }
    }
}
