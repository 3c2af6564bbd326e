//! All that a picture of the board is made from. `compose` makes the picture.

use super::{Changes, Moment, Scale, Theme};
use crate::grid::Pos;
use crate::trace::{BoardState, Floor, TrailKind};

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub floor: &'a Floor,
    /// Where the table is written, if not on the input.
    pub table_floor: Option<&'a Floor>,
    pub state: &'a BoardState<'a>,
    pub theme: &'a Theme,
    pub scale: Scale,
    pub changes: Option<&'a Changes>,
    pub moment: Moment,
    /// The room that the keyboard is on.
    pub cursor: Option<Pos>,
    pub shows_border: bool,
    /// For one of a fork's two boards: its route's colour, and the rooms still ahead.
    pub branch: Option<(TrailKind, &'a [Pos])>,
}

impl<'a> Board<'a> {
    /// A board at rest, with no extras.
    pub fn new(floor: &'a Floor, state: &'a BoardState, theme: &'a Theme, scale: Scale) -> Self {
        Self {
            floor,
            table_floor: None,
            state,
            theme,
            scale,
            changes: None,
            moment: Moment::REST,
            cursor: None,
            shows_border: false,
            branch: None,
        }
    }

    /// Whether this is the room whose value the reader is asked for.
    pub(super) fn asks_about(&self, at: Pos) -> bool {
        self.state.step.is_question && self.state.step.room() == Some(at)
    }
}
