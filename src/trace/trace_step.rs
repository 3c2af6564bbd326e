//! One step, with everything that the page shows of it.

use serde::{Deserialize, Serialize};

use super::{Equation, Expr, Fork, Reading, Step, StepKind, Table, Term, Value};
use crate::grid::{Direction, Pos};

/// A cell of a table. A table with two indices has only layer 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub layer: usize,
    pub at: Pos,
}

impl Cell {
    /// The cell this many rows down and columns to the right. It may be outside the table.
    #[inline]
    pub fn moved(self, down: isize, right: isize) -> Self {
        let Pos { row, col } = self.at;
        Self { at: Pos::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right)), ..self }
    }

    /// The same place in the layer before.
    #[inline]
    pub fn earlier(self) -> Self {
        Self { layer: self.layer.wrapping_sub(1), ..self }
    }
}

impl From<Pos> for Cell {
    fn from(at: Pos) -> Self {
        Self { layer: 0, at }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Cell(Cell),
    /// Outside the grid, on this side of the step's cell.
    Outside(Direction),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub place: Place,
    pub value: Value,
    /// Whether the result is built on this value.
    pub chosen: bool,
    /// Where the value comes from, if the board shows another in that place.
    pub note: String,
}

impl Read {
    pub fn new(cell: impl Into<Cell>, value: Value, chosen: bool) -> Self {
        Self { place: Place::Cell(cell.into()), value, chosen, note: String::new() }
    }

    pub fn cell(&self) -> Option<Cell> {
        match self.place {
            Place::Cell(cell) => Some(cell),
            Place::Outside(_) => None,
        }
    }

    pub fn room(&self) -> Option<Pos> {
        self.cell().map(|cell| cell.at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrailKind {
    /// The route that the step is about.
    Current,
    Best,
    /// A route that loses.
    Loser,
}

/// A route that is drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    pub kind: TrailKind,
    pub rooms: Vec<Pos>,
    /// What the board's key calls it; empty to leave it out.
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TraceStep {
    /// The cell that the step is about.
    pub cell: Option<Cell>,
    /// What it writes there.
    pub written: Option<Value>,
    /// Whether the reader is asked what the cell will hold.
    pub is_question: bool,
    pub reads: Vec<Read>,
    /// Whether it reads the cells that a route comes from, and not those that it goes on to.
    pub reads_behind: bool,
    pub equation: Option<Equation>,
    pub trails: Vec<Trail>,
    /// The rooms of the input that the cell stands for, where the table is not on the input.
    pub walkers: Vec<Pos>,
    /// Two routes to show side by side, in place of the table.
    pub fork: Option<Box<Fork>>,
    /// What the public API calls a step that writes nothing.
    #[serde(skip)]
    pub kind: StepKind,
    pub heading: String,
    pub text: String,
    /// A few words for something not to be missed.
    #[serde(skip)]
    pub flag: Option<&'static str>,
    /// The marker of the listing's current line.
    #[serde(skip)]
    pub line: &'static str,
}

impl TraceStep {
    /// A step that only says something.
    pub fn note(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), line: "answer", ..Self::default() }
    }

    /// A step about a cell, with nothing to say yet.
    pub fn about(cell: impl Into<Cell>) -> Self {
        let cell = cell.into();
        Self { cell: Some(cell), ..Self::note(format!("Room {}", cell.at), "") }
    }

    /// A step that works out `expr` from `reads`, and writes `value`.
    pub fn write(cell: impl Into<Cell>, value: Value, reads: Vec<Read>, expr: Expr) -> Self {
        let step = Self { written: Some(value), reads, line: "fill", ..Self::about(cell) };
        step.with_equation("", expr, value)
    }

    pub fn with_equation(self, name: &str, expr: Expr, result: Value) -> Self {
        Self { equation: Some(Equation { name: name.to_owned(), expr, result }), ..self }
    }

    /// Adds a sentence.
    pub fn say(mut self, sentence: impl AsRef<str>) -> Self {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(sentence.as_ref());
        self
    }

    pub fn flagged(self, flag: &'static str) -> Self {
        Self { flag: Some(flag), ..self }
    }

    pub fn with_trail(mut self, kind: TrailKind, rooms: impl IntoIterator<Item = Pos>) -> Self {
        self.trails.push(Trail { kind, rooms: rooms.into_iter().collect(), label: String::new() });
        self
    }

    /// Gives a note to each read that the table no longer shows after `done` steps.
    pub(crate) fn noting_old_reads(mut self, table: &dyn Table, done: usize) -> Self {
        for read in self.reads.iter_mut().filter(|read| read.note.is_empty()) {
            if read.cell().is_some_and(|cell| table.cell_value(cell, done) != Some(read.value)) {
                "at that step".clone_into(&mut read.note);
            }
        }
        self
    }

    /// This step as a question: its cell and what it reads, with no sign of what it chooses or
    /// writes. `None` if it writes nothing.
    pub fn into_question(self) -> Option<Self> {
        let Self { cell, written, reads, walkers, heading, line, .. } = self;
        let reads = reads.into_iter().map(|read| Read { chosen: false, ..read }).collect();
        let text = "Which value belongs in place of the “?” on the board? Work it out, then check.";
        let step = Self { cell, reads, walkers, line, ..Self::note(heading, text) };
        written.map(|_| Self { is_question: true, ..step.flagged("Your turn") })
    }

    pub fn room(&self) -> Option<Pos> {
        self.cell.map(|cell| cell.at)
    }

    pub fn terms(&self) -> Vec<Term> {
        self.equation.as_ref().map(|equation| equation.terms(&self.reads)).unwrap_or_default()
    }
}

impl From<TraceStep> for Step {
    fn from(step: TraceStep) -> Self {
        let (Some(Pos { row, col }), Some(value)) = (step.room(), step.written) else {
            return Self { kind: step.kind, text: step.text };
        };
        let reading = |read: &Read| {
            let Pos { row, col } = read.cell()?.at;
            Some(Reading { row, col, value: read.value.number(), chosen: read.chosen })
        };
        let reads = step.reads.iter().filter_map(reading).collect();
        Self { kind: StepKind::Fill { row, col, value: value.number(), reads }, text: step.text }
    }
}
