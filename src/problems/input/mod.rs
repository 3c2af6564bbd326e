//! The arguments of a problem's function: what they may be, and reading and writing them.

mod fields;
mod parameter;
mod puzzle;
mod reading;
mod several;
mod text;

pub use fields::Field;
pub use parameter::{Form, Kind, Limits, Parameter};
pub use puzzle::Puzzle;
pub use reading::{Found, read, read_first, read_now};

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::grid::{Dungeon, Format, Size, write};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    Number(i64),
    List(Vec<i64>),
    /// A triangle is kept as a square whose upper right is walls.
    Grid(#[serde(with = "as_rows")] Rc<Dungeon>),
    Text(String),
}

impl Argument {
    /// A grid, or a triangle.
    pub fn from_rows(rows: Vec<Vec<i32>>) -> Result<Self> {
        let is_triangle = rows.iter().zip(1..).all(|(row, length)| row.len() == length);
        let width = if is_triangle { rows.len() } else { 0 };
        let padded = rows.into_iter().map(|row| {
            let walls = std::iter::repeat_n(None, width.saturating_sub(row.len()));
            row.into_iter().map(Some).chain(walls)
        });
        Dungeon::from_rows(padded).map(Self::from)
    }

    /// How large it is: the count of its values, or the size of a number.
    pub fn weight(&self) -> usize {
        match self {
            Self::Number(number) => number.unsigned_abs() as usize,
            Self::List(values) => values.len(),
            Self::Grid(rooms) => rooms.size().count(),
            Self::Text(text) => text.len(),
        }
    }

    /// How the board shows a grid or a list.
    fn rooms(&self) -> Option<Rc<Dungeon>> {
        match self {
            Self::Grid(rooms) => Some(Rc::clone(rooms)),
            Self::List(values) if !values.is_empty() => {
                let size = Size { rows: 1, cols: values.len() };
                Some(Rc::new(Dungeon::build(size, |at| Some(values[at.col]))))
            }
            _ => None,
        }
    }

    /// As LeetCode prints it, which leaves out walls. A text has only letters, so it needs no
    /// escapes.
    pub fn json(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::List(values) => json_list(values.iter().map(i64::to_string)),
            Self::Grid(rooms) => {
                write(rooms, Format::Array).replace(",null", "").replace("null,", "")
            }
            Self::Text(text) => format!("\"{text}\""),
        }
    }
}

impl From<Dungeon> for Argument {
    fn from(rooms: Dungeon) -> Self {
        Self::Grid(Rc::new(rooms))
    }
}

fn json_list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

/// The arguments of one call, in LeetCode's order. A [`Puzzle`] has one that was checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub arguments: Vec<Argument>,
}

impl Input {
    /// The argument with this index, or 0 if that is not a number.
    pub fn number(&self, index: usize) -> i64 {
        match self.arguments.get(index) {
            Some(&Argument::Number(number)) => number,
            _ => 0,
        }
    }

    /// The argument with this index, or nothing if that is not a list.
    pub fn list(&self, index: usize) -> &[i64] {
        match self.arguments.get(index) {
            Some(Argument::List(values)) => values,
            _ => &[],
        }
    }

    /// The same for a text. It has only ASCII letters.
    pub fn letters(&self, index: usize) -> &[u8] {
        match self.arguments.get(index) {
            Some(Argument::Text(text)) => text.as_bytes(),
            _ => &[],
        }
    }

    /// The only argument, if it is a grid.
    pub fn grid(&self) -> Option<&Dungeon> {
        match &self.arguments[..] {
            [Argument::Grid(rooms)] => Some(rooms),
            _ => None,
        }
    }

    /// The only argument as rooms, if it is a grid or a list.
    pub fn rooms(&self) -> Option<Rc<Dungeon>> {
        match &self.arguments[..] {
            [argument] => argument.rooms(),
            _ => None,
        }
    }

    /// This input with one argument replaced.
    pub fn with(&self, index: usize, argument: Argument) -> Self {
        let mut changed = self.clone();
        changed.arguments[index] = argument;
        changed
    }

    pub fn weight(&self) -> usize {
        self.arguments.iter().map(Argument::weight).sum()
    }

    /// The list of arguments, as JSON.
    pub fn json(&self) -> String {
        json_list(self.arguments.iter().map(Argument::json))
    }
}

impl From<Vec<i64>> for Input {
    fn from(values: Vec<i64>) -> Self {
        Self { arguments: vec![Argument::List(values)] }
    }
}

impl From<Dungeon> for Input {
    fn from(rooms: Dungeon) -> Self {
        Self { arguments: vec![rooms.into()] }
    }
}

/// Rooms are read through their constructor, which checks the limits.
mod as_rows {
    use std::rc::Rc;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::grid::Dungeon;

    pub fn serialize<S: Serializer>(rooms: &Dungeon, serializer: S) -> Result<S::Ok, S::Error> {
        rooms.to_rows().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rc<Dungeon>, D::Error> {
        let rows = Vec::<Vec<Option<i32>>>::deserialize(from)?;
        Dungeon::from_rows(rows).map(Rc::new).map_err(D::Error::custom)
    }
}
