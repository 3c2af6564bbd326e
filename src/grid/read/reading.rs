//! The grid as it is read, held to a rectangle within the limits, and the notes made on the way.

use super::{cell, offset, quote};
use crate::grid::{Room, Rooms, Size};
use crate::work::Pace;

/// Why the text cannot be read. `at` is the slice of it that is to blame.
pub struct Refusal<'a> {
    pub at: &'a str,
    pub cause: String,
}

pub type Outcome<'a> = Result<(), Refusal<'a>>;

pub fn refuse<'a, T>(at: &'a str, cause: &str) -> Result<T, Refusal<'a>> {
    Err(Refusal { at, cause: cause.to_owned() })
}

struct Note<'a> {
    at: &'a str,
    remark: &'static str,
    repeats: usize,
}

pub struct Reading<'a> {
    text: &'a str,
    pub pace: &'a Pace,
    rooms: Vec<Room>,
    rows: usize,
    cols: usize,
    notes: Vec<Note<'a>>,
}

impl<'a> Reading<'a> {
    pub fn new(text: &'a str, pace: &'a Pace) -> Self {
        Self { text, pace, rooms: Vec::new(), rows: 0, cols: 0, notes: Vec::new() }
    }

    /// Reports that the text has been read up to `row`, and pauses if it is time to.
    pub fn pass(&self, row: &str) -> impl Future<Output = ()> + use<'a> {
        self.pace.report(offset(self.text, row), self.text.len());
        self.pace.spend(4 * self.cols)
    }

    /// Adds a cell to the current row.
    pub fn push(&mut self, text: &'a str) -> Outcome<'a> {
        let cell =
            cell::read(text).map_err(|fault| Refusal { at: text, cause: fault.cause(text) })?;
        if self.rooms.len() == Size::MOST_ROOMS
            || self.rows == Size::LONGEST_SIDE
            || self.row_len() == Size::LONGEST_SIDE
        {
            return refuse(
                text,
                "the grid is too large: the limit is 4,000,000 rooms and 10,000 a side",
            );
        }
        if let Some(doubt) = cell.doubt {
            self.note(text, doubt);
        }
        self.rooms.push(cell.room);
        Ok(())
    }

    /// Ends the current row, which was written as `row`.
    pub fn end_row(&mut self, row: &'a str) -> Outcome<'a> {
        let (found, expected) = (self.row_len(), self.cols);
        if found == 0 {
            return refuse(row, "this row is empty");
        }
        if self.rows > 0 && found != expected {
            let cells = if found == 1 { "cell" } else { "cells" };
            return refuse(
                row,
                &format!("this row has {found} {cells}, but the first has {expected}"),
            );
        }
        if found > 1 && may_split_thousands(row) {
            self.note(row, "may have thousands separators, but each was taken to start a new cell");
        }
        (self.rows, self.cols) = (self.rows + 1, found);
        Ok(())
    }

    pub fn row_count(&self) -> usize {
        self.rows
    }

    /// Notes that `at` was skipped or assumed. A remark is made once, which keeps the notes few.
    pub fn note(&mut self, at: &'a str, remark: &'static str) {
        match self.notes.iter_mut().find(|note| note.remark == remark) {
            Some(note) => note.repeats += 1,
            None => self.notes.push(Note { at, remark, repeats: 0 }),
        }
    }

    pub fn notes(&self, line_of: &dyn Fn(&str) -> usize) -> Vec<String> {
        let sentence = |&Note { at, remark, repeats }: &Note| {
            let note = format!("Line {}: {} {remark}.", line_of(at), quote(at));
            if repeats == 0 { note } else { format!("{note} The same goes for {repeats} more.") }
        };
        self.notes.iter().map(sentence).collect()
    }

    /// The dungeon, unless no row was found.
    pub fn into_dungeon(self) -> Option<Rooms> {
        Some(Rooms::new(Size::new(self.rows, self.cols).ok()?, self.rooms))
    }

    fn row_len(&self) -> usize {
        self.rooms.len() - self.rows * self.cols
    }
}

/// `1,200` is two cells. But nobody writes two cells as `1,000`, or as `1,200` in `1,200, 5`.
fn may_split_thousands(row: &str) -> bool {
    let spaced = row.contains(", ");
    let mut windows = row.as_bytes().windows(5).enumerate();
    let splits = |(at, bytes): (usize, &[u8])| {
        let parted = if spaced {
            bytes[1] == b','
        } else {
            [bytes[1], bytes[2]] == *b",0" || [bytes[1], bytes[2]] == *b" 0"
        };
        parted && bytes[0].is_ascii_digit() && cell::digits(&row[at + 2..]) == 3
    };
    // Where a stronger delimiter parts the cells, the separator stayed inside one.
    windows.any(splits) && !row.contains(['\t', ';', '|', '"'])
}
