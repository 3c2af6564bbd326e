//! Which part of the grid is on screen, and where each room lands.

use std::ops::Range;

use super::{Point, Rect};
use crate::grid::{Pos, Size};

/// The largest distance from one room to the next, and below which rooms become a heat map.
const LARGEST_PITCH: f64 = 320.0;
const HEAT_PITCH: f64 = 22.0;
/// A corridor of thousands of rooms is stretched across to at least this, to be seen at all.
const THINNEST: f64 = 20.0;
/// Around the grid, for its numbers, its border and its key.
const MARGIN: f64 = 24.0;
/// The same on a side that has none of those.
const EDGE: f64 = 8.0;
/// Above each of several grids, for its title.
const TITLE: f64 = 20.0;

/// The grids that a board is made of, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// Whether the input has a grid of its own, since the table is not written on it.
    pub has_input: bool,
    /// How many layers of the table are in view: 1 or 2.
    pub layers: usize,
}

impl Split {
    pub const NONE: Self = Self { has_input: false, layers: 1 };

    pub fn count(self) -> usize {
        usize::from(self.has_input) + self.layers
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub width: f64,
    pub height: f64,
    /// The pitch, and the point of the grid in the middle, measured in rooms. `None` fits the grid.
    zoom: Option<(f64, Point)>,
    /// The layout and the zoom are those of the first of these grids.
    pub split: Split,
    /// How much larger than usual the rulers and the key are.
    pub text_scale: f64,
    /// Whether the rows and columns are numbered. If not, the rooms take that space.
    pub(super) has_rulers: bool,
    has_title: bool,
}

impl Viewport {
    pub fn new(width: f64, height: f64) -> Self {
        let split = Split::NONE;
        Self {
            width,
            height,
            zoom: None,
            split,
            text_scale: 1.0,
            has_rulers: true,
            has_title: false,
        }
    }

    fn area(&self, size: Size) -> Rect {
        if self.split != Split::NONE {
            return self.parts(size)[0].0.area(size);
        }
        let margin = MARGIN * self.text_scale;
        if !self.has_rulers {
            let (width, height) = (self.width - 2.0 * EDGE, self.height - EDGE - margin);
            return Rect::new(EDGE, EDGE, width.max(1.0), height.max(1.0));
        }
        let digits = f64::from(size.rows.ilog10() + 1);
        let left = margin.max((12.0 + 7.0 * digits) * self.text_scale);
        let top = margin + if self.has_title { TITLE * self.text_scale } else { 0.0 };
        let (width, height) = (self.width - left - margin, self.height - top - margin);
        Rect::new(left, top, width.max(1.0), height.max(1.0))
    }

    fn fitting_pitch(&self, size: Size) -> f64 {
        let area = self.area(size);
        (area.width / size.cols as f64).min(area.height / size.rows as f64).min(LARGEST_PITCH)
    }

    pub fn is_zoomed(&self, size: Size) -> bool {
        self.zoom.is_some_and(|(pitch, _)| pitch > self.fitting_pitch(size) * 1.001)
    }

    /// Whether the fitted rooms are small enough for zooming to be of use.
    pub fn is_crowded(&self, size: Size) -> bool {
        self.fitting_pitch(size) < if size.count() > 30 { 64.0 } else { 26.0 }
    }

    pub fn layout(&self, size: Size) -> Layout {
        let area = self.area(size);
        let (pitch, middle) = self.zoom.unwrap_or_default();
        let pitch = pitch.max(self.fitting_pitch(size));
        // A grid that fits is centred; one that does not may not leave a gap at either end.
        let axis = |start: f64, room: f64, rooms: usize, middle: f64| {
            let pitch = pitch.max(THINNEST / rooms as f64);
            let slack = room - pitch * rooms as f64;
            let offset = if slack >= 0.0 {
                slack / 2.0
            } else {
                (room / 2.0 - middle * pitch).max(slack).min(0.0)
            };
            (start + offset, pitch)
        };
        let (x, across) = axis(area.x, area.width, size.cols, middle.x);
        let (y, down) = axis(area.y, area.height, size.rows, middle.y);
        let (origin, pitch) = (Point::new(x, y), Point::new(across, down));
        Layout { size, area, origin, pitch, text_scale: self.text_scale }
    }

    /// A view for each grid of the split, with its top left corner. They stand in as many columns
    /// as leave the largest rooms. Where a row is not full, it is the first.
    pub fn parts(self, size: Size) -> Vec<(Self, Point)> {
        let count = self.split.count();
        let whole = Self { split: Split::NONE, has_title: count > 1, ..self };
        let cell = |columns: usize| whole.share(columns, count.div_ceil(columns));
        let pitch = |&columns: &usize| cell(columns).fitting_pitch(size);
        let columns = (1..=count).max_by(|a, b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1);
        let part = cell(columns);
        let unused = count.next_multiple_of(columns) - count;
        let corner = |place: usize| {
            Point::new(
                (place % columns) as f64 * part.width,
                (place / columns) as f64 * part.height,
            )
        };
        let first = Self { width: part.width * (1 + unused) as f64, ..part };
        let others = (1..count).map(|index| (part, corner(index + unused)));
        std::iter::once((first, Point::default())).chain(others).collect()
    }

    /// One of this many equal columns and rows.
    fn share(self, columns: usize, rows: usize) -> Self {
        let (width, height) = (self.width / columns as f64, self.height / rows as f64);
        Self { width: width.floor().max(1.0), height: height.floor().max(1.0), ..self }
    }

    /// Half of this view with no rulers, cut whichever way leaves the larger rooms, and where the
    /// other half starts.
    pub(super) fn half(self, size: Size) -> (Self, Point) {
        let whole = Self { split: Split::NONE, has_rulers: false, ..self };
        let (beside, above) = (whole.share(2, 1), whole.share(1, 2));
        if beside.fitting_pitch(size) >= above.fitting_pitch(size) {
            (beside, Point::new(beside.width, 0.0))
        } else {
            (above, Point::new(0.0, above.height))
        }
    }

    /// The room at a point, on any grid that shows the input.
    pub fn room_at(self, size: Size, point: Point) -> Option<Pos> {
        let grids = if self.split.has_input { 1 } else { self.split.layers };
        let mut parts = self.parts(size).into_iter().take(grids);
        parts.find_map(|(part, corner)| part.layout(size).at(corner).room_at(point))
    }

    pub fn fit(&mut self) {
        self.zoom = None;
    }

    /// Zooms by `factor`, keeping what is under `anchor` in place.
    pub fn zoom(&mut self, size: Size, factor: f64, anchor: Option<Point>) {
        let before = self.layout(size);
        let (anchor, middle) = (anchor.unwrap_or(before.area.centre()), before.area.centre());
        let pitch = (before.side() * factor).min(LARGEST_PITCH).max(self.fitting_pitch(size));
        let held = before.in_rooms(anchor);
        self.zoom = Some((
            pitch,
            held.shifted((middle.x - anchor.x) / pitch, (middle.y - anchor.y) / pitch),
        ));
    }

    /// Moves the grid by this many pixels.
    pub fn pan(&mut self, size: Size, right: f64, down: f64) {
        let layout = self.layout(size);
        if let Some((_, middle)) = &mut self.zoom {
            *middle = layout.in_rooms(layout.area.centre().shifted(-right, -down));
        }
    }

    /// Pans just enough to have `point` at least `clearance` rooms inside the view.
    pub fn reveal(&mut self, size: Size, point: Point, clearance: f64) {
        let layout = self.layout(size);
        let area = layout.area;
        let inner = area.grown(-(clearance * layout.side()).min(area.width.min(area.height) / 2.0));
        let nearest = |at: f64, from: f64, length: f64| at.min(from + length).max(from) - at;
        self.pan(
            size,
            nearest(point.x, inner.x, inner.width),
            nearest(point.y, inner.y, inner.height),
        );
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub size: Size,
    /// Where rooms may be drawn.
    pub area: Rect,
    origin: Point,
    pitch: Point,
    /// See [`Viewport::text_scale`].
    pub(super) text_scale: f64,
}

impl Layout {
    /// This layout in a larger scene, where its own has this top left corner.
    pub fn at(self, corner: Point) -> Self {
        let area = Rect { x: self.area.x + corner.x, y: self.area.y + corner.y, ..self.area };
        Self { area, origin: self.origin.shifted(corner.x, corner.y), ..self }
    }

    pub(super) fn tile_side(&self) -> f64 {
        self.side() - self.gap()
    }

    /// The distance from one room to the next.
    pub fn side(&self) -> f64 {
        self.pitch.x.min(self.pitch.y)
    }

    pub fn is_heat_map(&self) -> bool {
        self.side() < HEAT_PITCH
    }

    pub(super) fn gap(&self) -> f64 {
        if self.is_heat_map() { 0.0 } else { (self.side() * 0.085).max(2.0) }
    }

    fn in_rooms(&self, point: Point) -> Point {
        Point::new(
            (point.x - self.origin.x) / self.pitch.x,
            (point.y - self.origin.y) / self.pitch.y,
        )
    }

    pub fn centre(&self, at: Pos) -> Point {
        self.origin
            .shifted((at.col as f64 + 0.5) * self.pitch.x, (at.row as f64 + 0.5) * self.pitch.y)
    }

    pub fn tile(&self, at: Pos) -> Rect {
        Rect::around(self.centre(at), self.pitch.x - self.gap(), self.pitch.y - self.gap())
    }

    fn room_at(&self, point: Point) -> Option<Pos> {
        let Point { x, y } = self.in_rooms(point);
        let at = Pos::new(y as usize, x as usize);
        (self.area.contains(point) && x >= 0.0 && y >= 0.0 && self.size.contains(at)).then_some(at)
    }

    /// The rows and the columns on screen.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        let (from, to) =
            (self.in_rooms(self.area.at(0.0, 0.0)), self.in_rooms(self.area.at(1.0, 1.0)));
        let span = |from: f64, to: f64, len: usize| from as usize..len.min(to.ceil() as usize);
        (span(from.y, to.y, self.size.rows), span(from.x, to.x, self.size.cols))
    }

    /// The rooms on screen, in whole or in part.
    pub(super) fn rooms(&self) -> impl Iterator<Item = Pos> {
        let (rows, cols) = self.visible();
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }

    /// Whether the middle of a room is on screen.
    pub fn shows(&self, at: Pos) -> bool {
        self.area.contains(self.centre(at))
    }

    /// The level, just under the grid, of the key or the legend.
    pub(super) fn key_level(&self) -> f64 {
        self.bounds().at(0.0, 1.0).y.min(self.area.at(0.0, 1.0).y) + 13.0 * self.text_scale
    }

    /// The outline of the rooms on screen, which may reach past the area.
    pub(super) fn bounds(&self) -> Rect {
        let (rows, cols) = self.visible();
        let corner =
            self.origin.shifted(cols.start as f64 * self.pitch.x, rows.start as f64 * self.pitch.y);
        Rect::new(
            corner.x,
            corner.y,
            cols.len() as f64 * self.pitch.x,
            rows.len() as f64 * self.pitch.y,
        )
    }
}
