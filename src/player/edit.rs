//! One change of the input, and how a link carries it.

use std::rc::Rc;

use crate::error::{Error, Result};
use crate::grid::{Axis, Pos, Room, parse_room};
use crate::problems::Puzzle;

pub(crate) enum Edit {
    Set(Pos, Room),
    /// Inserts a line before this one. Rooms not given are empty.
    Insert(Axis, usize, Vec<Room>),
    Remove(Axis, usize),
    Replace(Puzzle),
}

impl Edit {
    /// Makes the edit, and returns the one that reverses it.
    pub fn apply(self, puzzle: &mut Puzzle) -> Result<Self> {
        let size = puzzle.rooms().size();
        let is_inside = match self {
            Self::Set(at, _) => size.contains(at),
            Self::Insert(axis, line, _) => line <= axis.len(size),
            Self::Remove(axis, line) => line < axis.len(size),
            Self::Replace(_) => true,
        };
        if !is_inside {
            return Err(Error::option("edit", "that is outside the grid"));
        }
        Ok(match self {
            Self::Set(at, room) => {
                let before = puzzle.rooms().room(at);
                Rc::make_mut(puzzle.rooms_mut()?).set(at, room);
                Self::Set(at, before)
            }
            Self::Insert(axis, line, rooms) => {
                *puzzle.rooms_mut()? = Rc::new(puzzle.rooms().with_line(axis, line, &rooms)?);
                Self::Remove(axis, line)
            }
            Self::Remove(axis, line) => {
                axis.resize(size, axis.len(size) - 1)?;
                let rooms = puzzle.rooms().line(axis, line);
                *puzzle.rooms_mut()? = Rc::new(puzzle.rooms().without(axis, line..line + 1));
                Self::Insert(axis, line, rooms)
            }
            Self::Replace(other) => Self::Replace(std::mem::replace(puzzle, other)),
        })
    }

    /// How many rooms it keeps in memory, if it replaces the input.
    pub fn rooms_kept(&self) -> usize {
        if let Self::Replace(puzzle) = self { puzzle.rooms().size().count() } else { 0 }
    }

    pub fn link_text(&self) -> String {
        match *self {
            Self::Set(at, room) => format!("_s{}.{}.{room}", at.row, at.col),
            Self::Insert(axis, line, _) => format!("_i{}{line}", letter(axis)),
            Self::Remove(axis, line) => format!("_d{}{line}", letter(axis)),
            Self::Replace(_) => String::new(),
        }
    }

    /// Reads [`Self::link_text`] without its `_`.
    pub fn from_link(text: &str) -> Option<Self> {
        let (verb, rest) = text.split_at_checked(1)?;
        if verb == "s" {
            let (row, rest) = rest.split_once('.')?;
            let (col, room) = rest.split_once('.')?;
            let at = Pos::new(row.parse().ok()?, col.parse().ok()?);
            return Some(Self::Set(at, parse_room(room).ok()?));
        }
        let (axis, line) = match rest.split_at_checked(1)? {
            ("r", line) => (Axis::Row, line.parse().ok()?),
            ("c", line) => (Axis::Column, line.parse().ok()?),
            _ => return None,
        };
        match verb {
            "i" => Some(Self::Insert(axis, line, Vec::new())),
            "d" => Some(Self::Remove(axis, line)),
            _ => None,
        }
    }
}

fn letter(axis: Axis) -> char {
    if axis == Axis::Row { 'r' } else { 'c' }
}
