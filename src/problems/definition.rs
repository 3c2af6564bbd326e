//! What a problem is made of. The board, the sentences and the judge are all derived from it.

use serde::Serialize;

use super::dungeon::algorithms::Algorithm;
use super::dungeon::story::{Request, Telling};
use super::dungeon::{Example, Rules};
use super::input::{Input, Parameter, Puzzle};
use super::tables::{self, Tables};
use crate::error::Result;
use crate::grid::{Dungeon, Pos};
use crate::listing::Listing;
use crate::trace::{Cell, Expr, Look, Value};
use crate::work::{Pace, Pending};

pub struct Problem {
    /// Its name in attributes, links and the API.
    pub id: &'static str,
    pub title: &'static str,
    pub leetcode: u32,
    pub statement: &'static str,
    /// The name of the function on LeetCode.
    pub function: &'static str,
    pub parameters: &'static [Parameter],
    pub answer: Answer,
    pub floor: FloorPlan,
    /// Its noun, colours and icons.
    pub look: Look,
    /// The answers to “What is the state, and which way does the table fill?”. With none, the page
    /// does not ask that.
    pub choices: &'static [Choice],
    pub solution: Method,
    /// The best known comes first.
    pub mistakes: &'static [Mistake],
    /// What a learner's table may hold, the most usual first. Empty unless the table has one cell
    /// for each room.
    pub meanings: &'static [TableMeaning],
    /// From a gentle question to the recurrence.
    pub hints: &'static [Hint],
    pub cases: Cases,
    pub listings: &'static [Listing],
    pub extras: Extras,
}

impl Problem {
    /// Whether the reader can choose among algorithms.
    pub fn has_algorithms(&self) -> bool {
        !self.extras.algorithms.is_empty()
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

/// What the function returns.
pub struct Answer {
    /// What the page calls it.
    pub name: &'static str,
    pub is_chance: bool,
    /// What it is when nothing reaches the cells that hold it.
    pub without_route: Value,
}

impl Answer {
    pub const fn whole(name: &'static str) -> Self {
        Self { name, is_chance: false, without_route: Value::Number(0) }
    }

    pub const fn chance(name: &'static str) -> Self {
        Self { is_chance: true, ..Self::whole(name) }
    }
}

/// Where the rooms of the board come from.
#[derive(Clone, Copy)]
pub enum FloorPlan {
    /// The first argument, a grid or a list. It can be edited on the board.
    FirstArgument,
    /// A picture of the input. `margin` rows and columns come before those numbered 0.
    Drawn { rooms: fn(&Input) -> Dungeon, margin: usize },
}

impl FloorPlan {
    pub fn margin(self) -> usize {
        match self {
            Self::FirstArgument => 0,
            Self::Drawn { margin, .. } => margin,
        }
    }

    pub fn is_editable(self) -> bool {
        matches!(self, Self::FirstArgument)
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    pub text: &'static str,
    pub right: bool,
    pub reason: &'static str,
}

impl Choice {
    pub const fn right(text: &'static str, reason: &'static str) -> Self {
        Self { text, right: true, reason }
    }

    pub const fn wrong(text: &'static str, reason: &'static str) -> Self {
        Self { text, right: false, reason }
    }
}

/// The mathematics of one way to fill the tables.
#[derive(Clone, Copy)]
pub struct Recurrence {
    pub axes: Axes,
    /// A cell's value. With `None`, or with no cell to read, the cell stays empty.
    pub formula: fn(&Tables, Cell) -> Option<Expr<Cell>>,
    /// How the answer is read from the finished tables. If a minimum or a maximum picks its cell,
    /// the route to that cell is then walked.
    pub answer: fn(&Tables) -> Expr<Cell>,
}

/// The indices of the state, and the order in which the cells are filled.
#[derive(Clone, Copy)]
pub enum Axes {
    /// One table on the rooms, from the first room.
    Forward,
    /// One table on the rooms, from the last room.
    Backward,
    /// Several tables on the rooms, one after another.
    Layers(LayerAxis),
    /// Layers whose two indices are the columns of two walkers. They are drawn beside the rooms.
    /// The function gives a walker's row from the layer and his column.
    TwoWalkers(LayerAxis, fn(usize, usize) -> usize),
}

#[derive(Clone, Copy)]
pub struct LayerAxis {
    pub count: fn(&Tables) -> usize,
    /// A few words for one layer, such as “after 2 moves”.
    pub name: fn(usize) -> String,
}

impl Axes {
    pub fn is_backward(self) -> bool {
        matches!(self, Self::Backward)
    }

    pub fn is_beside_input(self) -> bool {
        matches!(self, Self::TwoWalkers(..))
    }

    pub fn layers(self) -> Option<LayerAxis> {
        match self {
            Self::Layers(layers) | Self::TwoWalkers(layers, _) => Some(layers),
            Self::Forward | Self::Backward => None,
        }
    }

    /// The rooms of the two walkers that a cell stands for. One walker's room is given twice.
    #[inline]
    pub fn rooms(self, Cell { layer, at }: Cell) -> [Pos; 2] {
        match self {
            Self::TwoWalkers(_, row) => {
                [Pos::new(row(layer, at.row), at.row), Pos::new(row(layer, at.col), at.col)]
            }
            _ => [at, at],
        }
    }
}

/// A recurrence, right or wrong, with the words that tell it.
#[derive(Clone, Copy)]
pub struct Method {
    pub title: &'static str,
    /// The idea, told before the first step.
    pub summary: &'static str,
    /// What a cell holds, in a few words.
    pub caption: &'static str,
    pub recurrence: Recurrence,
    /// What the step that writes this value says.
    pub sentence: fn(&Tables, Cell, Value) -> String,
    /// What the step that reads the answer says.
    pub conclusion: &'static str,
}

pub struct Mistake {
    pub method: Method,
    /// A small input that it gets wrong, as LeetCode prints it.
    pub counterexample: &'static str,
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
}

/// What the judge needs, besides LeetCode's limits, to make inputs.
pub struct Cases {
    /// The input that the page opens on, as LeetCode prints it.
    pub example: &'static str,
    /// A side or a length that is quick for a table, and stops code that tries every way.
    pub large: i64,
    /// How many cases have LeetCode's full size. There are fewer where each takes seconds.
    pub most_at_full_size: usize,
    /// LeetCode leaves out the inputs that have a larger answer.
    pub largest_answer: i64,
    /// The cases that cannot be derived from the limits.
    pub own: fn() -> Vec<Input>,
    /// The lowest or the highest value, if it blocks the way. It is made rare.
    pub blocker: Option<i64>,
    /// Makes an input keep what the statement promises besides its limits.
    pub mend: fn(Input) -> Input,
}

impl Cases {
    pub const fn new(example: &'static str, large: i64) -> Self {
        Self {
            example,
            large,
            most_at_full_size: usize::MAX,
            largest_answer: i32::MAX as i64,
            own: Vec::new,
            blocker: None,
            mend: std::convert::identity,
        }
    }
}

/// What a problem may have besides the things that are derived from its definition.
pub struct Extras {
    /// What a screen reader calls the board, if not the title.
    pub board_name: Option<&'static str>,
    /// The names that its function has on other sites.
    pub other_names: &'static [&'static str],
    /// Finds the answer without a table.
    pub fast_answer: Option<fn(&Dungeon) -> Value>,
    /// The ways to solve it that a reader can choose from.
    pub algorithms: &'static [Algorithm],
    /// The inputs in the Examples menu.
    pub(crate) examples: &'static [Example],
    /// If it has follow-up rules: how its rooms look under them.
    pub rules: Option<fn(Rules) -> Look>,
    /// Whether it has exercises and worksheets.
    pub has_exercises: bool,
    /// Makes what is put on the timeline.
    pub tell: fn(Puzzle, Request, &Pace) -> Pending<'_, Result<Telling>>,
}

impl Extras {
    pub const NONE: Self = Self {
        board_name: None,
        other_names: &[],
        fast_answer: None,
        algorithms: &[],
        examples: &[],
        rules: None,
        has_exercises: false,
        tell: |puzzle, request, pace| Box::pin(tables::tell(puzzle, request, pace)),
    };
}
