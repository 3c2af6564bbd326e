//! The sizes and the places within a room, which every part of the picture must agree on.

use super::moment::within;
use super::shape::text_width;
use super::{Layout, Point, Rect};
use crate::grid::Pos;
use crate::trace::Value;
use crate::words::{compact, scientific};

/// The least side of a tile that shows each detail.
pub(super) const WITH_CAPTION: f64 = 84.0;
pub(super) const WITH_FIGURES: f64 = 52.0;
pub(super) const WITH_VALUE: f64 = 34.0;

pub(super) fn pen_width(layout: &Layout) -> f64 {
    within(layout.side() * 0.02, 1.5, 5.5)
}

pub(super) fn radius(tile: Rect) -> f64 {
    tile.width * 0.1
}

/// The middle of a room's large number.
pub(super) fn spot(layout: &Layout, at: Pos) -> Point {
    let tile = layout.tile(at);
    tile.at(0.5, body_place(tile.width).0)
}

/// About the middle of a room's own number.
pub(super) fn heading_place(layout: &Layout, at: Pos) -> Point {
    let tile = layout.tile(at);
    if tile.width < WITH_VALUE { tile.centre() } else { tile.at(0.34, 0.17) }
}

/// How far down a tile its large number is, and its size, as shares of the side.
pub(super) fn body_place(side: f64) -> (f64, f64) {
    match side {
        WITH_CAPTION.. => (0.5, 0.33),
        WITH_FIGURES.. => (0.53, 0.34),
        WITH_VALUE.. => (0.64, 0.38),
        _ => (0.5, 0.52),
    }
}

/// A value's text at up to `size`, shrunk or shortened to fit `width`.
pub(super) fn fitted(text: String, value: Option<Value>, size: f64, width: f64) -> (String, f64) {
    let fit = |text: &str| size.min(width / text_width(text, 1.0));
    let text = match value.filter(|_| fit(&text) < size.min(10.0)) {
        Some(Value::Number(number)) if !text.is_empty() => compact(number),
        Some(Value::Chance(chance)) if chance > 0.0 && chance < 0.01 => scientific(chance, 0),
        _ => text,
    };
    let size = fit(&text);
    (text, size)
}
