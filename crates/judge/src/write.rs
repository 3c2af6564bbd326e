//! One write in a learner's table, with the values that were read for it.

use dungeon_game::grid::Pos;

use crate::numbers::value;

#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub at: Pos,
    pub value: Option<f64>,
    pub line: Option<u32>,
    /// The cell as the learner would write it.
    pub target: String,
    pub reads: Vec<Seen>,
    /// No later write changes this room.
    pub is_final: bool,
    /// Its row is in the table more than once.
    pub is_shared: bool,
    /// The index of its event in the recording, and the numbers in its indices.
    pub time: usize,
    pub keys: Vec<i64>,
}

impl Write {
    /// A room's value, where nothing is known about the code that made it.
    pub fn unrecorded(at: Pos, value: Option<f64>, reads: Vec<Seen>) -> Self {
        Self {
            at,
            value,
            line: None,
            target: String::new(),
            reads,
            is_final: true,
            is_shared: false,
            time: 0,
            keys: Vec::new(),
        }
    }
}

/// A value that was read for a write.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    /// Its two indices, if it has two.
    pub keys: Option<[i64; 2]>,
    pub place: ReadFrom,
    pub value: Option<f64>,
    /// The line that put the value there, if that is known.
    pub line: Option<u32>,
    /// Its index was negative, and Python counted it from the end.
    pub wraps: bool,
}

impl Seen {
    /// `place` follows "from".
    pub fn describe(&self, place: &str) -> String {
        let origin = self.line.map(|line| format!(", and line {line} put it there"));
        format!("It read {} from {place}{}.", value(self.value), origin.unwrap_or_default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadFrom {
    /// The table's value for a room.
    Room(Pos),
    /// The table's cell for a room that has not been filled yet.
    Unfilled(Pos),
    /// A room's own value, in the grid.
    Input(Pos),
    /// A cell of the table that stands for no room.
    Border,
    /// Past the end of an array.
    Outside,
}

impl ReadFrom {
    /// The room whose cell of the table this is.
    pub fn room(self) -> Option<Pos> {
        if let Self::Room(at) | Self::Unfilled(at) = self { Some(at) } else { None }
    }
}
