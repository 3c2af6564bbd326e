//! The steps of a four-way search, in the order in which it settled the rooms.

use crate::problems::dungeon::algorithms::prelude::*;
use crate::problems::dungeon::solve::Truth;
use crate::problems::dungeon::solve::four_way::{Search, spring};

pub(crate) struct Settling {
    pub setup: Setup,
    pub search: Search,
    /// Why a room with this need and this value was next.
    pub why_next: fn(i64, i64) -> String,
}

impl Settling {
    fn spring_step(&self, at: Pos) -> Option<TraceStep> {
        let dungeon = &self.setup.dungeon;
        let (_, partner) = spring(dungeon, at).filter(|_| self.search.is_spring(at))?;
        let (value, other) = (dungeon.room(at).gain()?, dungeon.room(partner).gain()?);
        let need = Value::from(self.search.pass.values[at]);
        let survive = Expr::Constant(1).minus(Expr::Room(at, value));
        let step = TraceStep::write(at, need, vec![], Expr::Max(vec![Expr::Constant(1), survive]))
            .say(format!(
                "These two rooms add up to +{}, so they are a spring.",
                num(value + other)
            ))
            .say("He can walk between them to gain any amount of health.")
            .say(format!("So he only has to survive this room, which needs {}.", need.text()))
            .flagged("A spring")
            .with_trail(TrailKind::Best, [at, partner]);
        Some(TraceStep { line: "spring", ..step })
    }
}

impl Sweep for Settling {
    type Entry = Need;

    /// What is left when the search ends is cut off from the princess.
    const LEFT_OVER: Option<Value> = Some(Value::Infinite);

    fn passes(&self) -> &[Pass<Need>] {
        std::slice::from_ref(&self.search.pass)
    }

    fn show(&self, &need: &Need) -> Value {
        need.into()
    }

    fn describe(&self, Cell { at, .. }: Cell) -> TraceStep {
        self.spring_step(at).unwrap_or_else(|| {
            let pass = &self.search.pass;
            let (turn, need) = (pass.turn(at, pass.len()).unwrap_or(0), pass.values[at]);
            let fill = Fill::new(&self.setup, at, None, |to| pass.seen(to, turn).copied());
            let step = Fill { is_provisional: true, ..fill }.step(need);
            match (turn, need.health(), self.setup.dungeon.room(at).gain()) {
                (1.., Some(need), Some(value)) => step.say((self.why_next)(need, value)),
                _ => TraceStep { line: "princess", ..step },
            }
        })
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn cell_arrow(&self, cell: Cell) -> Option<Direction> {
        self.search.door(&self.setup.dungeon, cell.at)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.setup.dungeon.size().count())
            .and("Rooms in springs", self.search.springs.min(done.saturating_sub(1)))
    }
}

impl DungeonRun for Settling {
    fn answer(&self) -> Option<i64> {
        self.search.pass.values[Pos::START].health()
    }

    fn route(&self) -> Route {
        self.search.route(&self.setup.dungeon)
    }

    fn holds_needs(&self) -> bool {
        true
    }

    fn blame(&self, truth: &Truth) -> Option<Blame> {
        let pass = &self.search.pass;
        // The best route ends in rooms that are right; blame the one just before those.
        let at = truth.route.rooms().rev().find(|&at| pass.values[at] != truth.needs[at])?;
        let index = pass.turn(at, self.len())?;
        let step = self.step(index).say(
            "But less is enough, because he can gain health by walking back and forth. The search \
             never looks at a settled room again, so it does not find that out.",
        );
        let right = num_or_infinity(truth.needs[at].health());
        Some(Blame { index, step, spoiler: Some(format!("The true need here is {right}.")) })
    }
}
