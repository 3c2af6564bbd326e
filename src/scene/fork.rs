//! Two routes on two boards.

use super::{Board, Scene, Stroke, Viewport, tile};
use crate::trace::{Blank, BoardState, Fork, TraceStep, Trail};

/// `None` where the rooms would be too small. The two routes are then lines on one heat map.
pub(super) fn scene(board: &Board, fork: &Fork, viewport: &Viewport) -> Option<Scene> {
    let size = board.floor.rooms.size();
    let (mut half, offset) = viewport.half(size);
    let meeting = *fork.routes[0].0.route.last()?;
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
    Some(first.with(second, offset))
}
