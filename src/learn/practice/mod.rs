//! The exercises. A [`Practice`] is one exercise on one grid. The [`Learner`] outlasts it: it
//! keeps the attempts, decides which answers count, and holds the [`Progress`] that is saved.

mod any_table;
mod breaking;
mod filling;
mod generate;
mod homework;
mod learner;
mod merge;
mod progress;
mod saved;
mod slips;
mod steering;
mod table_slips;
mod task;

use std::rc::Rc;

use serde::Serialize;

pub(crate) use any_table::CHANCE_UNIT;
pub(crate) use generate::generate;
pub(crate) use learner::{Learner, PracticeView};
pub(crate) use progress::Progress;
use progress::fingerprint;
pub(crate) use task::{Action, Asks, Tone};
use task::{Reply, Task};

use crate::error::Result;
use crate::grid::Dungeon;
use crate::problems::Puzzle;
use crate::problems::dungeon::Rules;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::Truth;
use crate::problems::story::Story;
use crate::trace::BoardState;
use crate::work::Pace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exercise {
    #[default]
    Knight,
    Fill,
    Break,
}

impl Exercise {
    pub const ALL: [Self; 3] = [Self::Knight, Self::Fill, Self::Break];

    pub fn id(self) -> &'static str {
        ["knight", "fill", "break"][self as usize]
    }

    /// Identifies this exercise on a grid. Each mistake to break is an exercise of its own.
    fn on(self, mistake: &Algorithm, dungeon: &Dungeon) -> u32 {
        fingerprint(if self == Self::Break { mistake.id } else { self.id() }, Some(dungeon))
    }
}

/// The mark Filled takes at least four questions, and three of every four answered without Show me.
fn is_own_work(answered: u32, asked: u32) -> bool {
    asked >= 4 && u64::from(answered) * 4 >= u64::from(asked) * 3
}

/// One exercise on the grid that is on screen.
pub(crate) struct Practice {
    exercise: Exercise,
    /// The fingerprint of the exercise and the grid.
    grid: u32,
    task: Box<dyn Task>,
    /// In Break it, how the mistake does on this grid.
    pub fragility: Option<Fragility>,
    /// How many questions have had their first try.
    tried: u32,
    /// How many were right at the first try, and at any try.
    earned: u32,
    solved: u32,
    /// Whether it counts toward the saved score, which is about the dungeon.
    is_tallied: bool,
    /// Whether the last of them counted toward the score.
    last_counted: Option<bool>,
    reply: Option<Reply>,
}

/// How near a mistake is to failing on a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fragility {
    Fails,
    OneEditAway,
    /// No single edit was found that makes it fail.
    Further,
}

impl Practice {
    pub async fn new(
        exercise: Exercise,
        mistake: &'static Algorithm,
        puzzle: &Puzzle,
        pace: &Pace,
    ) -> Result<Self> {
        if !puzzle.problem.extras.has_exercises {
            let grid = fingerprint(&(puzzle.problem.id.to_owned() + &puzzle.text()), None);
            let task = Box::new(any_table::AnyTable::new(puzzle, pace).await);
            return Ok(Self { is_tallied: false, ..Self::of(exercise, grid, task) });
        }
        let dungeon = Rc::clone(puzzle.rooms());
        let grid = exercise.on(mistake, &dungeon);
        let truth = Truth::find(&dungeon, Rules::default(), pace).await?;
        let (task, fragility): (Box<dyn Task>, _) = match exercise {
            Exercise::Knight => (Box::new(steering::Steering::new(dungeon, truth)), None),
            Exercise::Fill => (Box::new(filling::Filling::new(dungeon, truth)), None),
            Exercise::Break => {
                let task = breaking::Breaking::new(mistake, Rc::clone(&dungeon), pace).await?;
                let fragility = task.fragility(&dungeon, pace).await;
                (Box::new(task), Some(fragility))
            }
        };
        Ok(Self { fragility, ..Self::of(exercise, grid, task) })
    }

    fn of(exercise: Exercise, grid: u32, task: Box<dyn Task>) -> Self {
        Self {
            exercise,
            grid,
            task,
            fragility: None,
            tried: 0,
            earned: 0,
            solved: 0,
            is_tallied: true,
            last_counted: None,
            reply: None,
        }
    }

    /// Takes an action. `None` if it means nothing just now.
    fn act(&mut self, action: Action) -> Option<&Reply> {
        let reply = self.task.act(action)?;
        self.tried += u32::from(reply.point.is_some());
        self.earned += u32::from(reply.point == Some(true));
        self.solved += u32::from(reply.tone == Tone::Right);
        Some(self.reply.insert(reply))
    }

    pub fn asks(&self) -> Asks {
        self.task.asks()
    }

    pub fn mistake_fails(&self) -> bool {
        self.fragility == Some(Fragility::Fails)
    }

    /// After Show me, Break it is not finished until the edit has been shown.
    fn is_finished(&self) -> bool {
        self.asks() == Asks::Nothing && (self.fragility.is_none() || self.mistake_fails())
    }

    /// Whether the learner has filled a whole table, mostly by themselves.
    fn has_filled(&self) -> bool {
        self.exercise == Exercise::Fill
            && self.is_finished()
            && is_own_work(self.solved, self.tried)
    }

    pub fn story(&self) -> Option<&Story> {
        self.task.story()
    }

    pub fn state(&self) -> BoardState<'_> {
        self.task.state()
    }
}
