//! The board, from what lies at the bottom to what is drawn on top.

use super::copies::{self, Grids};
use super::fill::Fill;
use super::walker::Walker;
use super::{
    Changes, Layout, Moment, Point, Rect, Scale, Scene, Split, Theme, Viewport, fork, hearts, heat,
    layers, marks, routes, rulers, tile,
};
use crate::grid::Pos;
use crate::trace::{BoardState, Floor, TrailKind};

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub floor: &'a Floor,
    /// Where the table is written, if not on the input.
    pub table_floor: Option<&'a Floor>,
    pub state: &'a BoardState<'a>,
    pub theme: &'a Theme,
    pub scale: Scale,
    pub changes: Option<&'a Changes>,
    pub moment: Moment,
    /// The room that the keyboard is on.
    pub cursor: Option<Pos>,
    pub shows_border: bool,
    /// For one of a fork's two boards: its route's colour, and the rooms still ahead.
    pub branch: Option<(TrailKind, &'a [Pos])>,
}

impl<'a> Board<'a> {
    /// A board at rest, with no extras.
    pub fn new(floor: &'a Floor, state: &'a BoardState, theme: &'a Theme, scale: Scale) -> Self {
        Self {
            floor,
            table_floor: None,
            state,
            theme,
            scale,
            changes: None,
            moment: Moment::REST,
            cursor: None,
            shows_border: false,
            branch: None,
        }
    }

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
        let mut scene = self.grid(viewport, fill.as_ref());
        if let Some(fill) = &fill {
            copies::draw(self, fill, &Grids::one(layout), &mut scene);
        }
        scene
    }

    /// One grid, without the copies that travel over it.
    pub(super) fn grid(&self, viewport: &Viewport, fill: Option<&Fill>) -> Scene {
        let layout = viewport.layout(self.floor.rooms.size());
        let walker = Walker::of(self, &layout);
        let mut scene = Scene::new(viewport.width, viewport.height, self.theme.paper);
        if layout.is_heat_map() {
            heat::map(self, &layout, &mut scene);
        } else {
            tile::draw(self, &layout, fill, walker.as_ref(), &mut scene);
        }
        routes::draw(self, &layout, fill, walker.as_ref(), &mut scene);
        if viewport.is_zoomed(layout.size) {
            self.crop(layout.area, &mut scene);
        }
        if viewport.has_rulers {
            rulers::draw(self, &layout, &mut scene);
        }
        marks::draw(self, &layout, fill, &mut scene);
        if let Some(walker) = &walker {
            walker.draw(&mut scene);
            hearts::draw(walker, &mut scene);
        }
        if !routes::key(self, &layout, &mut scene) && layout.is_heat_map() {
            heat::legend(self, &layout, &mut scene);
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

    /// Whether this is the room whose value the reader is asked for.
    pub(super) fn asks_about(&self, at: Pos) -> bool {
        self.state.step.is_question && self.state.step.room() == Some(at)
    }

    /// Paints over whatever reaches into the margins.
    fn crop(&self, area: Rect, scene: &mut Scene) {
        let (width, height, end) = (scene.width, scene.height, area.at(1.0, 1.0));
        for margin in [
            Rect::new(0.0, 0.0, width, area.y),
            Rect::new(0.0, 0.0, area.x, height),
            Rect::new(end.x, 0.0, width - end.x, height),
            Rect::new(0.0, end.y, width, height - end.y),
        ] {
            scene.fill(margin, 0.0, self.theme.paper);
        }
    }
}
