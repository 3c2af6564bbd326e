//! A learner's scores and attempts. Every element that saves to one store shares them.

use serde::Serialize;

use super::homework::Homework;
use super::{Action, Exercise};
use crate::grid::{Dungeon, Pos, Room};

const MOST_GRIDS_REMEMBERED: usize = 60;
const MOST_ATTEMPTS_KEPT: usize = 30;
/// As a number of questions tried on a grid: all of them.
pub(super) const ALL_QUESTIONS: u32 = u32::MAX;
/// The owner of an attempt that any element may resume.
pub(super) const ANYONE: u32 = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(super) tallies: [Tally; 3],
    /// The latest grids, each with the number of its questions that have had their first try.
    pub(super) tried: Vec<(u32, u32)>,
    pub(super) homework: Option<Homework>,
    pub(super) attempts: Attempts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub earned: u32,
    pub asked: u32,
    pub finished: bool,
}

/// What a learner has done in one exercise, on one grid, in one element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Attempt {
    /// Identifies the element.
    pub owner: u32,
    /// The fingerprint of the exercise and the grid that it began on.
    pub start: u32,
    /// The same for the grid as it is now. Only Break it changes the grid.
    pub grid: u32,
    /// In homework, the one room that has been changed in Break it, and its new value.
    pub edit: Option<(Pos, Room)>,
    pub finished: bool,
    pub actions: Vec<Action>,
}

impl Attempt {
    pub fn new(owner: u32, start: u32) -> Self {
        Self { owner, start, grid: start, edit: None, finished: false, actions: Vec::new() }
    }
}

/// The latest attempts, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Attempts(pub Vec<Attempt>);

impl Attempts {
    pub fn on(&self, grid: u32) -> Option<&Attempt> {
        self.0.iter().rfind(|attempt| attempt.grid == grid)
    }

    pub fn begun_on(&self, start: u32) -> Option<&Attempt> {
        self.0.iter().rfind(|attempt| attempt.start == start)
    }

    /// Replaces the earlier state of this attempt. One with no work in it is not kept.
    pub fn keep(&mut self, attempt: &Attempt) {
        self.0
            .retain(|it| it.start != attempt.start || ![attempt.owner, ANYONE].contains(&it.owner));
        if !attempt.actions.is_empty() || attempt.grid != attempt.start {
            self.0.push(attempt.clone());
            self.0.drain(..self.0.len().saturating_sub(MOST_ATTEMPTS_KEPT));
        }
    }
}

/// The detail of the element's `score` event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Score {
    /// The exercise on screen.
    pub exercise: Exercise,
    /// Its questions answered correctly at the first try.
    pub earned: u32,
    /// Its questions answered or revealed.
    pub asked: u32,
    /// The mean share earned in the three exercises, from 0 to 100.
    pub percent: u32,
    /// Whether each exercise has been taken to its end.
    pub complete: bool,
}

/// What a course is told about a learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Standing {
    /// From 0 to 100.
    pub mark: u32,
    /// Whether each exercise has been taken to its end.
    pub complete: bool,
}

/// FNV-1a of a name and a grid.
pub(super) fn fingerprint(name: &str, dungeon: Option<&Dungeon>) -> u32 {
    let grid = dungeon.into_iter().flat_map(|dungeon| {
        let rooms = dungeon.rooms().cells().iter().map(|room| room.value().unwrap_or(i32::MIN));
        std::iter::once(dungeon.cols() as i32).chain(rooms).flat_map(i32::to_le_bytes)
    });
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    name.bytes().chain(grid).fold(0x811c_9dc5, mix)
}

/// The mean of three shares, each given as points earned and points possible, from 0 to 100.
pub(super) fn percent(shares: [(u32, u32); 3]) -> u32 {
    let shares = shares.map(|(earned, possible)| f64::from(earned) / f64::from(possible.max(1)));
    (shares.iter().sum::<f64>() * 100.0 / 3.0).round() as u32
}

impl Progress {
    /// The tally of a homework task, if `start` is the grid of one.
    pub(super) fn homework_tally(&self, start: u32) -> Option<Tally> {
        let homework = self.homework.as_ref()?;
        Some(homework.tallies[homework.task_on(start)?])
    }

    /// The tally that an attempt which began on `start` counts toward.
    pub(super) fn tally_mut(&mut self, exercise: Exercise, start: u32) -> &mut Tally {
        let homework = self.homework.as_mut().filter(|it| it.task_on(start).is_some());
        &mut homework.map_or(&mut self.tallies, |it| &mut it.tallies)[exercise as usize]
    }

    pub(super) fn score(&self, exercise: Exercise, start: u32) -> Score {
        let tally = self.homework_tally(start).unwrap_or(self.tallies[exercise as usize]);
        let Standing { mark, complete } = self.standing();
        Score { exercise, earned: tally.earned, asked: tally.asked, percent: mark, complete }
    }

    /// Whether the dungeon's score in Fill the table shows a table that was filled.
    pub fn has_filled(&self) -> bool {
        let Tally { earned, asked, finished } = self.tallies[Exercise::Fill as usize];
        finished && super::is_own_work(earned, asked)
    }

    pub fn standing(&self) -> Standing {
        let (mark, tallies) = match &self.homework {
            Some(homework) => (homework.mark(), homework.tallies),
            None => (percent(self.tallies.map(|it| (it.earned, it.asked))), self.tallies),
        };
        Standing { mark, complete: tallies.iter().all(|tally| tally.finished) }
    }

    /// How many questions on a grid have had their first try, in any attempt.
    pub(super) fn tried_on(&self, grid: u32) -> u32 {
        let listed = || self.tried.iter().find(|it| it.0 == grid).map_or(0, |it| it.1);
        self.homework_tally(grid).map_or_else(listed, |tally| tally.asked)
    }

    pub(super) fn note_tried(&mut self, grid: u32, questions: u32) {
        if questions > self.tried_on(grid) {
            self.tried.retain(|it| it.0 != grid);
            self.tried.push((grid, questions));
            self.tried.drain(..self.tried.len().saturating_sub(MOST_GRIDS_REMEMBERED));
        }
    }

    /// Counts the first try at question `number` of a grid, unless another attempt has already
    /// counted it. Says whether it counted.
    pub(super) fn count(
        &mut self,
        exercise: Exercise,
        start: u32,
        number: u32,
        earned: bool,
    ) -> bool {
        let is_new = number > self.tried_on(start);
        if is_new {
            let tally = self.tally_mut(exercise, start);
            tally.asked = tally.asked.saturating_add(1);
            tally.earned = tally.earned.saturating_add(earned.into());
            self.note_tried(start, number);
        }
        is_new
    }
}
