//! A mistake: a border of zeros, which is what a new array holds.

use super::prelude::*;
use super::shared::need_table::{NeedTable, Variation};

const BORDER: Need = Need::of(0);

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let Setup { dungeon, rules } = &setup;
    let pass = Pass::sweep(dungeon.size(), Order::Backward, Need::INFINITE, pace, |needs, at| {
        let (right, down) = neighbours(needs, at, BORDER);
        rules.need_from(dungeon.rooms()[at], right, down)
    })
    .await;
    let variation = Variation { border: Some(BORDER), remark, ..Variation::NONE };
    Ok(Rc::new(NeedTable { setup, pass, variation }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "zero-border",
    title: "Zero border",
    kind: AlgorithmKind::Mistake,
    summary: "The backward table with 0 around it instead of infinity. So it looks free to leave \
              through the outer wall.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("zero-border"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn remark(fill: &Fill, step: TraceStep) -> TraceStep {
    if fill.ahead() != Some(0) {
        return step;
    }
    step.say("The 0 that it read is outside the dungeon, where he cannot go.")
        .flagged("Through the wall")
}
