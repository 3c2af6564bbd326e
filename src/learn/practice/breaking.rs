//! Break it: edit the grid until a mistake gives a wrong answer.

use std::rc::Rc;

use super::Fragility;
use super::task::{Action, Asks, Reply, Task, Tone, Tries};
use crate::error::Result;
use crate::learn::break_it::smallest_edit;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::least_health;
use crate::problems::dungeon::{Dungeon, DungeonRun, Moves, Setup};
use crate::trace::BoardState;
use crate::words::num_or_infinity;
use crate::work::Pace;

/// In a larger grid, looking for a single edit would slow down each of the learner's edits.
const MOST_ROOMS_SEARCHED: usize = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Editing,
    AlreadyBroken,
    Over,
}

pub(super) struct Breaking {
    mistake: &'static Algorithm,
    /// The mistake's work on the grid as it is now, which the board shows.
    run: Rc<dyn DungeonRun>,
    right_answer: Option<i64>,
    stage: Stage,
    tries: Tries,
}

impl Breaking {
    pub async fn new(
        mistake: &'static Algorithm,
        dungeon: Rc<Dungeon>,
        pace: &Pace,
    ) -> Result<Self> {
        let rules = mistake.home_rules();
        let right_answer = least_health(&dungeon, rules, pace).await?;
        let run = (mistake.run)(Setup { dungeon, rules }, pace).await?;
        Ok(Self { mistake, run, right_answer, stage: Stage::Editing, tries: Tries::default() })
    }

    pub async fn fragility(&self, dungeon: &Dungeon, pace: &Pace) -> Fragility {
        let is_small = dungeon.size().count() <= MOST_ROOMS_SEARCHED;
        if self.fails() {
            Fragility::Fails
        } else if is_small && smallest_edit(self.mistake, dungeon, 1, pace).await.is_some() {
            Fragility::OneEditAway
        } else {
            Fragility::Further
        }
    }

    fn fails(&self) -> bool {
        self.run.answer() != self.right_answer
    }

    fn answers(&self) -> String {
        let [got, right] = [self.run.answer(), self.right_answer].map(num_or_infinity);
        if self.fails() {
            format!("On this grid it answers {got}, but the right answer is {right}.")
        } else {
            format!("On this grid it answers {got}, and that is the right answer.")
        }
    }
}

impl Task for Breaking {
    fn asks(&self) -> Asks {
        if self.stage == Stage::Editing { Asks::Edit } else { Asks::Nothing }
    }

    fn prompt(&self) -> String {
        let (title, got) = (self.mistake.title, num_or_infinity(self.run.answer()));
        let text = match self.stage {
            Stage::AlreadyBroken => {
                format!("“{title}” already fails on this grid, so there is nothing to break.")
            }
            Stage::Over => format!("The board shows the numbers that “{title}” writes."),
            Stage::Editing => format!(
                "“{title}” is wrong on some grids. Here it writes these numbers and answers \
                 {got}. Change a room to make its answer wrong, then press Check."
            ),
        };
        match self.mistake.home_rules().moves {
            Moves::RightDown => text,
            Moves::FourWay => format!("{text} With this method he can also move left and up."),
        }
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        let (stage, tone) = match action {
            _ if self.stage != Stage::Editing => return None,
            Action::Hint => return Some(Reply::remark(self.mistake.summary)),
            Action::Claim(true) => (Stage::Over, Tone::Right),
            Action::Claim(false) => (Stage::Editing, Tone::Wrong),
            Action::Reveal => (Stage::Over, Tone::Neutral),
            _ => return None,
        };
        self.stage = stage;
        Some(self.tries.judge(tone, self.answers()))
    }

    fn skip(&mut self) {
        self.stage = Stage::AlreadyBroken;
    }

    fn state(&self) -> BoardState<'_> {
        BoardState::still(&*self.run, self.run.len())
    }
}
