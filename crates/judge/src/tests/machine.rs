//! Runs a solution that is written in Rust, and records it as a language's adapter would.

use std::collections::HashMap;

use crate::Input;
use crate::protocol::{Access, CodeEvent, Key};

pub struct Machine {
    pub rows: Vec<Vec<i32>>,
    pub events: Vec<CodeEvent>,
    /// What a cell holds before it is written.
    pub blank: f64,
    cells: HashMap<(i64, i64), f64>,
    recording: bool,
}

impl Machine {
    pub fn new(input: &Input, recording: bool) -> Self {
        let (rows, cells) = (crate::finding::rows(input).unwrap(), HashMap::new());
        Self { rows, events: Vec::new(), blank: f64::INFINITY, cells, recording }
    }

    pub fn size(&self) -> (i64, i64) {
        (self.rows.len() as i64, self.rows[0].len() as i64)
    }

    fn note(&mut self, event: impl FnOnce() -> CodeEvent) {
        if self.recording {
            self.events.push(event());
        }
    }

    fn access(line: u32, variable: &str, indices: &[i64], value: f64) -> Access {
        let indices = indices.iter().copied().map(Key::Number).collect();
        let (variable, value) = (variable.to_owned(), Some(value));
        Access {
            line,
            variable,
            indices,
            value,
            text: None,
            part: false,
            input: false,
            outside: false,
            wraps: false,
            shared: false,
        }
    }

    /// Reads the dungeon. The event does not say that this is the input, as in C++ and Java.
    pub fn room(&mut self, row: i64, col: i64) -> f64 {
        let value = self.rows[row as usize][col as usize].into();
        self.note(|| CodeEvent::Read(Self::access(1, "d", &[row, col], value)));
        value
    }

    pub fn get(&mut self, indices: &[i64]) -> f64 {
        let value = *self.cells.get(&key(indices)).unwrap_or(&self.blank);
        self.note(|| CodeEvent::Read(Self::access(1, "dp", indices, value)));
        value
    }

    pub fn set(&mut self, line: u32, indices: &[i64], value: f64) -> f64 {
        self.cells.insert(key(indices), value);
        self.note(|| CodeEvent::Write(Self::access(line, "dp", indices, value)));
        value
    }

    /// Starts the table as a copy of the dungeon, with no events.
    pub fn copy_dungeon(&mut self) {
        for (row, rooms) in (0..).zip(&self.rows) {
            self.cells.extend((0..).zip(rooms).map(|(col, &room)| ((row, col), room.into())));
        }
    }

    pub fn call(&mut self, arguments: &[i64]) {
        let arguments = || arguments.iter().copied().map(Key::Number).collect();
        self.note(|| CodeEvent::Call { line: 1, name: "need".to_owned(), arguments: arguments() });
    }

    pub fn give(&mut self, line: u32, value: f64) -> f64 {
        self.note(|| CodeEvent::Return { line, value: Some(value), text: None });
        value
    }
}

fn key(indices: &[i64]) -> (i64, i64) {
    (indices[0], indices.get(1).copied().unwrap_or(0))
}
