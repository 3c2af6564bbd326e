//! What a problem is made of. The board, the sentences and the judge are all derived from it.

use serde::Serialize;

use super::dungeon::algorithms::Algorithm;
use super::dungeon::story::{Request, Telling};
use super::dungeon::{Example, Rules};
use super::input::{Input, Parameter, Puzzle};
use super::tables::{self, Tables};
use crate::error::Result;
use crate::grid::{Dungeon, Grid, Pos, Size};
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
    /// The input that the page opens on, as LeetCode prints it.
    pub example: &'static str,
    /// What the recurrence is called in a call tree.
    pub call: &'static str,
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
    pub kind: AnswerKind,
    /// What it is when nothing reaches the cells that hold it.
    pub without_route: Value,
    /// Whether infinity in those cells also means that nothing reaches them.
    pub is_infinity_no_route: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerKind {
    Whole,
    Chance,
    /// True or false.
    Bool,
}

impl Answer {
    pub const fn whole(name: &'static str) -> Self {
        Self {
            name,
            kind: AnswerKind::Whole,
            without_route: Value::Number(0),
            is_infinity_no_route: false,
        }
    }

    pub const fn chance(name: &'static str) -> Self {
        Self { kind: AnswerKind::Chance, ..Self::whole(name) }
    }

    pub const fn truth(name: &'static str) -> Self {
        Self { kind: AnswerKind::Bool, without_route: Value::Bool(false), ..Self::whole(name) }
    }

    pub fn is_chance(&self) -> bool {
        self.kind == AnswerKind::Chance
    }

    pub fn is_bool(&self) -> bool {
        self.kind == AnswerKind::Bool
    }

    /// Whether this value, read from the tables, is the answer itself.
    pub fn is_reached(&self, found: Value) -> bool {
        found != Value::Unreached && !(found == Value::Infinite && self.is_infinity_no_route)
    }
}

/// Where the rooms of the board come from.
#[derive(Clone, Copy)]
pub enum FloorPlan {
    /// The first argument, a grid or a list. It can be edited on the board.
    FirstArgument,
    Drawn(Drawing),
}

/// A picture of an input, with one room for each cell of a table.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub size: fn(&Input) -> Size,
    pub rooms: fn(&Input, Size) -> Dungeon,
    /// The rows and columns that come before those numbered 0.
    pub margin: usize,
    /// Whether it always has one row, so that a cell has one index.
    pub is_one_row: bool,
    /// The names of the rows and of the columns. An axis with none is numbered.
    pub names: fn(&Input) -> [Vec<String>; 2],
    /// What the rows and the columns stand for.
    pub axes: &'static str,
}

impl Drawing {
    pub const fn new(size: fn(&Input) -> Size, rooms: fn(&Input, Size) -> Dungeon) -> Self {
        Self { size, rooms, margin: 0, is_one_row: false, names: |_| Default::default(), axes: "" }
    }
}

impl FloorPlan {
    pub fn margin(self) -> usize {
        match self {
            Self::FirstArgument => 0,
            Self::Drawn(drawing) => drawing.margin,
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

/// How the cells that lead to the answer are told, where they are no route through rooms.
#[derive(Clone, Copy)]
pub struct Retrace {
    pub title: &'static str,
    /// Tells the move from a cell to the one that it picks. The last cell picks none.
    pub link: fn(&Tables, Cell, Option<Cell>) -> Link,
    /// The last sentence, from the pieces in the order of the walk.
    pub result: fn(Vec<String>) -> String,
}

pub struct Link {
    pub sentence: String,
    /// What this move adds to the result, in a word or two.
    pub piece: Option<String>,
}

impl Link {
    pub fn adding(piece: impl Into<String>, sentence: String) -> Self {
        Self { sentence, piece: Some(piece.into()) }
    }

    pub fn saying(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), piece: None }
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
    /// The solution's table, by plain loops, where millions of cells or reads make the expression
    /// too slow. True is 1. A test compares the two.
    pub fast_table: Option<fn(&Input, Size) -> Grid<i16>>,
    /// Refuses an input that breaks a rule of the statement.
    pub check: fn(&Input) -> Result<()>,
    pub retrace: Option<Retrace>,
    /// The ways to solve it that a reader can choose from.
    pub algorithms: &'static [Algorithm],
    /// The inputs in the Examples menu.
    pub(crate) examples: &'static [Example],
    /// If it has follow-up rules: how its rooms look under them.
    pub rules: Option<fn(Rules) -> Look>,
    /// Whether it has worksheets, and exercises besides Fill the table.
    pub has_exercises: bool,
    /// Makes what is put on the timeline.
    pub tell: fn(Puzzle, Request, &Pace) -> Pending<'_, Result<Telling>>,
}

impl Extras {
    pub const NONE: Self = Self {
        board_name: None,
        other_names: &[],
        fast_answer: None,
        fast_table: None,
        check: |_| Ok(()),
        retrace: None,
        algorithms: &[],
        examples: &[],
        rules: None,
        has_exercises: false,
        tell: |puzzle, request, pace| Box::pin(tables::tell(puzzle, request, pace)),
    };
}
