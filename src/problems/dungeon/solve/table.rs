//! The backward table, and the route that it points out.

use super::Route;
use crate::grid::{Direction, Dungeon, Grid, Pos};
use crate::problems::dungeon::{Need, Rules};
use crate::trace::{Order, Pass};
use crate::work::Pace;

/// The needs to the right of `at` and below it. Outside the grid that is `border`, except past
/// the princess.
#[inline(always)]
pub(crate) fn neighbours(needs: &Grid<Need>, at: Pos, border: Need) -> (Need, Need) {
    let (size, cells) = (needs.size(), needs.cells());
    let index = size.index(at);
    match (at.col + 1 < size.cols, at.row + 1 < size.rows) {
        (true, true) => (cells[index + 1], cells[index + size.cols]),
        (true, false) => (cells[index + 1], border),
        (false, true) => (border, cells[index + size.cols]),
        (false, false) => (Need::ALIVE, Need::ALIVE),
    }
}

/// The smaller of the two [`neighbours`].
#[inline(always)]
pub(crate) fn ahead(needs: &Grid<Need>, at: Pos, border: Need) -> Need {
    let (right, down) = neighbours(needs, at, border);
    right.min(down)
}

/// The door to the smaller need; on a tie he goes right. The princess and dead ends have none.
pub(crate) fn best_door(needs: &Grid<Need>, at: Pos) -> Option<Direction> {
    let best = ahead(needs, at, Need::INFINITE);
    let doors = [Direction::Right, Direction::Down];
    best.health().and(doors.into_iter().find(|&door| needs.beside(at, door) == Some(&best)))
}

/// The true table.
pub(crate) async fn fill(dungeon: &Dungeon, rules: Rules, pace: &Pace) -> Pass<Need> {
    Pass::sweep(dungeon.size(), Order::Backward, Need::INFINITE, pace, |needs, at| {
        rules.need(dungeon.rooms()[at], ahead(needs, at, Need::INFINITE))
    })
    .await
}

/// The best route through a filled table; empty if there is none.
pub(crate) fn route(needs: &Grid<Need>) -> Route {
    match needs[Pos::START].health() {
        Some(_) => Route::follow(needs.size(), Pos::START, |at| best_door(needs, at)),
        None => Route::default(),
    }
}
