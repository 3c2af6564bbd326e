//! Where a forward table fails.

use crate::error::Result;
use crate::grid::{Dungeon, Grid, Pos};
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::{Route, Truth};
use crate::problems::dungeon::{Need, Setup};
use crate::work::Pace;

/// A forward table that gives a wrong answer.
pub(super) struct Failure {
    /// The route that each room keeps. It is empty where no route arrives.
    pub kept: Grid<Route>,
    /// The first room of the best route that keeps another route.
    pub room: Pos,
    /// The best route, as far as that room.
    pub dropped: Route,
}

impl Failure {
    /// `None` if the forward table is right. Also if several routes are best, because students
    /// could then name different rooms.
    pub async fn find(setup: &Setup, truth: &Truth, pace: &Pace) -> Result<Option<Self>> {
        let run = (Algorithm::find("forward-least-start")?.run)(setup.clone(), pace).await?;
        if run.answer() == truth.answer() || has_second_best_route(setup, truth) {
            return Ok(None);
        }
        let mut kept = Grid::filled(setup.dungeon.size(), Route::default());
        for step in (0..run.len()).map(|index| run.step(index)) {
            if let Some((at, trail)) = step.room().zip(step.trails.first()) {
                kept[at] = trail.rooms.iter().copied().collect();
            }
        }
        Ok(run.blame(truth).and_then(|blame| blame.step.room()).map(|room| {
            let dropped = truth.route.rooms().take(room.row + room.col + 1).collect();
            Self { kept, room, dropped }
        }))
    }
}

/// The sum of a route's rooms.
pub(super) fn total(dungeon: &Dungeon, route: &Route) -> i64 {
    route.rooms().filter_map(|at| dungeon.room(at).gain()).sum()
}

/// Whether the minimum starting health also lets him leave the best route somewhere, and finish.
fn has_second_best_route(Setup { dungeon, rules }: &Setup, truth: &Truth) -> bool {
    let mut health = truth.answer().unwrap_or(0);
    truth.route.rooms().any(|at| {
        health += dungeon.room(at).gain().unwrap_or(0);
        let exits = dungeon.exits(at, rules.moves);
        exits.filter(|&(_, to)| truth.needs[to] <= Need::of(health)).count() > 1
    })
}
