//! The steps of a table of needs that is filled in one pass, rightly or with a mistake.

use crate::problems::dungeon::algorithms::prelude::*;
use crate::problems::dungeon::fill::border_value;
use crate::problems::dungeon::solve::Truth;

/// How an algorithm differs from the plain table, as far as its steps must know.
#[derive(Clone, Copy)]
pub(crate) struct Variation {
    /// What is read outside the grid; `None` if the code never looks there.
    pub border: Option<Need>,
    /// What is read in a room not yet filled.
    pub blank: Need,
    /// Whether the formula has its `max(1, …)`.
    pub has_minimum: bool,
    /// Adds the algorithm's own words to a step.
    pub remark: fn(&Fill, TraceStep) -> TraceStep,
}

impl Variation {
    pub const NONE: Self = Self {
        border: Some(Need::INFINITE),
        blank: Need::INFINITE,
        has_minimum: true,
        remark: |_, step| step,
    };
}

pub(crate) struct NeedTable {
    pub setup: Setup,
    pub pass: Pass<Need>,
    pub variation: Variation,
}

impl NeedTable {
    fn fill(&self, at: Pos) -> Fill<'_> {
        let Variation { border, blank, has_minimum, .. } = self.variation;
        let turn = self.pass.turn(at, self.pass.len()).unwrap_or(0);
        let look = |to| Some(self.pass.seen(to, turn).copied().unwrap_or(blank));
        Fill { has_minimum, ..Fill::new(&self.setup, at, border, look) }
    }
}

impl Sweep for NeedTable {
    type Entry = Need;

    fn passes(&self) -> &[Pass<Need>] {
        std::slice::from_ref(&self.pass)
    }

    fn show(&self, &need: &Need) -> Value {
        need.into()
    }

    fn describe(&self, Cell { at, .. }: Cell) -> TraceStep {
        let fill = self.fill(at);
        (self.variation.remark)(&fill, fill.step(self.pass.values[at]))
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn cell_arrow(&self, Cell { at, .. }: Cell) -> Option<Direction> {
        self.pass.values[at].health().and(self.fill(at).arrow())
    }

    fn border(&self, at: Pos) -> Option<Value> {
        Some(border_value(&self.setup, at, self.variation.border?))
    }
}

impl DungeonRun for NeedTable {
    fn answer(&self) -> Option<i64> {
        self.pass.values[Pos::START].health()
    }

    fn route(&self) -> Route {
        let size = self.setup.dungeon.size();
        let follow = |_| Route::follow(size, Pos::START, |at| self.cell_arrow(at.into()));
        self.answer().map(follow).unwrap_or_default()
    }

    fn holds_needs(&self) -> bool {
        true
    }

    /// The wrong answer was passed back along the route from room to room. This finds where it
    /// began.
    fn blame(&self, truth: &Truth) -> Option<Blame> {
        let mut blamed = None;
        for at in self.route().rooms() {
            let read_before = blamed.map_or(self.len(), |(turn, _)| turn);
            match self.pass.turn(at, read_before) {
                Some(turn) if self.pass.values[at] != truth.needs[at] => blamed = Some((turn, at)),
                _ => break,
            }
        }
        let (index, at) = blamed?;
        let right = Value::from(truth.needs[at]).text();
        let correction = format!("The true need here is {right}.");
        let step = self.step(index);
        // The first room's true need is the true answer.
        if at == Pos::START {
            let step = step.say("This need is wrong, and it is the answer.");
            return Some(Blame { index, step, spoiler: Some(correction) });
        }
        let step = step.say(correction).say("This error reaches the answer.");
        Some(Blame { index, step, spoiler: None })
    }
}
