//! What a board needs to show a table that is not simply one value in each room of the input.

use serde::{Deserialize, Serialize};

use crate::grid::{Pos, Size};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Legend {
    pub size: Size,
    /// Where the input's first room is, if the table is drawn on the input. The cells around the
    /// input are then the border.
    pub input_at: Option<Pos>,
    /// What each row and each column is called.
    pub rulers: [Vec<String>; 2],
    /// The places that are no cells, in order. They are between layers.
    pub gaps: Vec<Pos>,
    /// The cells that are past the ends of the table, and that were read all the same.
    pub outside: Vec<Pos>,
    /// The key in a cell, or the title of a layer in a gap, in the order of their places.
    pub texts: Vec<(Pos, String)>,
}

impl Legend {
    pub fn text_at(&self, at: Pos) -> Option<&str> {
        let place = |at: Pos| self.size.index(at);
        let found = self.texts.binary_search_by_key(&place(at), |(other, _)| place(*other));
        found.ok().map(|index| self.texts[index].1.as_str())
    }

    /// The room of an input of this size that a cell is drawn on.
    pub fn room_under(&self, at: Pos, input: Size) -> Option<Pos> {
        let first = self.input_at?;
        let room = Pos::new(at.row.checked_sub(first.row)?, at.col.checked_sub(first.col)?);
        input.contains(room).then_some(room)
    }
}
