//! What the related problems share. Each of them is one file that fills in a [`Problem`]: its
//! statement, its input, its recurrence and its sentences. The rest is here.

mod formula;
mod input;
mod routes;
mod story;
mod tables;

pub use formula::Formula;
pub(crate) use input::Field;
pub use input::{Form, Shape, Walker};
pub(crate) use story::tell;
pub use tables::Tables;

use std::rc::Rc;

use crate::grid::{Dungeon, Pos};
use crate::listing::Listing;
use crate::trace::{Cell, Floor, Look, Value};
use crate::work::finish;

pub struct Problem {
    /// Its name in attributes, links and the API.
    pub id: &'static str,
    pub title: &'static str,
    pub leetcode: u32,
    /// The name of the function on LeetCode.
    pub function: &'static str,
    pub statement: &'static str,
    /// What the answer is called.
    pub result: &'static str,
    pub shape: Shape,
    /// The first input, as LeetCode prints it.
    pub example: &'static str,
    pub look: Look,
    /// The answers to “What is the state, and which way does the table fill?”.
    pub choices: [Choice; 3],
    pub solution: Method,
    /// Its well-known mistake.
    pub mistake: Method,
    /// A small input that the mistake gets wrong.
    pub counterexample: &'static str,
    pub listings: &'static [Listing],
}

impl Problem {
    pub fn floor(&self, rooms: Rc<Dungeon>) -> Floor {
        Floor { margin: self.shape.margin(), ..Floor::new(rooms, self.look) }
    }

    /// Fills the tables at once. The rooms must have passed [`Shape::check`].
    pub fn tables(&self, method: Method, rooms: Dungeon) -> Tables {
        finish(async |pace| Tables::fill(self.shape, method, Rc::new(rooms), pace).await)
    }

    pub fn answer(&self, rooms: Dungeon) -> Value {
        self.tables(self.solution, rooms).answer()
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

#[derive(Clone, Copy, serde::Serialize)]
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

/// One way to fill the tables, right or wrong.
#[derive(Clone, Copy)]
pub struct Method {
    pub title: &'static str,
    /// The idea, told before the first step.
    pub summary: &'static str,
    /// What a cell holds, in a few words.
    pub meaning: &'static str,
    pub layout: Layout,
    /// The recurrence. `None` leaves the cell out.
    pub formula: fn(&Tables, Cell) -> Option<Formula>,
    /// What the step that writes this value says.
    pub sentence: fn(&Tables, Cell, Value) -> String,
    /// How the answer is read from the finished tables, and that in words.
    pub answer: (fn(&Tables) -> Formula, &'static str),
}

/// The indices of the state, and the order in which the cells are filled.
#[derive(Clone, Copy)]
pub enum Layout {
    /// One table on the input, from the top left.
    Forward,
    /// One table on the input, from the bottom right.
    Backward,
    /// Several tables on the input, one after another.
    Layers(Layers),
    /// Layers whose two indices are the columns of two walkers. They are drawn beside the input.
    /// The function gives a walker's row from the layer and his column.
    TwoWalkers(Layers, fn(usize, usize) -> usize),
}

#[derive(Clone, Copy)]
pub struct Layers {
    pub count: fn(&Tables) -> usize,
    /// A few words for one layer, such as “after 2 moves”.
    pub name: fn(usize) -> String,
}

impl Layout {
    pub fn is_beside_input(self) -> bool {
        matches!(self, Self::TwoWalkers(..))
    }

    /// The rooms of the input that a cell stands for: one for each walker.
    pub fn rooms(self, Cell { layer, at }: Cell) -> Vec<Pos> {
        match self {
            Self::TwoWalkers(_, row) => {
                [at.row, at.col].map(|col| Pos::new(row(layer, col), col)).into()
            }
            _ => vec![at],
        }
    }
}

/// What a problem's file usually needs.
pub(super) mod prelude {
    pub(in crate::problems) use super::{
        Choice, Form, Formula, Layers, Layout, Method, Problem, Shape, Tables, Walker,
    };
    pub(in crate::problems) use crate::grid::Pos;
    pub(in crate::problems) use crate::listing::listings;
    pub(in crate::problems) use crate::trace::{Cell, Hue, Icon, Labels, Look, Value};
    pub(in crate::problems) use crate::words::{count, num};
}
