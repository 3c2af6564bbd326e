//! Opening the comparison that shows why a forward table fails.

use super::Player;
use super::editor::Change;
use super::settings::{Mode, Settings};
use super::timeline::Target;
use crate::error::Result;
use crate::grid::parse;
use crate::problems::dungeon::{CLASSIC, FORWARD_TRAP};

/// The settings from before the trap, while one Undo can bring them back with their grid.
pub(super) struct RulesSetAside {
    before: Settings,
    /// The trap's own settings. If the user has chosen others since, those stay.
    trap: Settings,
}

impl Player {
    /// Opens Compare for a visitor. The default mistake happens to be right on the classic grid,
    /// so one who has changed nothing gets the forward trap.
    pub fn open_compare(&mut self) -> Result<Option<String>> {
        let is_untouched = self.settings.mode != Mode::Compare
            && Settings { mode: Mode::Watch, ..self.settings }.solves_like(&Settings::default())
            && !self.editor.document.can_undo()
            && **self.dungeon() == parse(CLASSIC)?.dungeon;
        if is_untouched {
            return self.open_forward_trap();
        }
        self.choose("mode", Some("compare"))
    }

    /// Compares the backward table with a forward one, on a grid where that is wrong. The forward
    /// table is defined only with no extra rules. Returns a note if that switches any off.
    pub fn open_forward_trap(&mut self) -> Result<Option<String>> {
        let before = self.settings;
        let trap = Settings { mode: Mode::Compare, ..before.display_only() };
        self.set_settings(trap, Target::Step(0));
        self.load(parse(FORWARD_TRAP)?.dungeon);
        let titles = before.rule_titles();
        if titles.is_empty() {
            return Ok(None);
        }
        self.rules_set_aside = Some(RulesSetAside { before, trap });
        Ok(Some(format!(
            "The forward method does not work with extra rules, so they are off here: {}. Undo \
             brings back your dungeon and your rules.",
            titles.join(", ")
        )))
    }

    /// Brings the rules back, if this change is the Undo that leaves the trap.
    pub(super) fn restore_rules(&mut self, change: Change) {
        // An edit of the trap is undone first, so the rules go on waiting.
        let is_replaced = !matches!(change, Change::None | Change::Edited);
        if let Some(RulesSetAside { before, trap }) = self.rules_set_aside.take_if(|_| is_replaced)
            && change == Change::Restored
            && self.settings.solves_like(&trap)
        {
            self.settings = before;
        }
    }
}
