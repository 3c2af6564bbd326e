//! What to draw, as plain shapes, from the data in `trace` and a moment within the step. Nothing
//! here knows a problem or an algorithm, and the painters that take these shapes make no decisions.

mod animated_svg;
mod board;
mod caption;
mod changes;
pub(crate) mod chart;
mod compose;
mod copies;
mod ending;
mod figures;
mod fill;
mod fork;
mod hearts;
mod heat;
mod icons;
mod layers;
mod marks;
mod measures;
mod moment;
mod one_grid;
mod routes;
mod rulers;
mod scale;
mod shape;
mod svg;
mod theme;
mod tile;
mod viewport;
mod walker;
mod walker_figure;

pub(crate) use animated_svg::AnimatedSvg;
pub(crate) use board::Board;
pub(crate) use caption::Caption;
pub(crate) use changes::Changes;
pub(crate) use moment::Moment;
pub(crate) use scale::Scale;
pub(crate) use shape::{Align, FONT, Point, Raster, Rect, Scene, Shape, Stroke, Text};
pub(crate) use svg::{to_scaled_svg, to_svg};
pub(crate) use theme::{Color, Theme};
pub(crate) use viewport::{Layout, Split, Viewport};
