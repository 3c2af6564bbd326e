//! Top-down recursion that keeps nothing, so a room is worked out once for each route to it.

use super::prelude::*;
use crate::problems::dungeon::calls::NeedCalls;
use crate::problems::dungeon::solve::table;
use crate::trace::{CallCounts, CallList, Descent, Way};

struct Recursion {
    graph: Rc<NeedCalls>,
    descent: Descent,
}

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let graph = Rc::new(NeedCalls::new(setup, pace).await);
    if let Some(counts) = CallCounts::of(&*graph, usize::MAX, pace).await {
        counts.check(Way::Recursion)?;
    }
    let descent = Descent::new(graph.clone(), Way::Recursion, pace).await;
    Ok(Rc::new(Recursion { graph, descent }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "recursion",
    title: "Plain recursion",
    kind: AlgorithmKind::Correct,
    summary: "Ask the first room for its need. It asks its neighbours, and they ask theirs. Nothing \
              is kept, so watch for the calls that are repeated.",
    chapter: "Call and return",
    fits: fits::right_down,
    listings: listings!("recursion"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

impl Table for Recursion {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.descent.value(at, done)
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        self.descent.caption(at, done)
    }

    fn is_old(&self, at: Pos, done: usize) -> bool {
        self.descent.is_old(at, done)
    }
}

impl Run for Recursion {
    fn len(&self) -> usize {
        self.descent.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        self.descent.step(index)
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.descent.writer(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        self.descent.cost(done)
    }

    fn calls(&self) -> Option<&dyn CallList> {
        self.descent.calls()
    }
}

impl DungeonRun for Recursion {
    fn answer(&self) -> Option<i64> {
        self.graph.needs[Pos::START].health()
    }

    fn route(&self) -> Route {
        table::route(&self.graph.needs)
    }

    fn holds_needs(&self) -> bool {
        true
    }
}
