//! Reading and writing an input as LeetCode prints it.

use super::several::SIZE_NAMES;
use super::{Form, Shape, build, whole, within};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Format, Parsed, Room, parse, parse_room, write};
use crate::words::count;

/// No input within the limits needs a longer text.
pub(super) const LONGEST_TEXT: usize = 8 << 20;

impl Shape {
    /// Reads the first input in a text.
    pub fn read(self, text: &str) -> Result<Parsed> {
        let inputs = self.inputs(text);
        let mut parsed = self.read_one(inputs[0])?;
        if inputs.len() > 1 {
            parsed.notes.push(format!("The first of {} inputs was read.", inputs.len()));
        }
        Ok(parsed)
    }

    /// Reads one of [`Self::inputs`].
    pub fn read_one(self, text: &str) -> Result<Parsed> {
        if text.len() > LONGEST_TEXT {
            return Err(Error::option("input", "is longer than this problem’s limit of 8 MB"));
        }
        let parsed = match self {
            Self::Numbers { names, .. } => {
                without_notes(self.with_numbers(&named_numbers(text, names)?, None)?)
            }
            Self::Rows { name, form: Form::Triangle, side, .. } => {
                without_notes(triangle(name, text, side)?)
            }
            Self::Rows { .. } if self.is_size(text) => {
                without_notes(self.with_numbers(&named_numbers(text, &SIZE_NAMES)?, None)?)
            }
            Self::Rows { .. } => parse(text)?,
        };
        self.check(&parsed.dungeon).map(|()| parsed)
    }

    /// Each of LeetCode's arguments, as JSON.
    pub fn arguments(self, rooms: &Dungeon) -> Vec<String> {
        match self {
            Self::Rows { form: Form::Triangle, .. } => {
                vec![write(rooms, Format::Array).replace(",null", "")]
            }
            Self::Rows { .. } => vec![write(rooms, Format::Array)],
            Self::Numbers { .. } => self.numbers(rooms).iter().map(i64::to_string).collect(),
        }
    }

    /// A text that [`Self::read`] reads back the same.
    pub fn write(self, rooms: &Dungeon) -> String {
        let mut arguments = self.arguments(rooms);
        if let Self::Numbers { names, .. } = self {
            arguments =
                names.iter().zip(arguments).map(|(name, it)| format!("{name}={it}")).collect();
        }
        arguments.join(",")
    }
}

fn without_notes(dungeon: Dungeon) -> Parsed {
    Parsed { dungeon, notes: Vec::new() }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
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
fn triangle(name: &str, text: &str, side: i64) -> Result<Dungeon> {
    let pieces: Vec<_> = if text.contains(['[', '{']) {
        text.split(['[', '{']).skip(1).filter_map(|it| Some(it.split_once([']', '}'])?.0)).collect()
    } else {
        text.lines().filter(|line| !line.trim().is_empty()).collect()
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
