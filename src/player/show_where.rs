//! Show where, as an attribute or a link carries it.

use super::Player;
use super::solver::Solver;
use crate::error::{Error, Result};
use crate::words::quote;

/// Each board is named after the setting that chooses its algorithm.
const BOARDS: [&str; 2] = ["algorithm", "versus"];

impl Player {
    /// Shows where the mistake on a board goes wrong, once it is solved. `None` stops showing it.
    pub fn open_where(&mut self, board: Option<&str>) -> Result<()> {
        self.awaited_where = board.map(find_board).transpose()?;
        if let Solver::Playback(playback) = &mut self.solver {
            playback.spotlight = None;
            self.show_awaited_where();
        }
        Ok(())
    }

    pub(super) fn show_awaited_where(&mut self) {
        if let Some(pane) = self.awaited_where.take() {
            self.show_where(pane);
        }
    }

    /// The board that [`Self::open_where`] needs to open this view again.
    pub(super) fn shown_where(&self) -> Option<&'static str> {
        let shown = self.solver.playback().and_then(|playback| playback.spotlight);
        let pane = self.awaited_where.or(shown.map(|(pane, _)| pane))?;
        BOARDS.get(pane).copied()
    }
}

fn find_board(name: &str) -> Result<usize> {
    BOARDS.iter().position(|&board| board == name).ok_or_else(|| {
        Error::option("where", format!("{} is not one of {}", quote(name), BOARDS.join(", ")))
    })
}
