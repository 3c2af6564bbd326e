//! Whoever walks the route, what he carries, and the tags that he leaves on rooms.

use super::ending::Finale;
use super::tile::{WITH_CAPTION, WITH_ICON, WITH_VALUE, spot};
use super::{Board, Layout, Point, Scene, figures};
use crate::grid::Pos;
use crate::trace::{Ending, Stop};
use crate::words::num;

/// The stops whose rooms have acted. A room acts when he is halfway into it.
pub(super) fn stops_made<'a>(board: &Board<'a>) -> &'a [Stop] {
    let Some((journey, done)) = board.state.journey else { return &[] };
    &journey.stops[..done.saturating_sub(usize::from(board.tween < 0.5))]
}

/// The room that he stands in. Until it is filled, he waits in the first.
pub(super) fn room(board: &Board) -> Option<Pos> {
    let Board { state, floor, branch, .. } = board;
    floor.look.walker.filter(|_| branch.is_none())?;
    if state.journey.is_some() {
        return Some(stops_made(board).last().map_or(Pos::START, |stop| stop.at));
    }
    let vacant = state.table.value(Pos::START, state.done).is_none()
        && !board.asks_about(Pos::START)
        && !floor.rooms.room(Pos::START).is_wall();
    vacant.then_some(Pos::START)
}

/// How the walk has ended, if it has ended in this room.
fn ending_in(board: &Board, at: Pos) -> Option<Ending> {
    let (journey, _) = board.state.journey?;
    let is_over = stops_made(board).len() == journey.stops.len();
    (is_over && room(board) == Some(at)).then_some(journey.ending)
}

pub(super) fn has_died_in(board: &Board, at: Pos) -> bool {
    ending_in(board, at) == Some(Ending::Dies)
}

pub(super) fn has_arrived_in(board: &Board, at: Pos) -> bool {
    ending_in(board, at) == Some(Ending::Arrives)
}

/// Where he is on a walk.
pub(super) fn position(board: &Board, layout: &Layout) -> Option<Point> {
    let (journey, done) = board.state.journey?;
    let centre = |back: usize| {
        let stop = journey.stops.get(done.saturating_sub(back));
        spot(layout, stop.map_or(Pos::START, |stop| stop.at))
    };
    let eased = board.tween * board.tween * (3.0 - 2.0 * board.tween);
    Some(centre(2).towards(centre(1), eased))
}

pub(super) fn draw(board: &Board, layout: &Layout, scene: &mut Scene) {
    let (theme, stops) = (board.theme, stops_made(board));
    let side = layout.side() - layout.gap();
    if side >= WITH_ICON {
        for stop in stops.iter().filter(|stop| layout.shows(stop.at)) {
            tag(board, layout, scene, stop);
        }
    }
    let (Some(room), Some(icon)) = (room(board), board.floor.look.walker) else { return };
    let at = position(board, layout).unwrap_or(spot(layout, room));
    if !layout.area.grown(1.0).contains(at) {
        return;
    }
    let journey = board.state.journey.map(|(journey, _)| journey);
    let dead = has_died_in(board, room);
    let color = if dead { theme.danger } else { theme.accent };

    let size = (side * 0.42).max(16.0);
    let (body, badge) = match side {
        WITH_CAPTION.. => (at.shifted(0.0, -side * 0.02), at.shifted(0.0, side * 0.31)),
        WITH_ICON.. if journey.is_some() => {
            (at.shifted(0.0, -side * 0.09), at.shifted(0.0, side * 0.26))
        }
        _ => (at, at.shifted(0.0, size / 2.0 + 9.0)),
    };
    if side < WITH_VALUE {
        scene.disc(body, size * 0.72, theme.card);
    }
    let finale = Finale { board, icon, tile: layout.tile(room), at: body, size };
    if dead {
        finale.death(scene);
    } else if figures::is_met_in(board, layout, room) {
        finale.meeting(layout, scene);
    } else {
        figures::walker(scene, theme, icon, (body, size), 1.0);
    }
    if let Some(amount) = journey.map(|it| it.amount(stops.len())) {
        scene.pill(num(amount), badge, (side * 0.125).max(12.0), color, theme.card);
    }
}

fn tag(board: &Board, layout: &Layout, scene: &mut Scene, stop: &Stop) {
    let Some((text, hue)) = stop.tag.clone() else { return };
    let (theme, tile) = (board.theme, layout.tile(stop.at));
    let size = (tile.width * 0.08).max(10.0);
    // To the right of the middle, where a route's door may be.
    let at = tile.at(0.82, 0.0).shifted(0.0, -size * 0.25);
    scene.pill(text, at, size, theme.hue(hue).mix(theme.ink, 0.25), theme.card);
}
