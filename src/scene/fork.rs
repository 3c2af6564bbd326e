//! Two routes on two boards.

use super::measures::radius;
use super::{Board, Point, Scene, Stroke, Viewport, one_grid};
use crate::trace::{Blank, BoardState, Fork, TraceStep, Trail};

/// `None` where the rooms would be too small. The two routes are then lines on one heat map.
pub(super) fn scene(board: &Board, fork: &Fork, viewport: &Viewport) -> Option<Scene> {
    let size = board.floor.rooms.size();
    let (mut half, mut offset) = viewport.half(size);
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
        let journey = Some((journey, journey.stops.len()));
        let state = BoardState { table: &Blank, done: 0, step, journey };
        let branch = Some((*kind, &fork.ahead[..]));
        let board = Board { branch, ..Board::new(board.floor, &state, board.theme, board.scale) };
        let mut scene = one_grid::scene(&board, &half, None);
        for rect in fork.ahead.iter().filter(|&&at| layout.shows(at)).map(|&at| layout.tile(at)) {
            scene.outline(rect, radius(rect), Stroke::dashed(board.theme.muted, 1.5));
        }
        scene
    });
    // This also covers the space between the two, where the canvas would keep its last frame.
    let background = Scene::new(viewport.width, viewport.height, board.theme.paper);
    Some(background.with(first, Point::default()).with(second, offset))
}
