//! What the exercises have in common.

use serde::Serialize;

use crate::grid::Pos;
use crate::problems::dungeon::Need;
use crate::problems::story::Story;
use crate::trace::BoardState;

/// One exercise on one grid. It is a state machine, so replaying its actions restores it.
pub(super) trait Task {
    fn asks(&self) -> Asks;
    fn prompt(&self) -> String;
    /// `None` if the action means nothing just now.
    fn act(&mut self, action: Action) -> Option<Reply>;
    fn state(&self) -> BoardState<'_>;
    /// The story whose board it is done on, if that is not just the rooms.
    fn story(&self) -> Option<&Story> {
        None
    }
    /// Ends it with no question asked, because the grid leaves nothing to do.
    fn skip(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pick(Pos),
    /// In another problem's table, true is 1 and a chance is in [`super::CHANCE_UNIT`].
    Enter(Need),
    Hint,
    /// Asks for the answer, and gives up its point.
    Reveal,
    /// Says that the mistake now fails. Whether it does is recorded, because the grid may have
    /// changed by the time this is replayed.
    Claim(bool),
}

/// What the learner is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Asks {
    Number,
    /// True or false.
    Truth,
    Room,
    Move,
    Edit,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Right,
    Wrong,
    Neutral,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Reply {
    pub tone: Tone,
    pub text: String,
    /// Set if this replies to the first try at a question: whether it earns the point.
    #[serde(skip)]
    pub(super) point: Option<bool>,
}

impl Reply {
    /// A reply that judges nothing.
    pub(super) fn remark(text: impl Into<String>) -> Self {
        Self { tone: Tone::Neutral, text: text.into(), point: None }
    }
}

/// The tries at one question. Only the first can earn its point.
#[derive(Default)]
pub(super) struct Tries {
    has_tried: bool,
    pub hints: usize,
}

impl Tries {
    pub fn judge(&mut self, tone: Tone, text: impl Into<String>) -> Reply {
        let is_first = !std::mem::replace(&mut self.has_tried, true);
        Reply { tone, text: text.into(), point: is_first.then_some(tone == Tone::Right) }
    }
}
