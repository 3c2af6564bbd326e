//! The steps of the potion tables, which `solve/potions.rs` fills one layer after another.

use crate::grid::{Direction, Pos};
use crate::problems::dungeon::fill::{Potion, border_value};
use crate::problems::dungeon::solve::potions::{Choice, Layers};
use crate::problems::dungeon::solve::{Route, table};
use crate::problems::dungeon::{DungeonRun, Fill, NEEDS, Need, Setup};
use crate::trace::{Cell, Pass, Sweep, TraceStep, Value};
use crate::words::count;

pub(crate) struct PotionRun {
    pub setup: Setup,
    pub layers: Layers,
}

impl PotionRun {
    pub const SUMMARY: &str = "Each orb is a potion that he may leave, and he may drink only a \
        few. That takes one table for each number of drinks. After a drink, he reads the table \
        with one drink less.";

    /// What he can do in a cell, and the layer that he goes on in after the better choice.
    fn choice(&self, Cell { layer, at }: Cell) -> (Choice, usize) {
        let choice = self.layers.choice(&self.setup.dungeon, self.setup.rules, layer, at);
        let onward = layer - usize::from(choice.drinks());
        (choice, onward)
    }
}

impl Sweep for PotionRun {
    type Entry = Need;

    fn passes(&self) -> &[Pass<Need>] {
        &self.layers.kept
    }

    fn show(&self, &need: &Need) -> Value {
        need.into()
    }

    fn describe(&self, cell @ Cell { layer, at }: Cell) -> TraceStep {
        let (kept, (choice, onward)) = (&self.layers.kept, self.choice(cell));
        let has_potion = self.setup.dungeon.room(at).gain() > Some(0);
        let potion =
            has_potion.then_some(if choice.drinks() { Potion::Drunk } else { Potion::Left });
        let look = |to| Some(kept[onward].values[to]);
        let fill = Fill { potion, ..Fill::new(&self.setup, at, Some(Need::INFINITE), look) };
        let step = fill.step_between_layers(onward, layer, kept[layer].values[at]);
        let [leave, drink] = [choice.leave, choice.drink].map(|need| Value::from(need).text());
        let decision = match potion {
            None => String::new(),
            Some(_) if layer == 0 => "In this table he may not drink the potion. ".to_owned(),
            Some(Potion::Left) => {
                format!("With the potion he needs {drink}, which is no better, so he leaves it. ")
            }
            Some(Potion::Drunk) => format!(
                "Without the potion he needs {leave}, so he drinks it and reads the table for {}. ",
                count(onward, "drink")
            ),
        };
        let heading = format!("At most {} · room {at}", count(layer, "drink"));
        TraceStep { heading, text: decision + &step.text, ..step }
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn layer_name(&self, layer: usize) -> String {
        format!("with {}", count(layer, "drink"))
    }

    fn cell_arrow(&self, cell: Cell) -> Option<Direction> {
        let onward = &self.layers.kept[self.choice(cell).1].values;
        self.layers.kept[cell.layer].values[cell.at].health().and(table::best_door(onward, cell.at))
    }

    fn border(&self, at: Pos) -> Option<Value> {
        Some(border_value(&self.setup, at, Need::INFINITE))
    }
}

impl DungeonRun for PotionRun {
    fn answer(&self) -> Option<i64> {
        self.layers.kept.last()?.values[Pos::START].health()
    }

    fn route(&self) -> Route {
        self.layers.route(&self.setup.dungeon, self.setup.rules)
    }

    fn holds_needs(&self) -> bool {
        true
    }
}
