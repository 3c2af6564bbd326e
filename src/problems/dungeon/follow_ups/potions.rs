//! The potion tables, filled one layer after another.

use crate::error::Result;
use crate::grid::{Direction, Pos, Room};
use crate::problems::dungeon::Need;
use crate::problems::dungeon::solve::potions::Layers;
use crate::problems::dungeon::solve::{Route, table};
use crate::trace::{Cost, Fill, Lookup, Run, Setup, Table, TraceStep, Value};
use crate::words::count;
use crate::work::Pace;

pub(crate) struct PotionRun {
    problem: Setup,
    pub layers: Layers,
}

impl PotionRun {
    pub const SUMMARY: &str = "Each orb is a potion that he may leave, and he may drink only so \
        many. That takes one table for each number of drinks: drinking reads the table before.";

    pub async fn new(problem: Setup, potions: usize, pace: &Pace) -> Result<Self> {
        let layers = Layers::fill(&problem.dungeon, problem.rules, potions, pace).await?;
        Ok(Self { problem, layers })
    }

    fn rooms(&self) -> usize {
        self.problem.dungeon.size().count()
    }

    /// The layer whose need a room shows after `done` steps: this one, or else the one before.
    fn layer(&self, at: Pos, done: usize) -> Option<usize> {
        self.writer(at, done).map(|index| index / self.rooms())
    }

    /// The layer that he goes on in, after the better choice in this room.
    fn onward(&self, potions: usize, at: Pos) -> usize {
        let Setup { dungeon, rules } = &self.problem;
        potions - usize::from(self.layers.choice(dungeon, *rules, potions, at).drinks())
    }
}

impl Table for PotionRun {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        Some(self.layers.kept[self.layer(at, done)?].values[at].into())
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        format!("with {}", count(self.layer(at, done).unwrap_or(0), "drink"))
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        let onward = &self.layers.kept[self.onward(self.layer(at, done)?, at)];
        self.value(at, done)?.number().and(table::best_door(&onward.values, at))
    }

    fn is_forgotten(&self, at: Pos, done: usize) -> bool {
        self.layer(at, done).is_some_and(|layer| layer < (done - 1) / self.rooms())
    }

    fn border(&self) -> Option<Need> {
        Some(Need::INFINITE)
    }
}

impl Run for PotionRun {
    fn len(&self) -> usize {
        self.layers.kept.len() * self.rooms()
    }

    fn moment(&self, index: usize) -> TraceStep {
        let Setup { dungeon, rules } = &self.problem;
        let (potions, kept) = (index / self.rooms(), &self.layers.kept);
        let at = kept[potions].room(index % self.rooms());
        let choice = self.layers.choice(dungeon, *rules, potions, at);
        let onward = &kept[self.onward(potions, at)].values;
        let lookup = Lookup { need: &|to| Some(onward[to]), border: self.border() };
        let mut fill = Fill::new(&self.problem, at, &lookup, kept[potions].values[at]);
        let is_potion = fill.room.value().is_some_and(|value| value > 0);
        if is_potion && !choice.drinks() {
            fill.room = Room::EMPTY;
        }
        let mut moment = fill.moment();
        moment.heading = format!("At most {} · room {at}", count(potions, "drink"));
        if is_potion {
            let [leave, drink] = [choice.leave, choice.drink].map(|need| Value::from(need).text());
            let decision = match potions {
                0 => "He may not drink, so the potion counts as 0.".to_owned(),
                _ if choice.drinks() => format!(
                    "Leaving the potion would need {leave}, so he drinks it and goes on by the \
                     table for {}.",
                    count(potions - 1, "drink")
                ),
                _ => format!("Drinking would need {drink}, no better, so the potion counts as 0."),
            };
            moment.text = format!("{decision} {}", moment.text);
        }
        moment
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        let turn = self.layers.kept[0].turn(at, done)?;
        Some(turn + (done - 1 - turn) / self.rooms() * self.rooms())
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.len())
    }

    fn answer(&self) -> Option<i64> {
        self.layers.kept.last()?.values[Pos::START].health()
    }

    fn route(&self) -> Route {
        self.layers.route(&self.problem.dungeon, self.problem.rules)
    }
}
