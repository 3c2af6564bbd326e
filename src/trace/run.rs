//! What every algorithm offers once it has run.

use std::rc::Rc;

use serde::Serialize;

use super::TraceStep;
use crate::grid::{Direction, Pos};
use crate::problems::dungeon::solve::{Route, Truth, Walk};
use crate::problems::dungeon::{Dungeon, Need, Rules};
use crate::words::{num, percent};

/// What an algorithm is given.
#[derive(Clone)]
pub(crate) struct Setup {
    pub dungeon: Rc<Dungeon>,
    pub rules: Rules,
}

impl Setup {
    /// The run's route, walked from the run's answer.
    pub fn walk(&self, run: &dyn Run) -> Option<Walk> {
        let route = Some(run.route()).filter(|route| !route.0.is_empty())?;
        Some(Walk::new(&self.dungeon, self.rules, route, run.answer()?))
    }
}

/// What is written in a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Infinite,
    /// Nothing reaches this room.
    Unreached,
    Chance(f64),
}

impl Value {
    pub fn reached(number: Option<i64>) -> Self {
        number.map_or(Self::Unreached, Self::Number)
    }

    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Number(number) => num(number),
            Self::Infinite => "∞".to_owned(),
            Self::Unreached => "–".to_owned(),
            Self::Chance(chance) => percent(chance),
        }
    }
}

impl From<Need> for Value {
    #[inline]
    fn from(need: Need) -> Self {
        need.health().map_or(Self::Infinite, Self::Number)
    }
}

/// The [`Table::meaning`] of a table of needs.
pub(crate) const NEEDS: &str = "needed to enter";

/// The marks on the rooms after `done` steps. Each call is cheap, so that drawing asks only about
/// the rooms on screen.
pub(crate) trait Table {
    fn value(&self, at: Pos, done: usize) -> Option<Value>;

    /// What the figures are, in a few words.
    fn meaning(&self) -> &'static str {
        NEEDS
    }

    /// The words under one room's figure.
    fn caption(&self, _at: Pos, _done: usize) -> String {
        self.meaning().to_owned()
    }

    /// The door that a filled room points to.
    fn arrow(&self, _at: Pos, _done: usize) -> Option<Direction> {
        None
    }

    /// Whether the algorithm no longer holds this room's figure.
    fn is_forgotten(&self, _at: Pos, _done: usize) -> bool {
        false
    }

    /// What the algorithm reads outside the grid, if it does.
    fn border(&self) -> Option<Need> {
        None
    }
}

pub(crate) trait Run: Table {
    /// The number of steps.
    fn len(&self) -> usize;

    fn moment(&self, index: usize) -> TraceStep;

    /// The step that wrote what the room shows after `done` steps.
    fn writer(&self, at: Pos, done: usize) -> Option<usize>;

    fn cost(&self, done: usize) -> Cost;

    fn answer(&self) -> Option<i64>;

    /// The route that goes with the answer; empty if there is none.
    fn route(&self) -> Route {
        Route::default()
    }

    /// The finished table, where the figures are just its needs. It is quicker to read in bulk.
    fn needs(&self) -> Option<&[Need]> {
        None
    }

    /// The algorithm's own data structure, where it has one besides the table.
    fn aside(&self, _done: usize) -> Option<Aside> {
        None
    }

    /// For a mistake whose answer is wrong: the step to blame.
    fn fault(&self, _truth: &Truth) -> Option<Blame> {
        None
    }
}

pub(crate) struct Cost {
    /// How often a room's value has been used.
    pub rooms_read: usize,
    /// How many numbers are held besides the dungeon.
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

/// The step at which a mistake goes wrong, retold with hindsight.
pub(crate) struct Blame {
    pub index: usize,
    pub moment: TraceStep,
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
    pub role: super::Role,
}

/// Everything that a board shows at one step.
pub(crate) struct BoardState<'a> {
    pub sheet: &'a dyn Table,
    /// The steps of the sheet that have been taken.
    pub done: usize,
    pub moment: TraceStep,
    /// The knight's walk, and how many of its stops he has made.
    pub walk: Option<(&'a Walk, usize)>,
}

impl<'a> BoardState<'a> {
    /// A sheet with nothing happening on it.
    pub fn still(sheet: &'a dyn Table, done: usize) -> Self {
        Self { sheet, done, moment: TraceStep::default(), walk: None }
    }
}
