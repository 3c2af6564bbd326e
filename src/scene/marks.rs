//! What is drawn over the rooms: arrows, the border, and the rooms that a step writes and reads.

use super::tile::{WITH_VALUE, radius};
use super::{Board, Layout, Point, Rect, Scene, Stroke};
use crate::grid::{Direction, Pos};
use crate::problems::dungeon::{Moves, Need};
use crate::trace::{Read, Value};

pub(super) fn draw(board: &Board, layout: &Layout, scene: &mut Scene) {
    let walking = board.frame.walk.is_some();
    if layout.side() >= WITH_VALUE && !walking {
        arrows(board, layout, scene);
    }
    if board.shows_border && !layout.is_heat_map() {
        border(board, layout, scene);
    }
    // On a walk the knight himself marks the step's room.
    let moment = &board.frame.moment;
    if let Some(room) = moment.room.filter(|_| !walking || !moment.reads.is_empty()) {
        step(board, layout, scene, room);
    }
    if let Some(at) = board.cursor {
        ring(layout, scene, at, (layout.gap() * 0.3).max(1.5), Stroke::solid(board.theme.ink, 2.0));
    }
}

fn pen_width(layout: &Layout) -> f64 {
    (layout.side() * 0.02).clamp(1.5, 3.5)
}

/// Outlines a room, large enough to be seen on a heat map.
fn ring(layout: &Layout, scene: &mut Scene, at: Pos, outset: f64, stroke: Stroke) {
    let tile = layout.tile(at);
    let rect = Rect::around(tile.centre(), tile.width.max(9.0), tile.height.max(9.0)).grown(outset);
    if layout.shows(at) {
        scene.outline(rect, radius(rect), stroke);
    }
}

fn arrows(board: &Board, layout: &Layout, scene: &mut Scene) {
    let stroke = Stroke::solid(board.theme.muted, pen_width(layout) * 0.8);
    for at in layout.rooms().filter(|&at| layout.shows(at)) {
        if let Some(door) = board.frame.sheet.arrow(at, board.frame.done) {
            chevron(
                scene,
                doorway(layout, at, door, 0.0),
                door,
                (layout.side() * 0.03).max(3.0),
                stroke,
            );
        }
    }
}

fn step(board: &Board, layout: &Layout, scene: &mut Scene, room: Pos) {
    let (theme, width) = (board.theme, pen_width(layout));
    let reads = if layout.is_heat_map() { &[][..] } else { &board.frame.moment.reads };
    for read in reads {
        match layout.size.neighbour(room, read.door) {
            Some(to) if read.chosen => {
                ring(layout, scene, to, 0.0, Stroke::solid(theme.chosen, width));
            }
            Some(to) => ring(layout, scene, to, 0.0, Stroke::dashed(theme.muted, width * 0.6)),
            None => sentinel(board, layout, scene, room, read),
        }
    }
    ring(layout, scene, room, 0.0, Stroke::solid(theme.accent, width * 1.3));
    let taken = |read: &&Read| read.chosen && layout.size.neighbour(room, read.door).is_some();
    for read in
        reads.iter().filter(taken).filter(|_| layout.side() >= WITH_VALUE && layout.shows(room))
    {
        let (at, size) = (doorway(layout, room, read.door, 0.0), (layout.side() * 0.085).max(6.0));
        // A forward step reads behind itself, and the arrow shows which way he moves.
        let behind = matches!(read.door, Direction::Left | Direction::Up);
        let forward = behind && board.problem.rules.moves == Moves::RightDown;
        let door = if forward { read.door.opposite() } else { read.door };
        scene.disc(at, size, theme.chosen);
        chevron(scene, at, door, size * 0.42, Stroke::solid(theme.card, size * 0.22));
    }
}

/// The middle of the wall through which `door` leads.
fn doorway(layout: &Layout, at: Pos, door: Direction, beyond: f64) -> Point {
    let (down, right) = door.offset();
    let reach = layout.side() / 2.0 + beyond;
    layout.centre(at).shifted(right as f64 * reach, down as f64 * reach)
}

fn chevron(scene: &mut Scene, at: Point, door: Direction, size: f64, stroke: Stroke) {
    let (down, right) = door.offset();
    let (x, y) = (right as f64 * size, down as f64 * size);
    let points = vec![
        at.shifted(-x / 2.0 - y, -y / 2.0 - x),
        at.shifted(x / 2.0, y / 2.0),
        at.shifted(y - x / 2.0, x - y / 2.0),
    ];
    scene.line(points, stroke);
}

/// A value read outside the grid.
fn sentinel(board: &Board, layout: &Layout, scene: &mut Scene, at: Pos, read: &Read) {
    let theme = board.theme;
    let (plate, ink) = if read.chosen {
        (theme.chosen, theme.card)
    } else {
        (theme.paper.mix(theme.muted, 0.2), theme.ink)
    };
    let size = (layout.side() * 0.4).min(13.0);
    if layout.shows(at) {
        scene.pill(
            read.figure.text(),
            doorway(layout, at, read.door, size * 0.9),
            size,
            plate,
            ink,
        );
    }
}

fn border(board: &Board, layout: &Layout, scene: &mut Scene) {
    let Some(outside) = board.frame.sheet.border() else { return };
    let (last, (rows, cols)) = (layout.size.last(), layout.visible());
    let right = rows.map(|row| (Pos::new(row, last.col), Direction::Right));
    for (at, door) in right.chain(cols.map(|col| (Pos::new(last.row, col), Direction::Down))) {
        let figure = Value::from(if at == last { Need::ALIVE } else { outside });
        sentinel(board, layout, scene, at, &Read { door, figure, chosen: false });
    }
}
