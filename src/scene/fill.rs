//! The beats of one step of the fill, and how far each has come. `copies` draws what travels.

use super::measures::WITH_FIGURES;
use super::moment::{bump, part, sprung};
use super::{Board, Layout, Moment};
use crate::trace::Working;

/// In their order. A step leaves out those that it has no use for.
#[derive(Clone, Copy)]
pub(super) enum Beat {
    /// Copies of the values that are read travel to the room's doors.
    Look,
    /// The chosen ones enter, and the others fade.
    Choose,
    /// The room's own number joins them.
    Join,
    /// The value goes past a limit.
    Limit,
    /// The result takes its place.
    Land,
}

/// How the result differs from its look at rest.
pub(super) struct Landing {
    pub scale: f64,
    /// How far it is below its place, as a share of the room's side.
    pub drop: f64,
    pub opacity: f64,
}

impl Landing {
    pub const DONE: Self = Self { scale: 1.0, drop: 0.0, opacity: 1.0 };
}

/// How far past a limit the value goes, as a share of the room's side.
pub(super) const OVERSHOOT: f64 = 0.32;

pub(super) struct Fill {
    pub working: Working,
    pub is_brief: bool,
    /// For each [`Beat`], from 0 to 1.
    progress: [f64; 5],
}

impl Fill {
    /// `None` if the step works nothing out in a cell. `layout` is that of its table.
    pub fn of(board: &Board, layout: &Layout) -> Option<Self> {
        let state = board.state;
        if state.journey.is_some() || state.step.fork.is_some() || layout.is_heat_map() {
            return None;
        }
        let working = Working::of(&state.step)?;
        let Moment { time, is_brief } = board.moment;
        let is_brief = is_brief || layout.tile_side() < WITH_FIGURES;
        let lengths = lengths(&working, state.step.reads.len(), is_brief);
        let now = time * lengths.iter().sum::<f64>();
        let mut start = 0.0;
        let progress = lengths.map(|length| {
            let from = start;
            start += length;
            if now >= start { 1.0 } else { part(now, from, start) }
        });
        Some(Self { working, is_brief, progress })
    }

    pub fn progress(&self, beat: Beat) -> f64 {
        self.progress[beat as usize]
    }

    /// How far the chosen copies have entered. They first wait at the doors, to be compared.
    pub fn entered(&self) -> f64 {
        let is_compared = self.working.choice.is_some() && !self.is_brief;
        part(self.progress(Beat::Choose), if is_compared { 0.45 } else { 0.0 }, 1.0)
    }

    pub fn has_chosen(&self) -> bool {
        self.entered() > 0.0
    }

    pub fn is_over(&self) -> bool {
        self.progress(Beat::Land) >= 1.0
    }

    /// Whether the value is seen to go past a limit.
    pub fn shows_limit(&self) -> bool {
        self.working.limit.is_some() && !self.is_brief
    }

    /// How far the pieces of the calculation have become one value.
    pub fn merged(&self) -> f64 {
        if self.shows_limit() {
            return part(self.progress(Beat::Limit), 0.0, 0.15);
        }
        part(self.progress(Beat::Land), 0.0, 0.3)
    }

    /// `None` until the result is there.
    pub fn landing(&self) -> Option<Landing> {
        let land = self.progress(Beat::Land);
        match self.working.limit.filter(|_| self.shows_limit()) {
            _ if self.is_over() => Some(Landing::DONE),
            Some(limit) => {
                let overshoot = if limit.is_below() { OVERSHOOT } else { -OVERSHOOT };
                let drop = overshoot * (1.0 - sprung(land));
                let scale = 0.6 + 0.4 * part(land, 0.0, 0.4);
                (land > 0.0).then_some(Landing { scale, drop, opacity: 1.0 })
            }
            None => {
                let shown = part(land, 0.2, 1.0);
                let (scale, opacity) = (1.0 + 0.22 * bump(shown), part(shown, 0.0, 0.25));
                (shown > 0.0).then_some(Landing { scale, drop: 0.0, opacity })
            }
        }
    }
}

/// The length of each beat, in no particular unit.
fn lengths(working: &Working, reads: usize, is_brief: bool) -> [f64; 5] {
    let only_if = |is_needed: bool, length: f64| if is_needed { length } else { 0.0 };
    if is_brief {
        return [0.0, only_if(reads > 0, 1.5), 0.0, 0.0, 1.0];
    }
    [
        only_if(reads > 0, 1.0),
        only_if(reads > 0, if working.choice.is_some() { 1.4 } else { 0.7 }),
        only_if(working.pieces.len() > 1 || reads == 0, 1.6),
        only_if(working.limit.is_some(), 1.5),
        0.9,
    ]
}
