//! The knight, his health, and the tags that he leaves on rooms.

use super::tile::{WITH_CAPTION, WITH_ICON, WITH_VALUE, spot};
use super::{Board, Layout, Point, Scene, icons};
use crate::grid::Pos;
use crate::problems::dungeon::solve::Stop;
use crate::words::num;

/// The stops whose rooms have acted. A room acts when he is halfway into it.
pub(super) fn stops_made<'a>(board: &Board<'a>) -> &'a [Stop] {
    let Some((walk, done)) = board.frame.walk else { return &[] };
    &walk.stops[..done.saturating_sub(usize::from(board.tween < 0.5))]
}

/// The room that he stands in. Until it is filled, he waits in the first.
pub(super) fn room(board: &Board) -> Option<Pos> {
    let Board { frame, changes, problem, .. } = board;
    if frame.walk.is_some() {
        return Some(stops_made(board).last().map_or(Pos::START, |stop| stop.leg.at));
    }
    let vacant = frame.sheet.value(Pos::START, frame.done).is_none()
        && changes.and_then(|changes| changes.at(Pos::START)).is_none()
        && !problem.dungeon.room(Pos::START).is_wall();
    vacant.then_some(Pos::START)
}

/// Where he is on a walk.
pub(super) fn position(board: &Board, layout: &Layout) -> Option<Point> {
    let (walk, done) = board.frame.walk?;
    let centre = |back: usize| {
        spot(
            layout,
            walk.stops.get(done.saturating_sub(back)).map_or(Pos::START, |stop| stop.leg.at),
        )
    };
    let eased = board.tween * board.tween * (3.0 - 2.0 * board.tween);
    Some(centre(2).towards(centre(1), eased))
}

pub(super) fn draw(board: &Board, layout: &Layout, scene: &mut Scene) {
    let (theme, stops) = (board.theme, stops_made(board));
    let side = layout.side() - layout.gap();
    if side >= WITH_ICON {
        for stop in stops.iter().filter(|stop| layout.shows(stop.leg.at)) {
            tag(board, layout, scene, stop);
        }
    }
    let Some(room) = room(board) else { return };
    let at = position(board, layout).unwrap_or(spot(layout, room));
    if !layout.area.grown(1.0).contains(at) {
        return;
    }
    let health = board.frame.walk.map(|(walk, _)| walk.before(stops.len()));
    let dead = health.is_some_and(|health| health < 1);
    let color = if dead { theme.danger } else { theme.accent };

    let size = (side * 0.42).max(16.0);
    let (body, badge) = match side {
        WITH_CAPTION.. => (at.shifted(0.0, -side * 0.02), at.shifted(0.0, side * 0.31)),
        _ => (at, at.shifted(0.0, size / 2.0 + 9.0)),
    };
    if side < WITH_VALUE {
        scene.disc(body, size * 0.72, theme.card);
    }
    if dead {
        scene.icon(icons::SKULL, body, size, color);
    } else {
        scene.icon(icons::PLUME, body, size, color);
        scene.icon(icons::HELMET, body, size, theme.ink.mix(theme.muted, 0.45));
    }
    if let Some(health) = health {
        scene.pill(num(health), badge, (side * 0.125).max(12.0), color, theme.card);
    }
}

/// Notes laps, lost healing or a potion on the room's top edge.
fn tag(board: &Board, layout: &Layout, scene: &mut Scene, stop: &Stop) {
    let Board { theme, problem, potions, .. } = board;
    let is_potion = *potions && problem.dungeon.room(stop.leg.at).gain() > Some(0);
    let (text, plate) = match stop {
        Stop { leg, .. } if leg.laps == 1 => ("× 1 lap".to_owned(), theme.chosen),
        Stop { leg, .. } if leg.laps > 1 => (format!("× {} laps", num(leg.laps)), theme.chosen),
        Stop { lost: 1.., .. } => (format!("{} lost", num(stop.lost)), theme.danger),
        Stop { leg, .. } if leg.abstains => ("left".to_owned(), theme.muted),
        _ if is_potion => ("drunk".to_owned(), theme.strong(theme.orb)),
        _ => return,
    };
    let tile = layout.tile(stop.leg.at);
    let size = (tile.width * 0.08).max(10.0);
    scene.pill(text, tile.at(0.5, 0.0).shifted(0.0, -size * 0.25), size, plate, theme.card);
}
