//! The exercises. Each is a small state machine fed with [`Action`]s, so an attempt is saved as
//! its actions and restored by replaying them.

mod breaking;
mod filling;
mod generate;
mod progress;
mod slips;
mod steering;
mod task;

use std::rc::Rc;

use serde::Serialize;

pub(crate) use generate::generate;
pub(crate) use progress::{Progress, Score};
use task::Task;
pub(crate) use task::{Action, Asks, Reply, Tone};

use crate::error::Result;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::Truth;
use crate::problems::dungeon::{Dungeon, Rules};
use crate::trace::{BoardState, Setup};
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
}

/// One attempt at an exercise.
pub(crate) struct Practice {
    pub exercise: Exercise,
    task: Box<dyn Task>,
    attempt: progress::Attempt,
    /// Identifies the grid, so that working through it twice scores once.
    grid: u32,
    /// Whether the mistake fails on the grid as it is now.
    pub broken: bool,
    pub reply: Option<Reply>,
}

impl Practice {
    /// Starts on `dungeon`, or resumes the attempt that `progress` holds for it.
    pub async fn new(
        exercise: Exercise,
        mistake: &'static Algorithm,
        dungeon: Rc<Dungeon>,
        progress: Progress,
        pace: &Pace,
    ) -> Result<Self> {
        let problem = Setup { dungeon, rules: Rules::default() };
        let truth = Truth::find(&problem.dungeon, problem.rules, pace).await?;
        let name = if exercise == Exercise::Break { mistake.id } else { exercise.id() };
        let grid = progress::fingerprint(name, Some(&problem.dungeon));
        let mut attempt = progress.attempt(exercise, grid);
        let mut broken = false;
        let mut task: Box<dyn Task> = match exercise {
            Exercise::Knight => Box::new(steering::Steering::new(problem.dungeon, truth)),
            Exercise::Fill => Box::new(filling::Filling::new(problem.dungeon, truth)),
            Exercise::Break => {
                let task = breaking::Breaking::new(mistake, problem.dungeon, pace).await?;
                broken = task.fails();
                // This attempt lasts through edits of the grid.
                attempt = progress.attempt(exercise, progress::fingerprint(name, None));
                if attempt.actions.is_empty() {
                    attempt.scored &= !progress.has_seen(grid);
                    attempt.actions.push(Action::Outset { grid, broken });
                }
                Box::new(task)
            }
        };
        let reply = attempt.actions.iter().filter_map(|&action| task.act(action)).last();
        let reply = reply.filter(|_| exercise != Exercise::Break || task.asks() == Asks::Nothing);
        Ok(Self { exercise, task, attempt, grid, broken, reply })
    }

    pub fn act(&mut self, action: Action, progress: &mut Progress) {
        let Some(reply) = self.task.act(action) else { return };
        self.attempt.actions.push(action);
        let was_right = reply.tone == Tone::Right;
        // A grid that has been shown to break the mistake earns nothing a second time.
        if self.exercise == Exercise::Break && was_right && progress.has_seen(self.grid) {
            self.attempt.scored = false;
        }
        if let Some(earned) = reply.point.filter(|_| self.attempt.scored) {
            progress.score(self.exercise, earned);
        }
        if self.task.asks() == Asks::Nothing {
            progress.finish(self.exercise);
        }
        match self.attempt.actions[0] {
            Action::Outset { grid, .. } if reply.point.is_some() => progress.see(grid),
            Action::Outset { .. } => {}
            _ => progress.see(self.grid),
        }
        self.reply = Some(reply);
        self.record(progress);
    }

    /// Notes how the grid stands, in the one exercise where it is edited.
    pub fn resume(&self, progress: &mut Progress) {
        if self.exercise == Exercise::Break {
            self.record(progress);
        }
    }

    fn record(&self, progress: &mut Progress) {
        if self.broken && self.task.asks() == Asks::Nothing {
            progress.see(self.grid);
        }
        progress.keep(self.exercise, self.attempt.clone());
    }

    pub fn asks(&self) -> Asks {
        self.task.asks()
    }

    pub fn prompt(&self) -> String {
        self.task.prompt()
    }

    pub fn is_scored(&self) -> bool {
        self.attempt.scored
    }

    pub fn frame(&self) -> BoardState<'_> {
        self.task.frame()
    }
}
