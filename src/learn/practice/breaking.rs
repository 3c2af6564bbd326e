//! Break it: edit the grid until a mistake fails.

use super::{Action, Asks, Question, Reply, Task, Tone};
use crate::grid::Pos;
use crate::learn::Judged;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::trace::{BoardState, Table, Value};
use crate::words::num_or_infinity;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Editing,
    AlreadyBroken,
    Over,
}

pub(super) struct Breaking {
    mistake: &'static Algorithm,
    /// The two answers on the grid as it is now.
    answers: String,
    stage: Stage,
    question: Question,
}

impl Breaking {
    pub fn new(mistake: &'static Algorithm, judged: &Judged) -> Self {
        let (got, expected) = (num_or_infinity(judged.got), num_or_infinity(judged.expected));
        let answers = format!("On this grid it says {got}, and the answer is {expected}.");
        Self { mistake, answers, stage: Stage::Editing, question: Question::default() }
    }
}

impl Table for Breaking {
    fn value(&self, _: Pos, _: usize) -> Option<Value> {
        None
    }
}

impl Task for Breaking {
    fn asks(&self) -> Asks {
        if self.stage == Stage::Editing { Asks::Edit } else { Asks::Nothing }
    }

    fn prompt(&self) -> String {
        let title = self.mistake.title;
        match self.stage {
            Stage::AlreadyBroken => {
                format!("“{title}” failed on this grid from the outset. Take a new dungeon.")
            }
            Stage::Over => "Take a new dungeon, or another mistake.".to_owned(),
            Stage::Editing => format!(
                "“{title}” happens to be right here. Edit rooms until it is wrong, then check."
            ),
        }
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        let (stage, reply) = match (self.stage, action) {
            (_, Action::Outset { broken: true, .. }) => (Stage::AlreadyBroken, None),
            (Stage::Editing, Action::Claim(true)) => (
                Stage::Over,
                Some(self.question.settle(Tone::Right, format!("Broken. {}", self.answers))),
            ),
            (Stage::Editing, Action::Claim(false)) => (
                Stage::Editing,
                Some(self.question.settle(Tone::Wrong, format!("Not yet. {}", self.answers))),
            ),
            (Stage::Editing, Action::Hint) => {
                (Stage::Editing, Some(Reply::new(Tone::Neutral, self.mistake.summary)))
            }
            (Stage::Editing, Action::Reveal) => {
                (Stage::Over, Some(self.question.settle(Tone::Neutral, self.answers.clone())))
            }
            _ => return None,
        };
        self.stage = stage;
        reply
    }

    fn frame(&self) -> BoardState<'_> {
        BoardState::still(self, 0)
    }
}
