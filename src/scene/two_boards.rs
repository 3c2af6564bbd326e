//! A board that is split in two: two routes, or an input beside its table.

use super::marks::pen_width;
use super::{Board, Point, Scale, Scene, Stroke, Viewport, tile};
use crate::trace::{Blank, BoardState, Floor, Fork, TraceStep, Trail, TrailKind};

/// `None` where the rooms would be too small. The two routes are then lines on one heat map.
pub(super) fn fork(board: &Board, fork: &Fork, viewport: &Viewport) -> Option<Scene> {
    let size = board.floor.rooms.size();
    let (mut half, mut offset) = viewport.without_rulers().half(size);
    // Without a space between them, two large boards look like one.
    let space = (offset.x * 0.04).floor();
    half.width -= space;
    offset.x += space;
    let meeting = *fork.routes[0].0.route.last()?;
    // Zoomed in, each half still shows a few rooms of its route.
    half.zoom(size, (half.width.min(half.height) / 4.0 / half.layout(size).side()).min(1.0), None);
    half.reveal(size, half.layout(size).centre(meeting), 2.5);
    let layout = Some(half.layout(size)).filter(|layout| !layout.is_heat_map())?;
    let [first, second] = fork.routes.each_ref().map(|(journey, kind, label)| {
        let trail = Trail { kind: *kind, rooms: journey.route.clone(), label: label.clone() };
        let step = TraceStep { trails: vec![trail], ..TraceStep::default() };
        let state = BoardState {
            table: &Blank,
            done: 0,
            step,
            journey: Some((journey, journey.stops.len())),
        };
        let branch = Some((*kind, &fork.ahead[..]));
        let board = Board { branch, ..Board::new(board.floor, &state, board.theme, board.scale) };
        let mut scene = board.scene(&half);
        for rect in fork.ahead.iter().filter(|&&at| layout.shows(at)).map(|&at| layout.tile(at)) {
            scene.outline(rect, tile::radius(rect), Stroke::dashed(board.theme.muted, 1.5));
        }
        scene
    });
    Some(background(board, viewport).with(first, Point::default()).with(second, offset))
}

/// The input with its walkers, and the table on a floor of its own.
pub(super) fn beside_table(board: &Board, table_floor: &Floor, viewport: &Viewport) -> Scene {
    let (size, theme) = (board.floor.rooms.size(), board.theme);
    let (half, offset) = viewport.half(size);
    let blank = BoardState::still(&Blank, 0);
    let scale = Scale::measure(&board.floor.rooms, &Blank, 0);
    let mut input = Board { cursor: board.cursor, ..Board::new(board.floor, &blank, theme, scale) }
        .scene(&half);
    let (layout, walkers) = (half.layout(size), &board.state.step.walkers);
    let names: &[&str] = if walkers.len() == 1 { &["A and B"] } else { &["A", "B"] };
    for (&at, name) in walkers.iter().zip(names).filter(|(at, _)| layout.shows(**at)) {
        let rect = layout.tile(at);
        input.outline(
            rect,
            tile::radius(rect),
            Stroke::solid(theme.accent, pen_width(&layout) * 1.3),
        );
        let name_at = if layout.is_heat_map() { rect.centre() } else { rect.at(0.5, 0.68) };
        input.pill(
            (*name).to_owned(),
            name_at,
            (rect.width * 0.17).max(10.0),
            theme.accent,
            theme.card,
        );
    }

    let mut step = board.state.step.clone();
    let label = "Row: A’s column. Column: B’s column.".to_owned();
    step.trails.push(Trail { kind: TrailKind::Current, rooms: Vec::new(), label });
    let state = BoardState { step, ..*board.state };
    let table = Board::new(table_floor, &state, theme, board.scale);
    let table = table.scene(&Viewport::new(half.width, half.height));
    background(board, viewport).with(input, Point::default()).with(table, offset)
}

/// Covers the space between the two, where the canvas would otherwise keep its last frame.
fn background(board: &Board, viewport: &Viewport) -> Scene {
    Scene::new(viewport.width, viewport.height, board.theme.paper)
}
