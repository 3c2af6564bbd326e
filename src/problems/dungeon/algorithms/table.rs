//! The textbook solution: rows from the bottom, each from the right.

use super::prelude::*;
use super::shared::need_table::{NeedTable, Variation};

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let Setup { dungeon, rules } = &setup;
    let pass = Pass::sweep(dungeon.size(), Order::Backward, Need::INFINITE, pace, |needs, at| {
        let (right, down) = neighbours(needs, at, Need::INFINITE);
        rules.need_from(dungeon.rooms()[at], right, down)
    })
    .await;
    Ok(Rc::new(NeedTable { setup, pass, variation: Variation::NONE }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "table",
    title: "Backward table",
    kind: AlgorithmKind::Correct,
    summary: "Start at the princess and work backward. For each room, ask: how much health does \
              he need to enter here and still finish?",
    chapter: "Fill backward",
    fits: fits::right_down,
    listings: listings!("table", "java", "cpp", "rs"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};
