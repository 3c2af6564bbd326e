//! What an argument may be, and the refusal of one that is not.

use std::ops::RangeInclusive;

use super::{Argument, Input};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Pos, Room, Size};
use crate::words::{num, quote};

/// A parameter of LeetCode's function.
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    /// What a learner's code must handle.
    pub leetcode: Limits,
    /// What the page takes. It is never less.
    pub page: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// A number from 0, below the number that the argument with this index has.
    Below(usize),
    List,
    Grid(Form),
    Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Rectangle,
    /// A rectangle that may also be given as `m` and `n`, and is then all 0.
    RectangleOrSize,
    /// A rectangle in which the page takes any room, walls too.
    WithWalls,
    Square,
    /// Row r has r + 1 values.
    Triangle,
}

impl Form {
    /// Whether one number gives its size.
    pub fn is_square(self) -> bool {
        matches!(self, Self::Square | Self::Triangle)
    }

    /// Whether a grid of this form has a value at this position.
    pub fn has(self, at: Pos) -> bool {
        self != Self::Triangle || at.col <= at.row
    }
}

pub struct Limits {
    /// Of a list, a text, or each side of a grid.
    pub length: RangeInclusive<i64>,
    /// For a text, the codes of its letters.
    pub values: RangeInclusive<i64>,
}

impl Parameter {
    pub const fn number(name: &'static str, low: i64, high: i64) -> Self {
        Self::single(name, Kind::Number, low, high)
    }

    pub const fn below(name: &'static str, index: usize) -> Self {
        Self::single(name, Kind::Below(index), 0, i64::MAX)
    }

    /// One that the page takes exactly as LeetCode does.
    pub const fn within(
        name: &'static str,
        kind: Kind,
        length: [i64; 2],
        values: [i64; 2],
    ) -> Self {
        let leetcode = Limits { length: length[0]..=length[1], values: values[0]..=values[1] };
        let page = Limits { length: length[0]..=length[1], values: values[0]..=values[1] };
        Self { name, kind, leetcode, page }
    }

    const fn single(name: &'static str, kind: Kind, low: i64, high: i64) -> Self {
        Self::within(name, kind, [1, 1], [low, high])
    }

    pub fn form(&self) -> Option<Form> {
        if let Kind::Grid(form) = self.kind { Some(form) } else { None }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Below(_))
    }

    /// Refuses an argument of another kind, or one past these limits. It is a part of `input`.
    pub fn check(&self, argument: &Argument, input: &Input, limits: &Limits) -> Result<()> {
        match (self.kind, argument) {
            (Kind::Number, &Argument::Number(number)) => within(self.name, number, &limits.values),
            (Kind::Below(index), &Argument::Number(number)) => {
                within(self.name, number, &(0..=input.number(index) - 1))
            }
            (Kind::List, Argument::List(values)) => self.check_list(values, limits),
            (Kind::Grid(form), Argument::Grid(rooms)) => self.check_grid(form, rooms, limits),
            (Kind::Text, Argument::Text(text)) => self.check_text(text, limits),
            (Kind::Number | Kind::Below(_), _) => Err(self.refusal("must be a whole number")),
            (Kind::List, _) => Err(self.not_a_list()),
            (Kind::Grid(_), _) => Err(self.refusal("must be a grid of whole numbers")),
            (Kind::Text, _) => Err(self.refusal("must be a text")),
        }
    }

    pub(super) fn refusal(&self, cause: impl Into<String>) -> Error {
        Error::option(self.name, cause)
    }

    pub(super) fn not_a_list(&self) -> Error {
        self.refusal("must be one list of whole numbers, such as [1,2,3]")
    }

    /// What a message calls one value of a list.
    pub fn item_name(&self, index: usize) -> String {
        format!("{}[{index}]", self.name)
    }

    pub fn check_length(&self, length: usize, limits: &Limits) -> Result<()> {
        within(&format!("The length of {}", self.name), length as i64, &limits.length)
    }

    fn check_list(&self, values: &[i64], limits: &Limits) -> Result<()> {
        self.check_length(values.len(), limits)?;
        match values.iter().position(|value| !limits.values.contains(value)) {
            Some(index) => within(&self.item_name(index), values[index], &limits.values),
            None => Ok(()),
        }
    }

    fn check_text(&self, text: &str, limits: &Limits) -> Result<()> {
        let stray = text.chars().find(|&letter| !limits.values.contains(&(letter as i64)));
        let Some(stray) = stray else { return self.check_length(text.len(), limits) };
        let first = char::from(*limits.values.start() as u8);
        let last = char::from(*limits.values.end() as u8);
        let stray = quote(&stray.to_string());
        Err(self.refusal(format!("{stray} is not a letter from {first} to {last}")))
    }

    fn check_grid(&self, form: Form, rooms: &Dungeon, limits: &Limits) -> Result<()> {
        let size = rooms.size();
        self.check_size(form, size, limits)?;
        // A dungeon has millions of rooms, and is checked at each edit.
        if form == Form::WithWalls && limits.values.contains(&Room::LIMIT) {
            return Ok(());
        }
        for at in size.positions() {
            let cause = match (rooms.room(at).gain(), form.has(at)) {
                (Some(_), false) => "this place is outside the triangle".to_owned(),
                (None, true) => "this problem has no walls".to_owned(),
                (Some(value), true) if !limits.values.contains(&value) => {
                    format!("{} is not {}", num(value), from_to(&limits.values))
                }
                _ => continue,
            };
            return Err(Error::Room { row: at.row, col: at.col, cause });
        }
        Ok(())
    }

    fn check_size(&self, form: Form, size: Size, limits: &Limits) -> Result<()> {
        let shortest = *limits.length.start();
        let longest = *limits.length.end();
        let cause = if size.rows.max(size.cols) as i64 > longest {
            format!("{size} is too large: the limit is {longest} a side")
        } else if (size.rows.min(size.cols) as i64) < shortest {
            format!("{size} is too small: the least is {shortest} a side")
        } else if form.is_square() && size.rows != size.cols {
            format!("must have as many rows as columns, not {size}")
        } else {
            return Ok(());
        };
        Err(self.refusal(cause))
    }
}

fn from_to(range: &RangeInclusive<i64>) -> String {
    format!("from {} to {}", num(*range.start()), num(*range.end()))
}

pub(super) fn within(name: &str, value: i64, range: &RangeInclusive<i64>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::option(name, format!("must be {}, not {}", from_to(range), num(value))))
}
