//! Opening the tasks of a homework, and its rule that Break it changes only one room.

use super::Player;
use super::edit::Edit;
use super::editor::Change;
use super::settings::Settings;
use crate::error::{Error, Result};
use crate::grid::Pos;

impl Player {
    /// Opens an exercise on its homework dungeon, as the student left that.
    pub fn open_homework(&mut self, exercise: &str) -> Result<()> {
        let settings = Settings::from_pairs([("mode", "practice"), ("exercise", exercise)])?;
        let dungeon = self.learner.homework_as_left(settings.exercise);
        let dungeon = dungeon.ok_or(Error::option("homework", "none is set"))?;
        let before = std::mem::replace(&mut self.settings, settings);
        if before.problem != settings.problem {
            self.switch_input();
        }
        self.edit(|editor| Ok(editor.open(dungeon.into())))
    }

    /// Shows the attempts as the progress now has them, after another tab has worked on them.
    pub fn catch_up(&mut self) -> Result<()> {
        let task = self.learner.homework_on_screen();
        self.learner.leave(false);
        self.learner.arrive(None, None);
        match task {
            Some(exercise) => self.open_homework(exercise.id())?,
            None if self.solver.practice().is_some() => self.retry(),
            None => (),
        }
        Ok(())
    }

    /// In homework, editing a room puts the others back, so a known grid cannot be typed in.
    pub(super) fn keep_to_one_edit(&mut self) {
        self.restore_set_rooms(Some(self.editor.cursor));
    }

    /// Takes back the student's edit, so that the edit which is shown next is the only one.
    pub(super) fn clear_homework_edit(&mut self) {
        if self.restore_set_rooms(None) {
            self.editor.revision += 1;
            self.apply(Change::Edited);
        }
    }

    /// Gives each room but `kept` the value that the homework set. Says whether any changed.
    fn restore_set_rooms(&mut self, kept: Option<Pos>) -> bool {
        let size = self.dungeon().size();
        let set = self.learner.homework_being_broken().filter(|set| set.size() == size);
        let Some(set) = set else { return false };
        let mut has_changed = false;
        for at in size.positions() {
            if Some(at) != kept && self.editor.dungeon().room(at) != set.room(at) {
                _ = self.editor.document.edit(Edit::Set(at, set.room(at)), true);
                has_changed = true;
            }
        }
        has_changed
    }
}
