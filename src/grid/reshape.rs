//! Adding and removing rows and columns.

use std::ops::Range;

use super::{Dungeon, Pos, Room, Size};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    /// How many rows, or columns, there are.
    pub fn len(self, size: Size) -> usize {
        self.split(Pos::new(size.rows, size.cols)).0
    }

    /// The line that a position is in, and its place along that line.
    pub fn split(self, at: Pos) -> (usize, usize) {
        match self {
            Self::Row => (at.row, at.col),
            Self::Column => (at.col, at.row),
        }
    }

    /// The inverse of [`Axis::split`].
    fn join(self, line: usize, along: usize) -> Pos {
        let (row, col) = self.split(Pos::new(line, along));
        Pos::new(row, col)
    }

    /// The same size with another number of rows, or columns.
    pub fn resize(self, size: Size, lines: usize) -> Result<Size> {
        let Pos { row, col } = self.join(lines, size.count() / self.len(size));
        Size::new(row, col)
    }
}

impl Dungeon {
    pub(crate) fn line(&self, axis: Axis, line: usize) -> Vec<Room> {
        let length = self.size().count() / axis.len(self.size());
        (0..length).map(|along| self.room(axis.join(line, along))).collect()
    }

    /// A copy without these lines, which must not be all of them.
    #[doc(hidden)]
    pub fn without(&self, axis: Axis, lines: Range<usize>) -> Self {
        let before = axis.len(self.size());
        let gone = lines.end.min(before) - lines.start;
        let size = axis.resize(self.size(), before - gone).unwrap_or(self.size());
        Self::rebuilt(axis, size, |line, along| {
            self.room(axis.join(if line < lines.start { line } else { line + gone }, along))
        })
    }

    /// A copy with a new line before line `before`. Where `rooms` run out, the rest are empty.
    pub(crate) fn with_line(&self, axis: Axis, before: usize, rooms: &[Room]) -> Result<Self> {
        let size = axis.resize(self.size(), axis.len(self.size()) + 1)?;
        Ok(Self::rebuilt(axis, size, |line, along| match line.cmp(&before) {
            std::cmp::Ordering::Less => self.room(axis.join(line, along)),
            std::cmp::Ordering::Equal => rooms.get(along).copied().unwrap_or(Room::EMPTY),
            std::cmp::Ordering::Greater => self.room(axis.join(line - 1, along)),
        }))
    }

    fn rebuilt(axis: Axis, size: Size, room: impl Fn(usize, usize) -> Room) -> Self {
        let room = |at| {
            let (line, along) = axis.split(at);
            room(line, along)
        };
        Self::new(size, size.positions().map(room).collect())
    }
}
