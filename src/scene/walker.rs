//! Whoever walks the route. In a step he enters a room, the room acts on him, and his health goes
//! on to the next door. He stands below the room's number, so that the number stays in view.
//! `walker_figure` draws him.

use super::measures::{WITH_FIGURES, spot};
use super::moment::{eased, part};
use super::{Board, Layout, Point};
use crate::grid::Pos;
use crate::trace::{Ending, Icon, Journey, Stop};

/// The share of a walk's last step that is left for the rescue or the fall.
const ENDING: f64 = 0.45;
/// The times within a step at which he has entered, and at which the room has acted.
const ENTERED: f64 = 0.35;
const STRUCK: f64 = 0.65;

pub(super) struct Walker<'a> {
    pub board: &'a Board<'a>,
    pub layout: &'a Layout,
    pub journey: &'a Journey,
    /// The stop that the step leads to.
    pub index: usize,
    /// The time within the step without its ending, and within the ending. Both are from 0 to 1.
    time: f64,
    ending_time: f64,
}

impl<'a> Walker<'a> {
    /// `None` unless there is a walk on the board.
    pub fn of(board: &'a Board, layout: &'a Layout) -> Option<Self> {
        let (journey, done) = board.state.journey?;
        let has_ending = done == journey.stops.len() && board.floor.look.walker.is_some();
        let end = if has_ending { 1.0 - ENDING } else { 1.0 };
        let now = board.moment.time;
        let ending_time = if has_ending { part(now, end, 1.0) } else { 0.0 };
        let (index, time) = (done.checked_sub(1)?, part(now, 0.0, end));
        Some(Self { board, layout, journey, index, time, ending_time })
    }

    /// How far he has come into the room.
    pub fn entered(&self) -> f64 {
        eased(part(self.time, 0.0, ENTERED))
    }

    /// How far the room's number has come towards his health.
    pub fn acted(&self) -> f64 {
        part(self.time, ENTERED, STRUCK)
    }

    /// How far he has got over what the room did.
    pub fn recovered(&self) -> f64 {
        part(self.time, STRUCK, 0.9)
    }

    /// How far his health has gone on to the next door.
    pub fn left(&self) -> f64 {
        eased(part(self.time, 0.82, 1.0))
    }

    /// What the step's room adds to what he carries.
    pub fn change(&self) -> i64 {
        self.journey.amount(self.index + 1) - self.journey.amount(self.index)
    }

    /// The stops whose rooms have acted.
    pub fn stops_made(&self) -> &'a [Stop] {
        &self.journey.stops[..self.index + usize::from(self.time >= STRUCK)]
    }

    /// The room that he is in, or is entering.
    pub fn room(&self) -> Pos {
        self.journey.stops[self.index].at
    }

    /// Whether rooms are large enough for him, their number and the hearts together.
    pub fn has_space(&self) -> bool {
        self.layout.tile_side() >= WITH_FIGURES
    }

    pub fn icon(&self) -> Option<Icon> {
        self.board.floor.look.walker.filter(|_| self.board.branch.is_none())
    }

    /// Whether he stands where this room's number would be.
    pub fn covers(&self, at: Pos) -> bool {
        self.icon().is_some() && !self.has_space() && self.room() == at && self.entered() > 0.5
    }

    /// How the walk ends, once that has begun, and how far it has come.
    pub fn ending(&self) -> Option<(Ending, f64)> {
        self.icon()?;
        (self.ending_time > 0.0).then_some((self.journey.ending, self.ending_time))
    }

    /// Whether the princess has left the corner of this room, to stand beside him.
    pub fn meets_in(&self, at: Pos) -> bool {
        let floor = self.board.floor;
        self.room() == at
            && self.has_space()
            && matches!(self.ending(), Some((Ending::Arrives, _)))
            && (floor.look.badge)(&floor.rooms, at) == Some(Icon::Princess)
    }

    fn stand(&self, at: Pos) -> Point {
        if self.has_space() { self.layout.tile(at).at(0.23, 0.79) } else { spot(self.layout, at) }
    }

    pub fn position(&self) -> Point {
        let here = self.stand(self.room());
        let before = match self.index.checked_sub(1) {
            Some(before) => self.stand(self.journey.stops[before].at),
            None => here.shifted(-0.35 * self.layout.side(), 0.0),
        };
        before.towards(here, self.entered())
    }
}
