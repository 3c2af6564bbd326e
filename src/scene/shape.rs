//! The shapes. Lengths are CSS pixels, from the top left.

use super::Color;

pub(crate) const FONT: &str = "Inter, -apple-system, 'Segoe UI', Roboto, Arial, sans-serif";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self.shifted((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn grown(self, by: f64) -> Self {
        Self::around(self.centre(), self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}

/// A line with round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub color: Color,
    pub width: f64,
    /// The length of each dash and each gap; 0 for a solid line.
    pub dash: f64,
}

impl Stroke {
    pub fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dash: 0.0 }
    }

    pub fn dashed(color: Color, width: f64) -> Self {
        Self { color, width, dash: 2.5 * width }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub words: String,
    /// A point on the baseline.
    pub at: Point,
    pub size: f64,
    pub bold: bool,
    pub align: Align,
    pub color: Color,
}

/// A small image, stretched over `rect` without smoothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Raster {
    pub rect: Rect,
    pub columns: usize,
    /// Red, green, blue and alpha, in reading order.
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Fill {
        rect: Rect,
        radius: f64,
        color: Color,
    },
    Outline {
        rect: Rect,
        radius: f64,
        stroke: Stroke,
    },
    Line {
        points: Vec<Point>,
        stroke: Stroke,
    },
    /// SVG path data for a 24 × 24 box, filled by the even-odd rule and scaled to `rect`.
    Icon {
        path: &'static str,
        rect: Rect,
        /// In degrees, clockwise about the middle.
        tilt: f64,
        color: Color,
    },
    Text(Text),
    Raster(Raster),
}

impl Shape {
    /// Cuts off what is left of the scene or above it, where it would cover a neighbouring scene.
    fn without_overhang(mut self) -> Option<Self> {
        let is_inside = |x: f64, y: f64| x.min(y) >= -2.0;
        let is_kept = match &mut self {
            Self::Fill { rect, .. } | Self::Outline { rect, .. } => {
                let (end, x, y) = (rect.at(1.0, 1.0), rect.x.max(-1.0), rect.y.max(-1.0));
                *rect = Rect::new(x, y, end.x - x, end.y - y);
                end.x > x && end.y > y
            }
            Self::Icon { rect, .. } => is_inside(rect.x, rect.y),
            Self::Text(Text { words, at, size, align, .. }) => {
                let share = [0.0, 0.4, 0.8][*align as usize];
                is_inside(at.x - share * text_width(words, *size), at.y - 0.7 * *size)
            }
            Self::Line { .. } | Self::Raster(_) => true,
        };
        is_kept.then_some(self)
    }
}

/// Shapes in painting order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub width: f64,
    pub height: f64,
    pub shapes: Vec<Shape>,
}

/// A generous guess at the width of a text, since no font is at hand to measure it with.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter| match letter {
        ' ' | ',' | '.' | '·' | ':' | 'i' | 'l' | 't' | 'r' | 'f' => 0.34,
        'a'..='z' => 0.58,
        '%' | '∞' | 'M' => 0.95,
        _ => 0.65,
    };
    // An empty `sum` is −0, and a width is often divided by.
    text.chars().fold(0.0, |sum, letter| sum + width(letter)) * size
}

pub(super) fn chip_width(text: &str, size: f64) -> f64 {
    (text_width(text, size) + 0.55 * size).max(1.45 * size)
}

impl Scene {
    pub fn new(width: f64, height: f64, background: Color) -> Self {
        let mut scene = Self { width, height, shapes: Vec::new() };
        scene.fill(Rect::new(0.0, 0.0, width, height), 0.0, background);
        scene
    }

    /// This scene with another under it.
    pub fn above(self, other: Self) -> Self {
        let offset = Point::new(0.0, self.height);
        self.with(other, offset)
    }

    /// This scene with another to its right.
    pub fn beside(self, other: Self) -> Self {
        let offset = Point::new(self.width, 0.0);
        self.with(other, offset)
    }

    /// This scene with another whose top left corner is at `offset`. The size grows to hold it.
    pub fn with(mut self, other: Self, offset: Point) -> Self {
        let shift = |point: &mut Point| *point = point.shifted(offset.x, offset.y);
        for mut shape in other.shapes.into_iter().filter_map(Shape::without_overhang) {
            match &mut shape {
                Shape::Fill { rect, .. }
                | Shape::Outline { rect, .. }
                | Shape::Icon { rect, .. }
                | Shape::Raster(Raster { rect, .. }) => {
                    (rect.x, rect.y) = (rect.x + offset.x, rect.y + offset.y);
                }
                Shape::Line { points, .. } => points.iter_mut().for_each(shift),
                Shape::Text(text) => shift(&mut text.at),
            }
            self.shapes.push(shape);
        }
        let (width, height) = (offset.x + other.width, offset.y + other.height);
        Self { width: width.max(self.width), height: height.max(self.height), ..self }
    }

    pub(super) fn fill(&mut self, rect: Rect, radius: f64, color: Color) {
        self.shapes.push(Shape::Fill { rect, radius, color });
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f64, color: Color) {
        self.fill(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, color);
    }

    pub(super) fn outline(&mut self, rect: Rect, radius: f64, stroke: Stroke) {
        self.shapes.push(Shape::Outline { rect, radius, stroke });
    }

    pub(super) fn line(&mut self, points: Vec<Point>, stroke: Stroke) {
        self.shapes.push(Shape::Line { points, stroke });
    }

    pub(super) fn icon(&mut self, path: &'static str, centre: Point, size: f64, color: Color) {
        self.tilted_icon(path, centre, size, 0.0, color);
    }

    pub(super) fn tilted_icon(
        &mut self,
        path: &'static str,
        centre: Point,
        size: f64,
        tilt: f64,
        color: Color,
    ) {
        self.shapes.push(Shape::Icon { path, rect: Rect::around(centre, size, size), tilt, color });
    }

    /// A regular text whose middle is level with `at`.
    pub(super) fn label(&mut self, text: String, at: Point, size: f64, align: Align, color: Color) {
        let at = at.shifted(0.0, 0.36 * size);
        self.shapes.push(Shape::Text(Text { words: text, at, size, bold: false, align, color }));
    }

    /// The same in bold.
    pub(super) fn number(
        &mut self,
        text: String,
        at: Point,
        size: f64,
        align: Align,
        color: Color,
    ) {
        let at = at.shifted(0.0, 0.36 * size);
        self.shapes.push(Shape::Text(Text { words: text, at, size, bold: true, align, color }));
    }

    /// A rectangle, moved just enough to be inside the scene.
    pub(super) fn inside(&self, rect: Rect) -> Rect {
        let x = rect.x.min(self.width - rect.width - 1.0).max(1.0);
        let y = rect.y.min(self.height - rect.height - 1.0).max(1.0);
        Rect { x, y, ..rect }
    }

    /// A bold text on a plate with round ends, kept inside the scene.
    pub(super) fn pill(&mut self, text: String, at: Point, size: f64, plate: Color, ink: Color) {
        let width = (text_width(&text, size) + size).max(1.6 * size);
        let rect = self.inside(Rect::around(at, width, 1.6 * size));
        self.fill(rect, rect.height / 2.0, plate);
        self.number(text, rect.centre(), size, Align::Centre, ink);
    }

    /// The copy of a value, on a plate like those of the equation. It is kept inside the scene.
    pub(super) fn chip(&mut self, text: String, at: Point, size: f64, plate: Color, ink: Color) {
        let rect = self.inside(Rect::around(at, chip_width(&text, size), 1.45 * size));
        self.fill(rect, 0.36 * size, plate);
        self.number(text, rect.centre(), size, Align::Centre, ink);
    }
}
