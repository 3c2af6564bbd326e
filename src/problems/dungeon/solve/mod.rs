//! The answers, with no story attached.

mod fast;
pub(crate) mod four_way;
pub(crate) mod iteration;
pub(crate) mod potions;
mod queue;
mod route;
mod staircase;
pub(crate) mod survival;
pub(crate) mod table;

pub(crate) use fast::RollingRow;
pub use fast::least_right_down;
#[cfg(target_arch = "wasm32")]
pub(crate) use fast::stream::least_streamed;
pub(crate) use route::{Arrival, Leg, Route, Walk};

use crate::error::Result;
use crate::grid::{Dungeon, Grid, Pos};
use crate::problems::dungeon::{Moves, Need, Rules};
use crate::work::Pace;

/// The true needs and a best route, against which the mistakes are measured.
pub(crate) struct Truth {
    pub needs: Grid<Need>,
    pub route: Route,
}

impl Truth {
    pub async fn find(dungeon: &Dungeon, rules: Rules, pace: &Pace) -> Result<Self> {
        Ok(match (rules.moves, rules.cap) {
            (Moves::RightDown, _) => {
                let needs = table::fill(dungeon, rules, pace).await.values;
                Self { route: table::route(&needs), needs }
            }
            (Moves::FourWay, None) => {
                let search = four_way::Search::exact(dungeon, pace).await;
                Self { route: search.route(dungeon), needs: search.pass.values }
            }
            (Moves::FourWay, Some(_)) => {
                let iteration = iteration::Iteration::run(dungeon, rules, pace).await?;
                Self { route: iteration.route(), needs: iteration.needs }
            }
        })
    }

    pub fn answer(&self) -> Option<i64> {
        self.needs[Pos::START].health()
    }
}

/// The answer alone, by the fastest way that the rules allow.
pub(crate) async fn least_health(
    dungeon: &Dungeon,
    rules: Rules,
    pace: &Pace,
) -> Result<Option<i64>> {
    Ok(match rules.moves {
        Moves::RightDown => least_right_down(dungeon, rules),
        Moves::FourWay if rules.cap.is_some() => {
            iteration::iterate(dungeon, rules, pace, &mut |_| ()).await?[Pos::START].health()
        }
        Moves::FourWay => Truth::find(dungeon, rules, pace).await?.answer(),
    })
}
