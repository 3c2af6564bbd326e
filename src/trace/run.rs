//! What every algorithm offers once it has run.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{CallList, Cell, Role, TraceStep, Value};
use crate::grid::{Direction, Pos};
use crate::words::num;

/// How a value in someone's own table compares with the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Right,
    Wrong,
}

/// One of the tables that a run fills one after another.
pub(crate) struct Layer {
    /// A few words, such as “after 2 moves”.
    pub name: String,
    /// The steps that fill it.
    pub steps: Range<usize>,
}

/// What is written on the rooms after `done` steps. Each call is cheap, so that drawing asks only
/// about the rooms on screen.
pub(crate) trait Table {
    fn value(&self, at: Pos, done: usize) -> Option<Value>;

    /// What the values are, in a few words.
    fn meaning(&self) -> &str;

    /// A few words under one room's value, if there is more to say of it than the meaning.
    fn caption(&self, _at: Pos, _done: usize) -> String {
        String::new()
    }

    /// The layer that the values are from, after `done` steps.
    fn layer_at(&self, _done: usize) -> usize {
        0
    }

    /// `None` past the last layer, and for a table that is not made of layers.
    fn layer(&self, _index: usize) -> Option<Layer> {
        None
    }

    /// One layer by itself, for a run that goes back and forth between its layers.
    fn one_layer(&self, _index: usize) -> Option<&dyn Table> {
        None
    }

    fn mark(&self, _at: Pos, _done: usize) -> Option<Mark> {
        None
    }

    /// The door that a filled room points to.
    fn arrow(&self, _at: Pos, _done: usize) -> Option<Direction> {
        None
    }

    /// Whether this room's value is old: the algorithm has dropped it, or is about to replace it.
    fn is_old(&self, _at: Pos, _done: usize) -> bool {
        false
    }

    /// What the algorithm reads outside the grid next to this room, if it reads there.
    fn border(&self, _at: Pos) -> Option<Value> {
        None
    }
}

impl dyn Table + '_ {
    /// A table, and the number of steps at which it shows a layer as that stands after `done` steps.
    /// `None` while nothing is written in the layer.
    pub fn layer_after(&self, layer: usize, done: usize) -> Option<(&dyn Table, usize)> {
        let Some(Layer { steps, .. }) = self.layer(layer) else { return Some((self, done)) };
        let done = Some(done.min(steps.end)).filter(|&done| done > steps.start)?;
        Some((self.one_layer(layer).unwrap_or(self), done))
    }

    /// What a cell of any layer holds after `done` steps.
    pub fn cell_value(&self, cell: Cell, done: usize) -> Option<Value> {
        let (table, done) = self.layer_after(cell.layer, done)?;
        table.value(cell.at, done)
    }
}

/// A table with nothing written in it.
pub(crate) struct Blank;

impl Table for Blank {
    fn value(&self, _: Pos, _: usize) -> Option<Value> {
        None
    }

    fn meaning(&self) -> &'static str {
        ""
    }
}

pub(crate) trait Run: Table {
    /// The number of steps.
    fn len(&self) -> usize;

    fn step(&self, index: usize) -> TraceStep;

    /// The step that wrote what the room shows after `done` steps.
    fn writer(&self, at: Pos, done: usize) -> Option<usize>;

    /// Why a room shows what it does after `done` steps.
    fn explain(&self, at: Pos, done: usize) -> Option<TraceStep> {
        self.writer(at, done).map(|index| self.step(index))
    }

    fn cost(&self, done: usize) -> Cost;

    /// A value of the finished table. A run that holds that table can read it faster.
    fn final_value(&self, at: Pos) -> Option<Value> {
        self.value(at, self.len())
    }

    /// The algorithm's own data structure, where it has one besides the table.
    fn aside(&self, _done: usize) -> Option<Aside> {
        None
    }

    /// The same as step `index` finds it, for the reader who is asked what that step writes.
    fn aside_before(&self, _index: usize) -> Option<Aside> {
        None
    }

    /// The calls of a recursion. Their times are the indices of steps.
    fn calls(&self) -> Option<&dyn CallList> {
        None
    }

    /// Whether this step begins a new table, so that the one on the board is of no use to it.
    fn starts_afresh(&self, _index: usize) -> bool {
        false
    }
}

pub(crate) struct Cost {
    /// How often a room's value has been used.
    pub rooms_read: usize,
    /// How many numbers are held besides the input.
    pub memory: usize,
    /// Counters of the algorithm's own.
    pub more: Vec<(&'static str, String)>,
}

impl Cost {
    pub fn new(rooms_read: usize, memory: usize) -> Self {
        Self { rooms_read, memory, more: Vec::new() }
    }

    pub fn and(mut self, label: &'static str, amount: usize) -> Self {
        self.more.push((label, num(amount as i64)));
        self
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Aside {
    /// Boxes side by side.
    Array { title: String, slots: Vec<Slot> },
    /// Boxes on top of each other, the top one first.
    Stack { title: String, slots: Vec<Slot> },
    /// A stretch of a line. The positions run from 0 to 1.
    Range { title: String, from: f64, to: f64, probe: f64, labels: [String; 3] },
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Slot {
    pub text: String,
    pub caption: String,
    pub role: Role,
}
