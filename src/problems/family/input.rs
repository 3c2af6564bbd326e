//! The forms of input: reading them as LeetCode prints them, checking them, and writing them.
//!
//! Every input is kept as rooms, so that editing, undo and drawing need no special cases.

use serde::Serialize;

use crate::error::{Error, Result};
use crate::grid::{Format, Parsed, Pos, Room, Rooms, Size, parse, parse_room, write};
use crate::words::{count, num, quote};

/// No input within the limits needs a longer text.
const LONGEST_TEXT: usize = 8 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// An array of rows, with the name of its parameter, its longest side, and its lowest and
    /// highest value.
    Rows { name: &'static str, form: Form, side: i64, values: (i64, i64) },
    /// Only numbers: the board's size, the number of moves, and the row and column to start from.
    /// With four names the board is square. `ring` adds squares around it, for walks that leave.
    Numbers { names: &'static [&'static str], side: i64, moves: i64, ring: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Rectangle,
    /// A rectangle that may also be given as `m` and `n`, and is then all 0.
    RectangleOrSize,
    Square,
    /// Row r has r + 1 values. The rest of the square is walls.
    Triangle,
}

/// Where a walk starts on the rooms, and how many moves it makes.
#[derive(Clone, Copy)]
pub(crate) struct Walker {
    pub start: Pos,
    pub moves: usize,
}

impl Walker {
    /// The value of a room in the ring. The start holds 1 + the moves, and other rooms hold 0.
    pub const OUTSIDE: i64 = -1;
}

/// A number that can be typed in a field beside the board.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Field {
    pub name: &'static str,
    pub value: i64,
}

fn build(rows: i64, cols: i64, value: impl Fn(Pos) -> Option<i64>) -> Rooms {
    let size = Size { rows: rows as usize, cols: cols as usize };
    Rooms::new(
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
    let refuse = || Error::option(name, format!("{} is not a whole number", quote(text)));
    parse_room(text).ok().and_then(Room::gain).ok_or_else(refuse)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || ",;=:\"[]{}()".contains(it))
        .filter(|it| !it.is_empty())
}

/// Reads `m = 3, n = 7`, or the bare numbers in that order.
fn named_numbers(text: &str, names: &[&str]) -> Result<Vec<i64>> {
    let words: Vec<_> = words(text).collect();
    let is_bare = words.len() == names.len() && !words.iter().any(|word| names.contains(word));
    let number = |(index, name): (usize, &&str)| {
        let place = if is_bare {
            Some(index)
        } else {
            words.iter().position(|it| it == name).map(|it| it + 1)
        };
        let missing =
            || Error::option(name, format!("is missing; this problem takes {}", names.join(", ")));
        whole(name, place.and_then(|it| words.get(it)).ok_or_else(missing)?)
    };
    names.iter().enumerate().map(number).collect()
}

/// Reads rows in brackets, or one row on each line. Walls that pad a row are dropped.
fn triangle(name: &str, text: &str, side: i64) -> Result<Rooms> {
    let pieces: Vec<_> = match text.contains(['[', '{']) {
        true => text
            .split(['[', '{'])
            .skip(1)
            .filter_map(|it| Some(it.split_once([']', '}'])?.0))
            .collect(),
        false => text.lines().filter(|line| !line.trim().is_empty()).collect(),
    };
    if text.matches(['[', '{']).count() > text.matches([']', '}']).count() {
        return Err(Error::option(name, "a bracket is not closed, so the text may be cut short"));
    }
    let height = within(&format!("The number of rows in {name}"), pieces.len() as i64, (1, side))?;
    let mut rows = Vec::new();
    for (row, piece) in pieces.into_iter().enumerate() {
        let room = |(col, word)| parse_room(word).map_err(|cause| Error::Room { row, col, cause });
        let rooms: Vec<_> = words(piece).enumerate().map(room).collect::<Result<_>>()?;
        let values: Vec<_> = rooms.into_iter().map_while(Room::gain).collect();
        if values.len() != row + 1 {
            let cause = format!(
                "row {row} has {}, but must have {}",
                count(values.len(), "value"),
                row + 1
            );
            return Err(Error::option(name, cause));
        }
        rows.push(values);
    }
    Ok(build(height, height, |at| rows[at.row].get(at.col).copied()))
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

    pub fn read(self, text: &str) -> Result<Parsed> {
        if text.len() > LONGEST_TEXT {
            return Err(Error::option("input", "is longer than this problem’s limit of 8 MB"));
        }
        let has_size = || ["m", "n"].iter().all(|name| words(text).any(|word| word == *name));
        let plain = |dungeon| Parsed { dungeon, notes: Vec::new() };
        let parsed = match self {
            Self::Numbers { names, .. } => {
                plain(self.with_numbers(&named_numbers(text, names)?, None)?)
            }
            Self::Rows { name, form: Form::Triangle, side, .. } => {
                plain(triangle(name, text, side)?)
            }
            Self::Rows { form: Form::RectangleOrSize, .. } if !text.contains('[') && has_size() => {
                plain(self.with_numbers(&named_numbers(text, &["m", "n"])?, None)?)
            }
            Self::Rows { .. } => parse(text)?,
        };
        self.check(&parsed.dungeon).map(|()| parsed)
    }

    /// Refuses rooms that are not an input of this shape.
    pub fn check(self, rooms: &Rooms) -> Result<()> {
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

    pub(super) fn walker(self, rooms: &Rooms) -> Walker {
        let walker = |start| {
            let moves = usize::try_from(rooms.room(start).gain()? - 1).ok()?;
            Some(Walker { start, moves })
        };
        rooms.size().positions().find_map(walker).unwrap_or(Walker { start: Pos::START, moves: 0 })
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

    fn field_names(&self) -> &[&'static str] {
        match self {
            Self::Rows { form: Form::Square | Form::Triangle, .. } => &["rows"],
            Self::Rows { .. } => &["rows", "columns"],
            Self::Numbers { names, .. } => names,
        }
    }

    /// The values of the fields.
    fn numbers(self, rooms: &Rooms) -> Vec<i64> {
        let (Walker { start, moves }, margin) = (self.walker(rooms), self.margin() as i64);
        let [rows, cols] = [rooms.rows(), rooms.cols()].map(|it| it as i64 - 2 * margin);
        let [row, col] = [start.row, start.col].map(|it| it as i64 - margin);
        match self.field_names().len() {
            4 => vec![rows, moves as i64, row, col],
            len => [rows, cols, moves as i64, row, col][..len].to_vec(),
        }
    }

    pub fn fields(self, rooms: &Rooms) -> Vec<Field> {
        let named = self.field_names().iter().zip(self.numbers(rooms));
        named.map(|(&name, value)| Field { name, value }).collect()
    }

    /// The input whose fields have these numbers. It keeps the values of `old` where they fit.
    fn with_numbers(self, numbers: &[i64], old: Option<&Rooms>) -> Result<Rooms> {
        let names = self.field_names();
        let number = |index: usize, range| within(names[index], numbers[index], range);
        let (Self::Rows { side, .. } | Self::Numbers { side, .. }) = self;
        // A square's size is one number.
        let second = usize::from(![1, 4].contains(&names.len()));
        let (rows, cols) = (number(0, (1, side))?, number(second, (1, side))?);
        match self {
            Self::Rows { form, .. } => Ok(build(rows, cols, |at| {
                let kept =
                    old.filter(|it| it.size().contains(at)).and_then(|it| it.room(at).gain());
                (form != Form::Triangle || at.col <= at.row).then_some(kept.unwrap_or(0))
            })),
            Self::Numbers { moves, .. } => {
                let (moves, margin) = (number(second + 1, (0, moves))?, self.margin() as i64);
                let start =
                    (number(second + 2, (0, rows - 1))?, number(second + 3, (0, cols - 1))?);
                Ok(build(rows + 2 * margin, cols + 2 * margin, |at| {
                    let (row, col) = (at.row as i64 - margin, at.col as i64 - margin);
                    match ((0..rows).contains(&row), (0..cols).contains(&col)) {
                        (true, true) => Some(if (row, col) == start { moves + 1 } else { 0 }),
                        (false, false) => None,
                        _ => Some(Walker::OUTSIDE),
                    }
                }))
            }
        }
    }

    /// The input with one field changed to what was typed.
    pub fn with_field(self, rooms: &Rooms, name: &str, text: &str) -> Result<Rooms> {
        let mut numbers = self.numbers(rooms);
        for (_, number) in self.field_names().iter().zip(&mut numbers).filter(|it| *it.0 == name) {
            *number = whole(name, text)?;
        }
        self.with_numbers(&numbers, Some(rooms))
    }

    /// Each of LeetCode's arguments, as JSON.
    pub fn arguments(self, rooms: &Rooms) -> Vec<String> {
        match self {
            Self::Rows { form: Form::Triangle, .. } => {
                vec![write(rooms, Format::Array).replace(",null", "")]
            }
            Self::Rows { .. } => vec![write(rooms, Format::Array)],
            Self::Numbers { .. } => self.numbers(rooms).iter().map(i64::to_string).collect(),
        }
    }

    /// A text that [`Self::read`] reads back the same.
    pub fn write(self, rooms: &Rooms) -> String {
        let mut arguments = self.arguments(rooms);
        if let Self::Numbers { names, .. } = self {
            arguments =
                names.iter().zip(arguments).map(|(name, it)| format!("{name}={it}")).collect();
        }
        arguments.join(",")
    }
}
