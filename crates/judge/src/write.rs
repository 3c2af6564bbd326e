//! One write in a learner's table, with the values that were read for it.

use dungeon_game::grid::Pos;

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
}

impl Write {
    /// A room's value, where nothing is known about the code that made it.
    pub fn unrecorded(at: Pos, value: Option<f64>, reads: Vec<Seen>) -> Self {
        Self { at, value, line: None, target: String::new(), reads, is_final: true }
    }
}

/// A value that was read for a write.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub place: ReadFrom,
    pub value: Option<f64>,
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
