//! Potions: each orb may be left, and layer `k` of the table allows at most `k` drinks.

use super::table::{ahead, best_door};
use super::{Leg, Route, least_right_down};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Grid, Pos, Room};
use crate::problems::dungeon::{Moves, Need, Rules};
use crate::trace::{Order, Pass};
use crate::words::count;
use crate::work::Pace;

const MOST_ENTRIES: usize = 20_000_000;

/// A number of potions, and the least starting health with at most that many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tradeoff {
    /// The most potions he may drink.
    pub potions: usize,
    /// The least starting health.
    pub health: i64,
}

/// The two things he can do in a room, and what each needs.
pub(crate) struct Choice {
    pub leave: Need,
    pub drink: Need,
}

impl Choice {
    /// `fewer` is the layer with one drink less; the first layer has none.
    #[inline]
    pub fn at(
        room: Room,
        rules: Rules,
        at: Pos,
        layer: &Grid<Need>,
        fewer: Option<&Grid<Need>>,
    ) -> Self {
        let need = |room, layer| rules.need(room, ahead(layer, at, Need::INFINITE));
        if room.value().is_some_and(|value| value > 0) {
            let drink = fewer.map_or(Need::INFINITE, |fewer| need(room, fewer));
            Self { leave: need(Room::EMPTY, layer), drink }
        } else {
            Self { leave: need(room, layer), drink: Need::INFINITE }
        }
    }

    pub fn drinks(&self) -> bool {
        self.drink < self.leave
    }
}

pub(crate) struct Layers {
    /// Each number of potions that lowers the start.
    pub tradeoff: Vec<Tradeoff>,
    /// Layers 0 to `keep`, or up to the last that helps.
    pub kept: Vec<Pass<Need>>,
}

impl Layers {
    pub async fn fill(dungeon: &Dungeon, rules: Rules, keep: usize, pace: &Pace) -> Result<Self> {
        if rules.moves != Moves::RightDown {
            return Err(Self::needs_right_down());
        }
        let size = dungeon.size();
        let best = Need::from(least_right_down(dungeon, rules));
        let (mut tradeoff, mut layers) = (Vec::new(), Vec::<Pass<Need>>::new());
        for potions in 0..MOST_ENTRIES / size.count() {
            let fewer = layers.last().map(|layer| &layer.values);
            let layer = Pass::sweep(size, Order::Backward, Need::INFINITE, pace, |layer, at| {
                let choice = Choice::at(dungeon.rooms()[at], rules, at, layer, fewer);
                choice.leave.min(choice.drink)
            })
            .await;
            let need = layer.values[Pos::START];
            if let Some(health) = need.health()
                && fewer.is_none_or(|fewer| need < fewer[Pos::START])
            {
                tradeoff.push(Tradeoff { potions, health });
            }
            layers.truncate(keep.saturating_add(1));
            layers.push(layer.after(layers.last()));
            if need == best {
                layers.truncate(keep.saturating_add(1));
                return Ok(Self { tradeoff, kept: layers });
            }
        }
        Err(Error::TooMuchWork(format!(
            "Each potion takes one more table of {}, and the limit is 20,000,000 entries in all.",
            count(size.count(), "room")
        )))
    }

    pub fn needs_right_down() -> Error {
        Error::option("potions", "this rule is defined for right-down moves only")
    }

    pub fn choice(&self, dungeon: &Dungeon, rules: Rules, potions: usize, at: Pos) -> Choice {
        let fewer = potions.checked_sub(1).map(|fewer| &self.kept[fewer].values);
        Choice::at(dungeon.room(at), rules, at, &self.kept[potions].values, fewer)
    }

    /// The best route with as many potions as the last kept layer allows.
    pub fn route(&self, dungeon: &Dungeon, rules: Rules) -> Route {
        let mut potions = self.kept.len() - 1;
        let mut route = Route::default();
        let mut next = self.kept[potions].values[Pos::START].health().map(|_| Pos::START);
        while let Some(at) = next {
            let drinks = self.choice(dungeon, rules, potions, at).drinks();
            let is_orb = dungeon.room(at).value().is_some_and(|value| value > 0);
            route.0.push(Leg { at, laps: 0, leaves_potion: is_orb && !drinks });
            potions -= usize::from(drinks);
            let door = best_door(&self.kept[potions].values, at);
            next = door.and_then(|door| dungeon.size().neighbour(at, door));
        }
        route
    }
}
