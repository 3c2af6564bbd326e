//! What is drawn over the rooms: arrows, the border, and the rooms that a step writes and reads.

use super::fill::Fill;
use super::measures::{WITH_VALUE, pen_width, radius};
use super::moment::within;
use super::{Board, Layout, Point, Rect, Scene, Stroke};
use crate::grid::{Direction, Pos};
use crate::trace::{Mark, Place, Read, Value};

pub(super) fn draw(board: &Board, layout: &Layout, fill: Option<&Fill>, scene: &mut Scene) {
    let (step, walking) = (&board.state.step, board.state.journey.is_some());
    let is_settled = fill.is_none_or(Fill::is_over);
    if layout.side() >= WITH_VALUE && !walking {
        arrows(board, layout, scene, step.room().filter(|_| !is_settled));
    }
    if board.shows_border && !layout.is_heat_map() && !walking {
        border(board, layout, scene);
    }
    if !layout.is_heat_map() {
        for seen in &step.reads {
            read(board, layout, scene, seen, seen.chosen && fill.is_none_or(Fill::has_chosen));
        }
    }
    // On a walk the walker himself marks the step's room.
    if let Some(room) = step.room().filter(|_| !walking || step.written.is_some()) {
        let is_wrong = board.state.table.mark(room, board.state.done) == Some(Mark::Wrong);
        let has_landed = fill.is_none_or(|fill| fill.landing().is_some());
        let color = if is_wrong && has_landed { board.theme.danger } else { board.theme.accent };
        ring(layout, scene, room, 0.0, Stroke::solid(color, pen_width(layout) * 1.3));
        if has_landed {
            chosen_doors(board, layout, scene, room);
        }
        if step.is_question && layout.is_heat_map() && layout.shows(room) {
            scene.pill("?".to_owned(), layout.centre(room), 12.0, color, board.theme.card);
        }
    }
    if let Some(at) = board.cursor {
        ring(layout, scene, at, (layout.gap() * 0.3).max(1.5), Stroke::solid(board.theme.ink, 2.0));
    }
}

/// Outlines a room, large enough to be seen on a heat map.
fn ring(layout: &Layout, scene: &mut Scene, at: Pos, outset: f64, stroke: Stroke) {
    let tile = layout.tile(at);
    let rect = Rect::around(tile.centre(), tile.width.max(9.0), tile.height.max(9.0)).grown(outset);
    if layout.shows(at) {
        scene.outline(rect, radius(rect), stroke);
    }
}

/// The door that each room points to, but for the room that is `unsettled`.
fn arrows(board: &Board, layout: &Layout, scene: &mut Scene, unsettled: Option<Pos>) {
    let stroke = Stroke::solid(board.theme.muted, pen_width(layout) * 0.8);
    for at in layout.rooms().filter(|&at| layout.shows(at) && Some(at) != unsettled) {
        if let Some(door) = board.state.table.arrow(at, board.state.done) {
            let (from, to) = (layout.centre(at), doorway(layout, at, door, 0.0));
            chevron(scene, to, (from, to), (layout.side() * 0.03).max(3.0), stroke);
        }
    }
}

fn read(board: &Board, layout: &Layout, scene: &mut Scene, read: &Read, is_chosen: bool) {
    let (theme, width) = (board.theme, pen_width(layout));
    match (read.place, board.state.step.room()) {
        (Place::Cell(cell), _) => {
            let stroke = if is_chosen {
                Stroke::solid(theme.chosen, width)
            } else if board.state.step.is_question {
                Stroke::dashed(theme.ink, width * 0.8)
            } else {
                Stroke::dashed(theme.muted, width * 0.6)
            };
            ring(layout, scene, cell.at, 0.0, stroke);
        }
        (Place::Outside(door), Some(room)) => {
            outside(board, layout, scene, (room, door), read.value, is_chosen);
        }
        (Place::Outside(_), None) => (),
    }
}

/// An arrow on the way between the step's room and each neighbour that it builds on.
fn chosen_doors(board: &Board, layout: &Layout, scene: &mut Scene, room: Pos) {
    let (theme, step) = (board.theme, &board.state.step);
    if layout.side() < WITH_VALUE || !layout.shows(room) {
        return;
    }
    let size = (layout.side() * 0.085).max(6.0);
    let chosen = step.reads.iter().filter(|read| read.chosen).filter_map(Read::room);
    for at in chosen {
        if at.row.abs_diff(room.row).max(at.col.abs_diff(room.col)) == 1 {
            let (here, there) = (layout.centre(room), layout.centre(at));
            let way = if step.reads_behind { (there, here) } else { (here, there) };
            let door = here.towards(there, 0.5);
            scene.disc(door, size, theme.chosen);
            chevron(scene, door, way, size * 0.42, Stroke::solid(theme.card, size * 0.22));
        }
    }
}

/// The middle of the wall through which `door` leads.
fn doorway(layout: &Layout, at: Pos, door: Direction, beyond: f64) -> Point {
    let (down, right) = door.offset();
    let reach = layout.side() / 2.0 + beyond;
    layout.centre(at).shifted(right as f64 * reach, down as f64 * reach)
}

/// An arrowhead at `at`, which points the way from one point to another.
pub(super) fn chevron(
    scene: &mut Scene,
    at: Point,
    way: (Point, Point),
    size: f64,
    stroke: Stroke,
) {
    let (right, down) = (way.1.x - way.0.x, way.1.y - way.0.y);
    let scale = size / (right * right + down * down).sqrt();
    let (x, y) = (right * scale, down * scale);
    let points = vec![
        at.shifted(-x / 2.0 - y, -y / 2.0 + x),
        at.shifted(x / 2.0, y / 2.0),
        at.shifted(-x / 2.0 + y, -y / 2.0 - x),
    ];
    scene.line(points, stroke);
}

fn pill_size(layout: &Layout) -> f64 {
    let scale = layout.text_scale;
    (layout.side() * 0.4).min(within(layout.side() * 0.07, 13.0 * scale, 15.0 * scale))
}

/// Where the value is that lies outside the grid, behind this door of this room.
pub(super) fn outside_place(layout: &Layout, room: Pos, door: Direction) -> Point {
    doorway(layout, room, door, pill_size(layout) * 0.9)
}

/// A value outside the grid, behind this door of this room.
fn outside(
    board: &Board,
    layout: &Layout,
    scene: &mut Scene,
    (room, door): (Pos, Direction),
    value: Value,
    chosen: bool,
) {
    let theme = board.theme;
    let quiet = (theme.paper.mix(theme.muted, 0.2), theme.ink);
    let (plate, ink) = if chosen { (theme.chosen, theme.card) } else { quiet };
    if layout.shows(room) {
        scene.pill(value.text(), outside_place(layout, room, door), pill_size(layout), plate, ink);
    }
}

fn border(board: &Board, layout: &Layout, scene: &mut Scene) {
    let (last, (rows, cols)) = (layout.size.last(), layout.visible());
    let right = rows.map(|row| (Pos::new(row, last.col), Direction::Right));
    for (at, door) in right.chain(cols.map(|col| (Pos::new(last.row, col), Direction::Down))) {
        if let Some(value) = board.state.table.border(at) {
            outside(board, layout, scene, (at, door), value, false);
        }
    }
}
