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
    let step_room = board.state.step.room();

    let every = round_step(layout, if cols.end > 100 { 48.0 } else { 22.0 });
    for (col, name) in named(board, 1, cols, layout.size.cols, every) {
        let x = layout.centre(Pos::new(0, col)).x;
        if area.contains(Point::new(x, area.y)) {
            // Clear of the tags on the top row, such as “× 5 laps”.
            let at = Point::new(x, corner.y - 14.0 * scale);
            let is_current = step_room.is_some_and(|room| room.col == col);
            write(board, scene, (name, at), size, Align::Centre, [is_own(board, 1), is_current]);
        }
    }
    for (row, name) in named(board, 0, rows, layout.size.rows, round_step(layout, 22.0)) {
        let y = layout.centre(Pos::new(row, 0)).y;
        let is_covered = row == 0 && hearts::is_at_entrance(board, layout);
        if area.contains(Point::new(area.x, y)) && !is_covered {
            let at = Point::new(corner.x - 7.0 * scale, y);
            let is_current = step_room.is_some_and(|room| room.row == row);
            write(board, scene, (name, at), size, Align::End, [is_own(board, 0), is_current]);
        }
    }
}

/// Whether the names on an axis are a part of the input, as the letters of a word are.
fn is_own(board: &Board, axis: usize) -> bool {
    board.floor.legend().is_none() && board.floor.line_name(axis, 0).is_some()
}

fn write(
    board: &Board,
    scene: &mut Scene,
    (name, at): (String, Point),
    size: f64,
    align: Align,
    [is_input, is_current]: [bool; 2],
) {
    let theme = board.theme;
    let size = if is_input { size * 1.35 } else { size };
    let is_named = is_input || board.floor.legend().is_some();
    let must_fit = is_named && matches!(align, Align::End);
    let size = if must_fit { size.min(at.x / text_width(&name, 1.0)) } else { size };
    if is_input {
        scene.number(name, at, size, align, if is_current { theme.accent } else { theme.ink });
    } else {
        scene.label(name, at, size, align, theme.muted);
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
        board.floor.line_name(axis, line).map_or_else(|| (line - margin).to_string(), str::to_owned)
    };
    let inner = lines.filter(|&line| {
        line >= margin && line + margin < total && (line - margin).is_multiple_of(every)
    });
    inner.map(|line| (line, name(line))).filter(|(_, name)| !name.is_empty()).collect()
}
