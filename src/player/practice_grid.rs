//! Which grid an exercise is done on, and what a change of the grid means for an attempt.

use std::rc::Rc;

use super::Player;
use super::editor::Change;
use super::settings::{Mode, Settings};
use super::solver::Solver;
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Format, write};
use crate::learn::practice::{Exercise, generate};
use crate::problems::dungeon::EXAMPLES;

/// Break it should open on a grid that one edit breaks. It brings such a grid in place of one
/// that we supplied, and never in place of the user's or the host's own.
#[derive(Default)]
pub(super) struct PracticeGrid {
    pub origin: Origin,
    /// Whether the user has just chosen a setting, as opposed to a link or the host.
    pub is_chosen: bool,
    /// The grid that Break it replaced, and the editor's revision just after that.
    replaced: Option<(Rc<Dungeon>, u32)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Origin {
    /// The host gave no grid, and the user has changed none.
    Default,
    /// Practice supplied it. It may have been edited in Break it since.
    Generated,
    #[default]
    Other,
}

impl Settings {
    pub(super) fn is_break_it(&self) -> bool {
        self.mode == Mode::Practice && self.exercise == Exercise::Break
    }
}

impl Player {
    /// Tells the learner's attempts about a change of the grid.
    pub(super) fn note_change(&mut self, change: Change) {
        let is_edit = match change {
            Change::None => return,
            Change::Edited | Change::Broken => true,
            Change::Loaded | Change::Restored | Change::Opened => false,
        };
        let is_break_edit = is_edit && self.settings.is_break_it();
        if !is_break_edit {
            self.practice_grid = PracticeGrid::default();
        } else if change == Change::Edited {
            self.keep_to_one_edit();
        }
        if self.practice_grid.origin == Origin::Default {
            self.practice_grid.origin = Origin::Generated;
        }
        self.practice_grid.is_chosen = false;
        self.learner.leave(is_break_edit);
        if change == Change::Opened {
            self.learner.excuse_walk();
        } else if self.practice_grid.replaced.is_none() {
            self.learner.abandon_walk();
        }
    }

    /// Closes the attempt on screen. On leaving Break it, brings back the grid that it replaced,
    /// unless the learner is taking an edited grid to another tab.
    pub(super) fn note_new_settings(&mut self) {
        self.learner.leave(false);
        if !self.settings.is_break_it()
            && let Some((dungeon, revision)) = self.practice_grid.replaced.take()
            && (self.settings.mode == Mode::Practice || revision == self.editor.revision)
        {
            self.swap_grid(Dungeon::clone(&dungeon));
        }
    }

    /// Resumes the exercise that has just been prepared, or else gives Break it a better grid.
    pub(super) fn open_exercise(&mut self) {
        let Solver::Practice(practice) = &mut self.solver else { return };
        self.learner.resume(practice, self.editor.dungeon());
        if self.learner.needs_easier_grid(practice)
            && self.may_replace_grid()
            && let Some(dungeon) =
                self.settings.target().ok().and_then(|it| self.learner.untried_grid(it))
        {
            let replaced = self.practice_grid.replaced.take().map(|(dungeon, _)| dungeon);
            let replaced = replaced.unwrap_or_else(|| Rc::clone(self.dungeon()));
            self.swap_grid(dungeon);
            self.practice_grid.replaced = Some((replaced, self.editor.revision));
            self.retry();
        }
    }

    fn may_replace_grid(&self) -> bool {
        let is_example = || {
            let text = write(self.dungeon(), Format::Array);
            EXAMPLES.iter().any(|example| example.grid == text)
        };
        let PracticeGrid { origin, is_chosen, .. } = self.practice_grid;
        match origin {
            Origin::Default => true,
            Origin::Generated => is_chosen,
            Origin::Other => is_chosen && self.dungeon().size().count() <= 100 && is_example(),
        }
    }

    /// Replaces the grid at no cost to the learner. The caller solves again.
    fn swap_grid(&mut self, dungeon: Dungeon) {
        _ = self.editor.load(dungeon.into(), String::new());
        self.camera.size = self.dungeon().size();
        self.camera.fit();
        self.learner.leave(false);
        if self.practice_grid.origin == Origin::Other {
            self.practice_grid.origin = Origin::Generated;
        }
    }

    pub fn new_exercise(&mut self, seed: u32) -> Result<()> {
        if !self.problem().extras.has_exercises {
            return Err(Error::option("exercise", "only dungeons are generated"));
        }
        self.load(generate(self.settings.exercise, self.settings.target()?, seed));
        self.practice_grid.origin = Origin::Generated;
        Ok(())
    }
}
