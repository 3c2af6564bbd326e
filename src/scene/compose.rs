//! Chooses the picture of a board: one grid, two routes, or several layers.

use super::copies::{self, Grids};
use super::fill::Fill;
use super::walker::Walker;
use super::{Board, Layout, Point, Scene, Split, Viewport, fork, layers, one_grid};

impl Board<'_> {
    pub fn scene(&self, viewport: &Viewport) -> Scene {
        let routes = self.state.step.fork.as_ref();
        if let Some(scene) = routes.and_then(|routes| fork::scene(self, routes, viewport)) {
            return scene;
        }
        if viewport.split != Split::NONE {
            return layers::scene(self, viewport);
        }
        let layout = viewport.layout(self.floor.rooms.size());
        let fill = Fill::of(self, &layout);
        let mut scene = one_grid::scene(self, viewport, fill.as_ref());
        if let Some(fill) = &fill {
            copies::draw(self, fill, &Grids::one(layout), &mut scene);
        }
        scene
    }

    /// The point that the eye should follow: the walker, or else the step's room.
    pub fn action(&self, layout: &Layout) -> Option<Point> {
        let step = &self.state.step;
        if let Some(&at) = step.walkers.first() {
            return Some(layout.centre(at));
        }
        let walker = Walker::of(self, layout).map(|walker| walker.position());
        walker.or(step.room().map(|at| layout.centre(at)))
    }
}
