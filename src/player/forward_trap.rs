//! Opening the comparison that shows why a forward table fails.

use super::Player;
use super::settings::{Mode, Settings};
use super::timeline::Target;
use crate::error::Result;
use crate::grid::parse;
use crate::problems::dungeon::{CLASSIC, FORWARD_TRAP};

impl Player {
    /// Opens Compare for a visitor. The default mistake happens to be right on the classic grid,
    /// so one who has changed nothing gets the forward trap.
    pub fn open_compare(&mut self) -> Result<Option<String>> {
        let is_untouched = self.settings.mode != Mode::Compare
            && Settings { mode: Mode::Watch, ..self.settings }.solves_like(&Settings::default())
            && !self.editor.document.can_undo()
            && **self.dungeon() == parse(CLASSIC)?.dungeon;
        if is_untouched {
            return self.open_forward_trap().map(|()| None);
        }
        self.choose("mode", Some("compare"))
    }

    /// Compares the backward table with a forward one, on a grid where that is wrong.
    pub fn open_forward_trap(&mut self) -> Result<()> {
        let settings = Settings { mode: Mode::Compare, ..self.settings.display_only() };
        self.set_settings(settings, Target::Step(0));
        self.load(parse(FORWARD_TRAP)?.dungeon);
        Ok(())
    }
}
