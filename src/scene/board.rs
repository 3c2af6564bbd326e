//! The board, from the bottom layer to the top.

use std::ops::Range;

use super::{
    Align, Changes, Layout, Point, Rect, Scale, Scene, Theme, Viewport, heat, marks, routes, tile,
    two_boards, walker,
};
use crate::grid::Pos;
use crate::trace::{BoardState, Floor, TrailKind};

pub(crate) struct Board<'a> {
    pub floor: &'a Floor,
    /// Where the table is written, if not on the input.
    pub table_floor: Option<&'a Floor>,
    pub state: &'a BoardState<'a>,
    pub theme: &'a Theme,
    pub scale: Scale,
    pub changes: Option<&'a Changes>,
    /// How far the step's animation has come, from 0 to 1.
    pub tween: f64,
    /// The same for the longer animation at the end of a walk.
    pub ending: f64,
    /// The room that the keyboard is on.
    pub cursor: Option<Pos>,
    pub shows_border: bool,
    /// For one of a fork's two boards: its route's colour, and the rooms still ahead.
    pub branch: Option<(TrailKind, &'a [Pos])>,
}

impl<'a> Board<'a> {
    /// A board at rest, with no extras.
    pub fn new(floor: &'a Floor, state: &'a BoardState, theme: &'a Theme, scale: Scale) -> Self {
        let (table_floor, changes, cursor, branch) = (None, None, None, None);
        Self {
            floor,
            table_floor,
            state,
            theme,
            scale,
            changes,
            tween: 1.0,
            ending: 1.0,
            cursor,
            shows_border: false,
            branch,
        }
    }

    pub fn scene(&self, viewport: &Viewport) -> Scene {
        if let Some(scene) =
            self.state.step.fork.as_ref().and_then(|it| two_boards::fork(self, it, viewport))
        {
            return scene;
        }
        if let Some(table_floor) = self.table_floor {
            return two_boards::beside_table(self, table_floor, viewport);
        }
        let layout = viewport.layout(self.floor.rooms.size());
        let mut scene = Scene::new(viewport.width, viewport.height, self.theme.paper);
        if layout.is_heat_map() {
            heat::map(self, &layout, &mut scene);
        } else {
            tile::draw(self, &layout, &mut scene);
        }
        routes::draw(self, &layout, &mut scene);
        if viewport.is_zoomed(layout.size) {
            self.crop(layout.area, &mut scene);
        }
        if viewport.has_rulers {
            self.rulers(&layout, &mut scene);
        }
        marks::draw(self, &layout, &mut scene);
        walker::draw(self, &layout, &mut scene);
        if !routes::key(self, &layout, &mut scene) && layout.is_heat_map() {
            heat::legend(self, &layout, &mut scene);
        }
        scene
    }

    /// The point that the eye should follow: the walker, or else the step's room.
    pub fn action(&self, layout: &Layout) -> Option<Point> {
        if self.table_floor.is_some() {
            return self.state.step.walkers.first().map(|&at| layout.centre(at));
        }
        walker::position(self, layout).or(self.state.step.room().map(|at| layout.centre(at)))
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

    /// Row and column numbers, thinned to round ones where they would crowd.
    fn rulers(&self, layout: &Layout, scene: &mut Scene) {
        let (area, bounds, (rows, cols)) = (layout.area, layout.bounds(), layout.visible());
        let every = |spacing: f64| {
            let mut round =
                (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
            round.find(|&step| step as f64 * layout.side() >= spacing).unwrap_or(10_000)
        };
        let corner = Point::new(bounds.x.max(area.x), bounds.y.max(area.y));
        let (muted, size) = (self.theme.muted, (layout.side() * 0.07).clamp(12.0, 17.0));
        let across = every(if cols.end > 100 { 48.0 } else { 22.0 });
        let numbered = |lines: Range<usize>, every: usize, total: usize| {
            let margin = self.floor.margin;
            lines.filter(move |line| line + margin < total).filter_map(move |line| {
                Some((line, line.checked_sub(margin).filter(|it| it % every == 0)?))
            })
        };
        for (col, number) in numbered(cols, across, layout.size.cols) {
            let x = layout.centre(Pos::new(0, col)).x;
            if area.contains(Point::new(x, area.y)) {
                // Clear of the tags on the top row, such as “× 5 laps”.
                let y = corner.y - 14.0;
                scene.label(number.to_string(), Point::new(x, y), size, Align::Centre, muted);
            }
        }
        let down = every(22.0);
        for (row, number) in numbered(rows, down, layout.size.rows) {
            let y = layout.centre(Pos::new(row, 0)).y;
            if area.contains(Point::new(area.x, y)) {
                scene.label(
                    number.to_string(),
                    Point::new(corner.x - 7.0, y),
                    size,
                    Align::End,
                    muted,
                );
            }
        }
    }
}
