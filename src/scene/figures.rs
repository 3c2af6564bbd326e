//! The figures that have more than one colour, and where the one who waits at the goal stands.

use super::tile::WITH_ICON;
use super::{Board, Color, Layout, Point, Scene, Theme, icons, walker};
use crate::grid::Pos;
use crate::trace::Icon;

const WHITE: Color = Color::rgb(0xff_ffff);
const BLACK: Color = Color::rgb(0);

/// Whoever walks. `opacity` runs from 0 to 1.
pub(super) fn walker(
    scene: &mut Scene,
    theme: &Theme,
    icon: Icon,
    (at, size): (Point, f64),
    opacity: f64,
) {
    if icon == Icon::Knight {
        scene.icon(icons::PLUME, at, size, theme.accent.alpha(opacity));
    }
    scene.icon(icons::path(icon), at, size, theme.ink.mix(theme.muted, 0.45).alpha(opacity));
}

pub(super) fn princess(scene: &mut Scene, theme: &Theme, at: Point, size: f64) {
    scene.icon(icons::HAIR, at, size, theme.demon.mix(BLACK, 0.48));
    scene.icon(icons::FACE, at, size, theme.demon.mix(WHITE, 0.78));
    scene.icon(icons::GOWN, at, size, theme.accent.mix(theme.danger, 0.55));
    scene.icon(icons::TIARA, at, size, theme.gold);
}

/// The small icon in a room's corner.
pub(super) fn badge(scene: &mut Scene, theme: &Theme, icon: Icon, at: Point, size: f64) {
    match icon {
        Icon::Princess => princess(scene, theme, at, size * 1.2),
        _ => scene.icon(icons::path(icon), at, size, theme.chosen),
    }
}

/// Whether the princess is in this room, and it is large enough for her to leave its corner.
fn has_space(board: &Board, layout: &Layout, at: Pos) -> bool {
    (board.floor.look.badge)(&board.floor.rooms, at) == Some(Icon::Princess)
        && layout.tile(at).width >= WITH_ICON
        && board.branch.is_none()
}

/// Whether she stands in the middle of this room, as she does until something else is there.
pub(super) fn waits_in(board: &Board, layout: &Layout, at: Pos) -> bool {
    let state = board.state;
    has_space(board, layout, at)
        && state.table.value(at, state.done).is_none()
        && !board.asks_about(at)
        && walker::room(board) != Some(at)
        && walker::stops_made(board).iter().all(|stop| stop.at != at)
}

/// Whether the walker has reached her in this room, so that they stand side by side.
pub(super) fn is_met_in(board: &Board, layout: &Layout, at: Pos) -> bool {
    has_space(board, layout, at) && walker::has_arrived_in(board, at)
}

pub(super) fn stands_in(board: &Board, layout: &Layout, at: Pos) -> bool {
    waits_in(board, layout, at) || is_met_in(board, layout, at)
}
