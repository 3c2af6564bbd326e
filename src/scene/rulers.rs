//! Row and column numbers, thinned to round ones where they would crowd.

use std::ops::Range;

use super::moment::within;
use super::shape::text_width;
use super::{Align, Board, Layout, Point, Scene, hearts};
use crate::grid::Pos;

pub(super) fn draw(board: &Board, layout: &Layout, scene: &mut Scene) {
    let (rows, cols) = layout.visible();
    let (area, bounds, scale) = (layout.area, layout.bounds(), layout.text_scale);
    let corner = Point::new(bounds.x.max(area.x), bounds.y.max(area.y));
    let size = within(layout.side() * 0.07, 12.0 * scale, 17.0 * scale);
    let color = board.theme.muted;

    let every = round_step(layout, if cols.end > 100 { 48.0 } else { 22.0 });
    for (col, name) in named(board, 1, cols, layout.size.cols, every) {
        let x = layout.centre(Pos::new(0, col)).x;
        if area.contains(Point::new(x, area.y)) {
            // Clear of the tags on the top row, such as “× 5 laps”.
            let at = Point::new(x, corner.y - 14.0 * scale);
            scene.label(name, at, size, Align::Centre, color);
        }
    }
    for (row, name) in named(board, 0, rows, layout.size.rows, round_step(layout, 22.0)) {
        let y = layout.centre(Pos::new(row, 0)).y;
        let is_covered = row == 0 && hearts::is_at_entrance(board, layout);
        if area.contains(Point::new(area.x, y)) && !is_covered {
            let at = Point::new(corner.x - 7.0 * scale, y);
            let has_own_names = board.floor.legend().is_some();
            let size = if has_own_names { size.min(at.x / text_width(&name, 1.0)) } else { size };
            scene.label(name, at, size, Align::End, color);
        }
    }
}

/// The least of 1, 2, 5, 10, 20… rooms that spans this many pixels.
fn round_step(layout: &Layout, pixels: f64) -> usize {
    let mut steps = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.find(|&step| step as f64 * layout.side() >= pixels * layout.text_scale).unwrap_or(10_000)
}

/// Each of these lines that gets a name, with that name. The lines of the margin get none.
fn named(
    board: &Board,
    axis: usize,
    lines: Range<usize>,
    total: usize,
    every: usize,
) -> Vec<(usize, String)> {
    let margin = board.floor.margin;
    let name = |line: usize| {
        board
            .floor
            .legend()
            .map_or_else(|| (line - margin).to_string(), |legend| legend.rulers[axis][line].clone())
    };
    let inner = lines.filter(|&line| {
        line >= margin && line + margin < total && (line - margin).is_multiple_of(every)
    });
    inner.map(|line| (line, name(line))).filter(|(_, name)| !name.is_empty()).collect()
}
