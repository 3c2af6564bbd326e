//! Everything that a board shows, as plain data. A problem fills it in, and `scene` draws it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Legend, Table, TraceStep, TrailKind};
use crate::grid::{Dungeon, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Icon {
    Demon,
    Orb,
    Potion,
    Princess,
    Spring,
    Bricks,
    Knight,
    Heart,
    Ball,
    Flag,
    Robot,
    Cherry,
    Thorn,
    House,
    /// A chess knight.
    Horse,
    Coin,
    Stone,
    Frog,
    /// Two letters that are the same.
    Equal,
}

/// What a colour means. The theme says which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hue {
    Harm,
    Help,
    Neutral,
    Chosen,
    Danger,
}

/// How a room's own value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// With a plus sign on a gain.
    Signed,
    Plain,
    /// The value says only how the room looks.
    None,
}

/// How a problem's rooms are drawn.
#[derive(Clone, Copy)]
pub struct Look {
    /// The hue and the icon of a room with this value.
    pub room: fn(i64) -> (Hue, Option<Icon>),
    pub labels: Labels,
    /// What a sentence calls one room.
    pub noun: &'static str,
    /// An icon for the corner of a room that is special.
    pub badge: fn(&Dungeon, Pos) -> Option<Icon>,
    /// What a wall is drawn as. With `None`, it is no part of the board.
    pub wall: Option<Icon>,
    /// Who walks the routes. He waits in the first room until it is filled.
    pub walker: Option<Icon>,
    /// Whether the rooms are the light and dark squares of a chessboard.
    pub is_chessboard: bool,
    /// Whether a walk shows what it has added up so far.
    pub has_totals: bool,
}

impl Look {
    /// Costs with no story: a larger one is warmer.
    pub const PLAIN: Self = Self {
        room: |cost| match cost {
            ..0 => (Hue::Help, None),
            0 => (Hue::Neutral, None),
            1.. => (Hue::Harm, None),
        },
        labels: Labels::Plain,
        noun: "cell",
        badge: |_, _| None,
        wall: None,
        walker: None,
        is_chessboard: false,
        has_totals: true,
    };
}

/// The input, which the table is written over.
#[derive(Clone)]
pub struct Floor {
    pub rooms: Rc<Dungeon>,
    pub look: Look,
    /// The rows and columns that come before those numbered 0.
    pub margin: usize,
    /// What the rows and the columns stand for, where that needs saying.
    pub axes: &'static str,
    /// The names of the rows and of the columns. An axis with none is numbered.
    names: Rc<[Vec<String>; 2]>,
    /// For a learner's table with cells of its own: its legend, and the input.
    legend: Option<(Rc<Legend>, Rc<Dungeon>)>,
}

impl Floor {
    pub fn new(rooms: Rc<Dungeon>, look: Look) -> Self {
        Self { rooms, look, margin: 0, axes: "", names: Rc::default(), legend: None }
    }

    pub fn with_margin(self, margin: usize) -> Self {
        Self { margin, ..self }
    }

    pub fn with_axes(self, axes: &'static str) -> Self {
        Self { axes, ..self }
    }

    pub fn with_names(self, names: [Vec<String>; 2]) -> Self {
        Self { names: Rc::new(names), ..self }
    }

    /// What a row (axis 0) or a column is called, if not by its number.
    pub fn line_name(&self, axis: usize, line: usize) -> Option<&str> {
        let names = self.legend().map_or(&*self.names, |legend| &legend.rulers);
        names[axis].get(line).map(String::as_str)
    }

    /// The floor of a learner's table. This one is that of the input.
    pub fn under(self, legend: &Legend) -> Self {
        let mut gaps = legend.gaps.iter().peekable();
        let rooms =
            Dungeon::build(legend.size, |at| match legend.room_under(at, self.rooms.size()) {
                Some(room) => self.rooms.room(room).gain(),
                None => gaps.next_if_eq(&&at).is_none().then_some(0),
            });
        let look = if legend.input_at.is_some() {
            self.look
        } else {
            Look { labels: Labels::None, ..Look::PLAIN }
        };
        Self {
            legend: Some((Rc::new(legend.clone()), self.rooms)),
            ..Self::new(Rc::new(rooms), look)
        }
    }

    pub fn legend(&self) -> Option<&Legend> {
        self.legend.as_ref().map(|(legend, _)| &**legend)
    }

    /// The input, and its room that is at this place of the board.
    pub fn input_room(&self, at: Pos) -> Option<(&Dungeon, Pos)> {
        let Some((legend, input)) = &self.legend else { return Some((&self.rooms, at)) };
        Some((input, legend.room_under(at, input.size())?))
    }

    pub fn badge(&self, at: Pos) -> Option<Icon> {
        self.input_room(at).and_then(|(input, room)| (self.look.badge)(input, room))
    }

    /// Whether a cell is beyond the input that its table is drawn on, or beyond the table itself.
    pub fn is_border(&self, at: Pos) -> bool {
        let is_beyond = |legend: &Legend| {
            legend.outside.contains(&at)
                || legend.input_at.is_some() && self.input_room(at).is_none()
        };
        self.legend().is_some_and(is_beyond)
    }
}

/// One room of a [`Journey`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub at: Pos,
    /// What the walker has after this room.
    pub amount: i64,
    /// A few words for the room's top edge.
    pub tag: Option<(String, Hue)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Arrives,
    Dies,
    /// The route stops short of the goal.
    Stranded,
}

/// A walk along a route, with an amount such as health that changes from room to room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    pub start: i64,
    /// The whole route. The stops end early if the walker dies.
    pub route: Vec<Pos>,
    pub stops: Vec<Stop>,
    pub ending: Ending,
    /// The icon beside each amount.
    pub unit: Option<Icon>,
    /// Whether the table says how much he needs on entering each room.
    pub has_needs: bool,
}

impl Journey {
    /// The amount after this many stops.
    pub fn amount(&self, stops: usize) -> i64 {
        self.stops[..stops].last().map_or(self.start, |stop| stop.amount)
    }
}

/// Two routes that meet in one room, for two boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fork {
    /// Each route as far as that room, with its colour and its title.
    pub routes: [(Journey, TrailKind, String); 2],
    /// The rooms that are still ahead of both.
    pub ahead: Vec<Pos>,
}

/// The small charts beside the board.
pub(crate) enum Chart<'a> {
    /// The amount along a journey, of which this many stops are made.
    Line(&'a Journey, usize),
    /// A chance that rises at each of these points, and the point to mark.
    Stairs(&'a [(i64, f64)], i64),
    /// The successes by the end of each trial so far, the number of trials, and the exact chance.
    Tally(&'a [usize], usize, f64),
}

/// What changes on a board from step to step.
pub(crate) struct BoardState<'a> {
    pub table: &'a dyn Table,
    /// The steps of the table that have been taken.
    pub done: usize,
    pub step: TraceStep,
    /// A walk, and how many of its stops are made.
    pub journey: Option<(&'a Journey, usize)>,
}

impl<'a> BoardState<'a> {
    /// A table with nothing happening on it.
    pub fn still(table: &'a dyn Table, done: usize) -> Self {
        Self { table, done, step: TraceStep::default(), journey: None }
    }
}
