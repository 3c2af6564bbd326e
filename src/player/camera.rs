//! Which part of the grid the user sees.

use crate::grid::{Pos, Size};
use crate::scene::{Layout, Point, Viewport};

/// The size of a room, in pixels, at which its numbers are easy to read.
const READABLE_ROOM: f64 = 72.0;

pub(crate) struct Camera {
    pub(super) viewport: Viewport,
    /// The size of the grid.
    pub(super) size: Size,
    /// Whether a zoomed view moves with the current step.
    follows: bool,
}

impl Camera {
    pub fn new(size: Size) -> Self {
        Self { viewport: Viewport::new(640.0, 480.0), size, follows: true }
    }

    pub fn layout(&self) -> Layout {
        self.viewport.layout(self.size)
    }

    pub fn room_at(&self, point: Point) -> Option<Pos> {
        self.viewport.room_at(self.size, point)
    }

    /// Sets the size of a board, and says whether that is a change.
    pub fn resize(&mut self, width: f64, height: f64) -> bool {
        let before = self.viewport;
        (self.viewport.width, self.viewport.height) = (width, height);
        self.viewport != before
    }

    /// Sets how much larger than usual the rulers are, and says whether that is a change.
    pub fn scale_text(&mut self, scale: f64) -> bool {
        let before = self.viewport;
        self.viewport.text_scale = scale;
        self.viewport != before
    }

    pub fn zoom(&mut self, factor: f64, centre: Option<Point>) {
        self.viewport.zoom(self.size, factor, centre);
    }

    pub fn pan(&mut self, right: f64, down: f64) {
        self.follows = false;
        self.viewport.pan(self.size, right, down);
    }

    pub fn fit(&mut self) {
        self.viewport.fit();
    }

    /// Pans just enough to show a room.
    pub fn reveal(&mut self, at: Pos) {
        self.viewport.reveal(self.size, self.layout().centre(at), 0.5);
    }

    /// Zooms in far enough to read the rooms, if they are crowded, and puts one in the middle.
    pub fn show(&mut self, at: Pos) {
        if self.viewport.is_crowded(self.size) {
            // On a small board, the rooms around it must still fit.
            let side = READABLE_ROOM.min(self.viewport.width.min(self.viewport.height) / 4.0);
            self.zoom((side / self.layout().side()).max(1.0), None);
            self.viewport.reveal(self.size, self.layout().centre(at), f64::INFINITY);
        }
    }

    /// Pans just enough to show a point and the rooms around it.
    pub fn follow(&mut self, point: Point) {
        self.viewport.reveal(self.size, point, 2.5);
    }

    pub fn is_following(&self) -> bool {
        self.follows && self.viewport.is_zoomed(self.size)
    }

    /// Starts or stops following. Starting zooms in far enough to read the rooms.
    pub fn toggle_follow(&mut self) {
        self.follows = !self.is_following();
        if self.follows {
            self.zoom((READABLE_ROOM / self.layout().side()).max(1.0), None);
        }
    }
}
