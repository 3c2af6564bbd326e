//! A pass writes each room at most once.
//!
//! It keeps the values and can tell the turn at which each was written, so the picture after any
//! number of turns needs neither a snapshot nor a replay.

use std::num::NonZeroU32;

use crate::grid::{Grid, Pos, Size};
use crate::work::Pace;

/// The order in which a pass writes the rooms.
pub(crate) enum Order {
    /// Rows from the bottom, each from the right.
    Backward,
    /// Rows from the top, each from the left.
    Forward,
    /// The last row, the last column, then the rest; each backward.
    EdgesFirst,
    /// Any rooms, in any order.
    Recorded(Record),
}

/// A list of rooms that can also tell each room's place in it.
pub(crate) struct Record {
    rooms: Vec<u32>,
    /// Counted from 1, so that an unwritten room takes no extra space.
    turns: Grid<Option<NonZeroU32>>,
}

impl Record {
    pub fn new(size: Size) -> Self {
        Self { rooms: Vec::with_capacity(size.count()), turns: Grid::filled(size, None) }
    }

    #[inline]
    pub fn push(&mut self, at: Pos) {
        self.rooms.push(self.turns.size().index(at) as u32);
        self.turns[at] = NonZeroU32::new(self.rooms.len() as u32);
    }

    #[inline(always)]
    pub fn contains(&self, at: Pos) -> bool {
        self.turns[at].is_some()
    }

    pub fn len(&self) -> usize {
        self.rooms.len()
    }
}

impl Order {
    fn len(&self, size: Size) -> usize {
        match self {
            Self::Recorded(record) => record.len(),
            _ => size.count(),
        }
    }

    #[inline]
    fn room(&self, size: Size, turn: usize) -> Pos {
        let Size { rows, cols } = size;
        match self {
            Self::Forward => size.pos(turn),
            Self::Backward => size.pos(size.count() - 1 - turn),
            Self::EdgesFirst if turn < cols => Pos::new(rows - 1, cols - 1 - turn),
            Self::EdgesFirst if turn < rows + cols - 1 => {
                Pos::new(rows + cols - 2 - turn, cols - 1)
            }
            Self::EdgesFirst => {
                Size { rows: rows - 1, cols: cols - 1 }.pos(size.count() - 1 - turn)
            }
            Self::Recorded(record) => size.pos(record.rooms[turn] as usize),
        }
    }

    /// The rooms of one row that are written in a run from this turn: the first, the step from
    /// column to column, and their number. This spares a sweep a division for each room.
    fn stretch(&self, size: Size, turn: usize) -> (Pos, isize, usize) {
        let at = self.room(size, turn);
        match self {
            Self::Forward => (at, 1, size.cols - at.col),
            Self::Backward => (at, -1, at.col + 1),
            Self::EdgesFirst if at.col < size.cols - 1 => (at, -1, at.col + 1),
            Self::EdgesFirst | Self::Recorded(_) => (at, 0, 1),
        }
    }

    #[inline]
    fn turn(&self, size: Size, at: Pos) -> Option<usize> {
        let Size { rows, cols } = size;
        Some(match self {
            Self::Forward => size.index(at),
            Self::Backward => size.count() - 1 - size.index(at),
            Self::EdgesFirst if at.row == rows - 1 => cols - 1 - at.col,
            Self::EdgesFirst if at.col == cols - 1 => rows + cols - 2 - at.row,
            Self::EdgesFirst => size.count() - 1 - (at.row * (cols - 1) + at.col),
            Self::Recorded(record) => record.turns[at]?.get() as usize - 1,
        })
    }
}

pub(crate) struct Pass<T> {
    pub values: Grid<T>,
    pub order: Order,
    /// In a run of several passes, the steps that come before this one.
    pub first_step: usize,
}

impl<T> Pass<T> {
    pub fn new(values: Grid<T>, order: Order) -> Self {
        Self { values, order, first_step: 0 }
    }

    /// This pass, as the next of a run.
    pub fn after(self, before: Option<&Self>) -> Self {
        Self { first_step: before.map_or(0, |it| it.first_step + it.len()), ..self }
    }

    /// Writes every room in `order`. `write` sees the table so far, with `blank` where unwritten.
    pub async fn sweep(
        size: Size,
        order: Order,
        blank: T,
        pace: &Pace,
        mut write: impl FnMut(&Grid<T>, Pos) -> T,
    ) -> Self
    where
        T: Clone,
    {
        // Blanking a large table is a slice's work in itself.
        pace.spend(size.count() / 8).await;
        let mut values = Grid::filled(size, blank);
        let (mut done, total) = (0, order.len(size));
        while done < total {
            let (mut at, step, len) = order.stretch(size, done);
            let end = done + len;
            while done < end {
                values[at] = write(&values, at);
                at.col = at.col.wrapping_add_signed(step);
                done += 1;
            }
            pace.report(done, total);
            pace.spend(len).await;
        }
        Self::new(values, order)
    }

    /// The number of rooms written.
    pub fn len(&self) -> usize {
        self.order.len(self.values.size())
    }

    /// The room written at this turn, counted from 0.
    pub fn room(&self, turn: usize) -> Pos {
        self.order.room(self.values.size(), turn)
    }

    /// The turn at which a room was written, if that is among the first `done`.
    #[inline]
    pub fn turn(&self, at: Pos, done: usize) -> Option<usize> {
        self.order.turn(self.values.size(), at).filter(|&turn| turn < done)
    }

    /// What a room holds after `done` turns.
    #[inline]
    pub fn seen(&self, at: Pos, done: usize) -> Option<&T> {
        self.turn(at, done).map(|_| &self.values[at])
    }
}
