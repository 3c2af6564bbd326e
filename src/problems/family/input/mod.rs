//! The shapes of input, and their limits.
//!
//! Every input is kept as rooms, so that editing, undo and drawing need no special cases.

mod fields;
mod several;
mod text;

pub(crate) use fields::Field;

use crate::error::{Error, Result};
use crate::grid::{Dungeon, Pos, Room, Size, parse_room};
use crate::words::{num, quote};

#[derive(Clone, Copy)]
pub enum Shape {
    /// An array of rows, with the name of its parameter, its longest side, and its lowest and
    /// highest value.
    Rows { name: &'static str, form: Form, side: i64, values: (i64, i64) },
    /// Only numbers: the board's size, the number of moves, and the row and column to start from.
    /// With four names the board is square. `ring` adds squares around it, for walks that leave.
    Numbers { names: &'static [&'static str], side: i64, moves: i64, ring: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Rectangle,
    /// A rectangle that may also be given as `m` and `n`, and is then all 0.
    RectangleOrSize,
    Square,
    /// Row r has r + 1 values. The rest of the square is walls.
    Triangle,
}

/// Where a walk starts on the rooms, and how many moves it makes.
#[derive(Clone, Copy)]
pub struct Walker {
    pub start: Pos,
    pub moves: usize,
}

impl Walker {
    pub(super) fn find(rooms: &Dungeon) -> Self {
        let walker = |start| {
            let moves = usize::try_from(rooms.room(start).gain()? - 1).ok()?;
            Some(Self { start, moves })
        };
        rooms.size().positions().find_map(walker).unwrap_or(Self { start: Pos::START, moves: 0 })
    }

    /// The value of a room in the ring. The start holds 1 + the moves, and other rooms hold 0.
    pub const OUTSIDE: i64 = -1;
}

fn build(rows: i64, cols: i64, value: impl Fn(Pos) -> Option<i64>) -> Dungeon {
    let size = Size { rows: rows as usize, cols: cols as usize };
    Dungeon::new(
        size,
        size.positions().map(|at| value(at).map_or(Room::WALL, Room::clamped)).collect(),
    )
}

fn within(name: &str, value: i64, (low, high): (i64, i64)) -> Result<i64> {
    let refuse = || {
        Error::option(
            name,
            format!("must be from {} to {}, not {}", num(low), num(high), num(value)),
        )
    };
    (low..=high).contains(&value).then_some(value).ok_or_else(refuse)
}

fn whole(name: &str, text: &str) -> Result<i64> {
    // A number that no room can hold is still whole, and `within` gives its range.
    let number = text.trim().parse().ok().or_else(|| parse_room(text).ok()?.gain());
    number.ok_or_else(|| {
        let is_huge = parse_room(text) == Err(Room::past_limit(&quote(text.trim())));
        let cause = if is_huge { "is far out of range" } else { "is not a whole number" };
        Error::option(name, format!("{} {cause}", quote(text)))
    })
}

impl Shape {
    /// The names of LeetCode's parameters.
    pub fn names(&self) -> &[&'static str] {
        match self {
            Self::Rows { name, .. } => std::slice::from_ref(name),
            Self::Numbers { names, .. } => names,
        }
    }

    /// Each list of parameters that an input may have.
    pub fn forms(&self) -> Vec<&[&'static str]> {
        let takes_size = matches!(self, Self::Rows { form: Form::RectangleOrSize, .. });
        [self.names()].into_iter().chain(takes_size.then_some(&["m", "n"][..])).collect()
    }

    /// Refuses rooms that are not an input of this shape.
    pub fn check(self, rooms: &Dungeon) -> Result<()> {
        let Self::Rows { name, form, side, values: (low, high) } = self else {
            let made = self.with_numbers(&self.numbers(rooms), None);
            let refuse = || {
                Error::option("input", format!("must be the numbers {}", self.names().join(", ")))
            };
            return made.is_ok_and(|it| it == *rooms).then_some(()).ok_or_else(refuse);
        };
        let size = rooms.size();
        if size.rows.max(size.cols) as i64 > side {
            return Err(Error::option(
                name,
                format!("{size} is too large: the limit is {side} a side"),
            ));
        }
        if size.rows != size.cols && matches!(form, Form::Square | Form::Triangle) {
            return Err(Error::option(
                name,
                format!("must have as many rows as columns, not {size}"),
            ));
        }
        for at @ Pos { row, col } in size.positions() {
            let cause = match (rooms.room(at).gain(), form == Form::Triangle && col > row) {
                (Some(_), true) => "this place is outside the triangle".to_owned(),
                (None, false) => "this problem has no walls".to_owned(),
                (Some(value), _) if !(low..=high).contains(&value) => {
                    format!("{} is not from {} to {}", num(value), num(low), num(high))
                }
                _ => continue,
            };
            return Err(Error::Room { row, col, cause });
        }
        Ok(())
    }

    /// How many rooms of the ring come before row 0 and column 0.
    pub fn margin(self) -> usize {
        usize::from(matches!(self, Self::Numbers { ring: true, .. }))
    }

    /// A room's position in words, counted as LeetCode counts it.
    pub(super) fn place(self, at: Pos) -> String {
        let [row, col] = [at.row, at.col].map(|it| num(it as i64 - self.margin() as i64));
        format!("Cell ({row},\u{a0}{col})")
    }
}
