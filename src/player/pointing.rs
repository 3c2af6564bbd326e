//! Pointing at rooms, and moving the view.

use super::Player;
use crate::grid::Pos;
use crate::scene::{Layout, Point};

impl Player {
    pub(super) fn layout(&self) -> Layout {
        self.viewport.layout(self.dungeon().size())
    }

    /// Sets the size of a board, and says whether that is a change.
    pub fn resize(&mut self, width: f64, height: f64) -> bool {
        let before = self.viewport;
        (self.viewport.width, self.viewport.height) = (width, height);
        self.viewport != before
    }

    pub fn room_at(&self, point: Point) -> Option<Pos> {
        self.layout().room_at(point)
    }

    /// Explains this room instead of the step, and says whether that is a change.
    pub fn inspect(&mut self, at: Option<Pos>) -> bool {
        let at = at.filter(|_| !self.clock.playing);
        std::mem::replace(&mut self.inspected, at) != at
    }

    /// The board has gained or lost the keyboard.
    pub fn set_focused(&mut self, focused: bool) {
        self.focused = focused;
        self.inspect(focused.then_some(self.cursor));
    }

    /// Puts the cursor on the room nearest to this row and column, and brings it into view.
    pub fn select(&mut self, row: usize, col: usize) {
        let last = self.dungeon().princess();
        self.cursor = Pos::new(row.min(last.row), col.min(last.col));
        self.inspect(Some(self.cursor));
        self.viewport.reveal(self.dungeon().size(), self.layout().centre(self.cursor), 0.5);
    }

    /// Moves the cursor. With `wraps`, a move past the end of a row goes on in the next.
    pub fn move_cursor(&mut self, down: isize, right: isize, wraps: bool) {
        let size = self.dungeon().size();
        let Pos { row, col } = if wraps {
            size.pos(size.index(self.cursor).saturating_add_signed(right).min(size.count() - 1))
        } else {
            Pos::new(
                self.cursor.row.saturating_add_signed(down),
                self.cursor.col.saturating_add_signed(right),
            )
        };
        self.select(row, col);
    }

    /// Zooms about a point, or else about the cursor if the board has the focus.
    pub fn zoom(&mut self, factor: f64, anchor: Option<Point>) {
        let layout = self.layout();
        let cursor =
            Some(layout.centre(self.cursor)).filter(|&at| self.focused && layout.area.contains(at));
        self.viewport.zoom(layout.size, factor, anchor.or(cursor));
    }

    pub fn pan(&mut self, right: f64, down: f64) {
        self.follows = false;
        self.viewport.pan(self.dungeon().size(), right, down);
    }

    pub fn fit(&mut self) {
        self.viewport.fit();
    }

    pub(super) fn is_following(&self) -> bool {
        self.follows && self.viewport.is_zoomed(self.dungeon().size())
    }

    /// Starts or stops keeping the action in view. Starting zooms in far enough to read it.
    pub fn toggle_follow(&mut self) {
        self.follows = !self.is_following();
        if self.follows {
            self.zoom((72.0 / self.layout().side()).max(1.0), None);
            self.follow_action();
        }
    }

    pub(super) fn follow_action(&mut self) {
        if !self.is_following() {
            return;
        }
        let layout = self.layout();
        if let Some(point) = self.with_board(0, |board| board.action(&layout)) {
            self.viewport.reveal(layout.size, point, 2.5);
        }
    }
}
