//! Break it: edit the grid until a mistake gives a wrong answer.

use std::rc::Rc;

use super::Fragility;
use super::task::{Action, Asks, Reply, Task, Tone, Tries};
use crate::error::Result;
use crate::grid::Dungeon;
use crate::learn::break_it::smallest_edit;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::Truth;
use crate::problems::dungeon::{DungeonRun, Moves, Setup};
use crate::problems::story::Blame;
use crate::trace::{BoardState, Fork};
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
    /// Where a forward rule keeps the wrong route on this grid, and the sentences that explain it.
    wrong_choice: Option<(Box<Fork>, String)>,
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
        let truth = Truth::find(&dungeon, rules, pace).await?;
        let run = (mistake.run)(Setup { dungeon, rules }, pace).await?;
        let right_answer = truth.answer();
        let blame = (run.answer() != right_answer).then(|| run.blame(&truth)).flatten();
        let wrong_choice = blame.map(Blame::in_full).and_then(|step| Some((step.fork?, step.text)));
        let (stage, tries) = (Stage::Editing, Tries::default());
        Ok(Self { mistake, run, right_answer, wrong_choice, stage, tries })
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

    /// It would give the answer away, so it waits until the exercise is over.
    fn shown_choice(&self) -> Option<&(Box<Fork>, String)> {
        self.wrong_choice.as_ref().filter(|_| self.stage == Stage::Over)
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
        if let Some((_, text)) = self.shown_choice() {
            return text.clone();
        }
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
        let mut state = BoardState::still(&*self.run, self.run.len());
        state.step.fork = self.shown_choice().map(|(fork, _)| fork.clone());
        state
    }
}
