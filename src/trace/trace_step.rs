//! A step with everything that the page shows of it.

use serde::Serialize;

use super::{Reading, Step, StepKind, Value};
use crate::grid::{Direction, Pos, Size};
use crate::words::num;

/// Where a piece of an equation came from, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Plain,
    Chosen,
    Other,
    Demon,
    Orb,
    /// The 1 in `max(1, …)`, when it acts.
    Clamp,
    Result,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Term {
    pub role: Role,
    pub text: String,
}

/// A look from the step's room through one of its doors, perhaps out of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Read {
    pub door: Direction,
    pub figure: Value,
    pub chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrailKind {
    /// The route that the step is about.
    Current,
    /// The best route, beside a worse one.
    Best,
    /// A route that loses.
    Loser,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trail {
    pub kind: TrailKind,
    pub rooms: Vec<Pos>,
    /// What the board's key calls it; empty to leave it out.
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TraceStep {
    pub kind: StepKind,
    pub heading: String,
    pub equation: Vec<Term>,
    pub text: String,
    /// A few words for something not to be missed.
    pub flag: Option<&'static str>,
    /// The marker of the listing's current line.
    pub line: &'static str,
    pub room: Option<Pos>,
    pub reads: Vec<Read>,
    pub trails: Vec<Trail>,
}

impl TraceStep {
    pub fn note(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), line: "answer", ..Self::default() }
    }

    /// A step that writes `value` in the room `at`.
    pub fn fill(size: Size, at: Pos, value: Option<i64>, reads: Vec<Read>, text: String) -> Self {
        let reading = |read: &Read| {
            let Pos { row, col } = size.neighbour(at, read.door)?;
            Some(Reading { row, col, value: read.figure.number(), chosen: read.chosen })
        };
        let readings = reads.iter().filter_map(reading).collect();
        let kind = StepKind::Fill { row: at.row, col: at.col, value, reads: readings };
        Self { kind, line: "fill", reads, ..Self::in_room(at, text) }
    }

    pub fn in_room(at: Pos, text: String) -> Self {
        Self { room: Some(at), ..Self::note(format!("Room {at}"), text) }
    }

    pub fn into_step(self) -> Step {
        Step { kind: self.kind, text: self.text }
    }

    /// Adds a piece to the equation.
    pub fn term(&mut self, role: Role, text: impl Into<String>) -> &mut Self {
        self.equation.push(Term { role, text: text.into() });
        self
    }

    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.term(Role::Plain, text)
    }

    /// Adds what was read, as a list.
    pub fn read_terms(&mut self, separator: &str) -> &mut Self {
        for (index, read) in self.reads.clone().into_iter().enumerate() {
            if index > 0 {
                self.plain(separator);
            }
            self.term(if read.chosen { Role::Chosen } else { Role::Other }, read.figure.text());
        }
        self
    }

    /// Adds a room's `gain` to the equation or, with `sign` −1, subtracts it.
    pub fn room_term(&mut self, gain: i64, sign: i64) -> &mut Self {
        let role = match gain {
            ..0 => Role::Demon,
            0 => Role::Other,
            1.. => Role::Orb,
        };
        let adds = if gain == 0 { sign > 0 } else { gain * sign > 0 };
        self.plain(if adds { " + " } else { " − " }).term(role, num(gain.abs()))
    }

    pub fn equals(&mut self, result: String) -> &mut Self {
        self.plain(" = ").term(Role::Result, result)
    }

    /// Adds a sentence to the text.
    pub fn say(&mut self, sentence: &str) -> &mut Self {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(sentence);
        self
    }

    pub fn trail(&mut self, kind: TrailKind, rooms: Vec<Pos>, label: String) -> &mut Self {
        self.trails.push(Trail { kind, rooms, label });
        self
    }
}
