//! What a run on a dungeon offers besides its steps.

use super::Setup;
use super::solve::{Route, Truth, Walk};
use crate::problems::story::Blame;
use crate::trace::Run;

pub(crate) trait DungeonRun: Run {
    fn answer(&self) -> Option<i64>;

    /// The route that goes with the answer; empty if there is none.
    fn route(&self) -> Route {
        Route::default()
    }

    /// Whether its table holds each room's need, rightly or not.
    fn holds_needs(&self) -> bool {
        false
    }

    /// For a mistake whose answer is wrong: the step to blame.
    fn blame(&self, _truth: &Truth) -> Option<Blame> {
        None
    }

    /// The route, walked from the answer.
    fn walk(&self, Setup { dungeon, rules }: &Setup) -> Option<Walk> {
        let route = Some(self.route()).filter(|route| !route.0.is_empty())?;
        Some(Walk::new(dungeon, *rules, route, self.answer()?))
    }
}
