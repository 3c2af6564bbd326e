//! Collects the cells of one grid, checks its shape and size, and keeps the notes about it.

use super::{cell, offset, quote};
use crate::grid::{Dungeon, Room, Size};
use crate::work::Pace;

/// Why the text cannot be read. `at` is the slice of it that is wrong.
pub struct Refusal<'a> {
    pub at: &'a str,
    pub cause: String,
}

pub type ReadResult<'a, T = ()> = Result<T, Refusal<'a>>;

pub fn refuse<'a, T>(at: &'a str, cause: &str) -> ReadResult<'a, T> {
    Err(Refusal { at, cause: cause.to_owned() })
}

pub fn never_closed(bracket: &str) -> ReadResult<'_> {
    refuse(bracket, "this bracket is never closed; the text may have been cut short")
}

pub const SPLIT_THOUSANDS: &str =
    "may have thousands separators, but each was taken to start a new cell";

#[derive(Clone)]
pub struct Builder<'a> {
    text: &'a str,
    pub pace: &'a Pace,
    pub rooms: Vec<Room>,
    pub size: Size,
    /// Each remark, the first slice that it is about, and how many more there are.
    notes: Vec<(&'static str, &'a str, usize)>,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, pace: &'a Pace) -> Self {
        Self { text, pace, rooms: Vec::new(), size: Size { rows: 0, cols: 0 }, notes: Vec::new() }
    }

    /// Reports that the text has been read up to `row`, and pauses if it is time to.
    pub fn report(&self, row: &str) -> impl Future<Output = ()> + use<'a> {
        self.pace.report(offset(self.text, row), self.text.len());
        self.pace.spend(4 * self.size.cols)
    }

    /// Adds a cell to the current row.
    pub fn push(&mut self, text: &'a str) -> ReadResult<'a> {
        let (room, remark) = cell::read(text).or_else(|error| refuse(text, &error.cause(text)))?;
        let longest = self.size.rows.max(self.row_len());
        if self.rooms.len() == Size::MOST_ROOMS || longest == Size::LONGEST_SIDE {
            let cause = "the grid is too large: the limit is 4,000,000 rooms and 10,000 a side";
            return refuse(text, cause);
        }
        if let Some(remark) = remark {
            self.note(text, remark);
        }
        self.rooms.push(room);
        Ok(())
    }

    /// Ends the current row, which was written as `row`.
    pub fn end_row(&mut self, row: &'a str) -> ReadResult<'a> {
        let (found, Size { rows, cols }) = (self.row_len(), self.size);
        if found == 0 {
            return refuse(row, "this row is empty");
        }
        if rows > 0 && found != cols {
            let cells = if found == 1 { "cell" } else { "cells" };
            return refuse(row, &format!("this row has {found} {cells}, but the first has {cols}"));
        }
        self.size = Size { rows: rows + 1, cols: found };
        Ok(())
    }

    /// Notes a row in which `separator` ends cells, but may have been meant to group digits.
    pub fn note_thousands(&mut self, row: &'a str, separator: u8) {
        if self.size.cols > 1 && may_split_thousands(row, separator) {
            self.note(row, SPLIT_THOUSANDS);
        }
    }

    /// Makes columns of the rows.
    pub fn transpose(&mut self) {
        let Size { rows, cols } = self.size;
        self.size = Size { rows: cols, cols: rows };
        self.rooms = self.size.positions().map(|at| self.rooms[at.col * cols + at.row]).collect();
    }

    /// Notes that `at` was skipped or assumed. Each remark is made once, so the notes stay few.
    pub fn note(&mut self, at: &'a str, remark: &'static str) {
        match self.notes.iter_mut().find(|note| note.0 == remark) {
            Some(note) => note.2 += 1,
            None => self.notes.push((remark, at, 0)),
        }
    }

    /// The grid, which must have a row, and its notes as sentences.
    pub fn finish(self, line_of: &dyn Fn(&str) -> usize) -> (Dungeon, Vec<String>) {
        let sentence = |&(remark, at, more): &(_, &str, _)| {
            let first_line = quote(at.lines().next().unwrap_or(at));
            let note = format!("Line {}: {first_line} {remark}.", line_of(at));
            if more == 0 { note } else { format!("{note} The same goes for {more} more.") }
        };
        (Dungeon::new(self.size, self.rooms), self.notes.iter().map(sentence).collect())
    }

    fn row_len(&self) -> usize {
        self.rooms.len() - self.size.rows * self.size.cols
    }
}

/// `1,200` is two cells. But nobody writes two cells as `1,000`, or as `1,200` in `1,200, 5`.
fn may_split_thousands(row: &str, separator: u8) -> bool {
    let is_spaced = separator == b',' && (row.contains(", ") || row.contains(",\t"));
    let splits = |(at, bytes): (usize, &[u8])| {
        bytes[1] == separator
            && (is_spaced || bytes[2] == b'0')
            && bytes[0].is_ascii_digit()
            && cell::digits(&row[at + 2..]) == 3
    };
    // In quotation marks, the separator stayed inside its cell.
    row.as_bytes().windows(5).enumerate().any(splits) && !row.contains('"')
}
