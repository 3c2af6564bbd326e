//! A mistake: the backward formula, run from the top left.

use super::prelude::*;
use super::shared::need_table::{NeedTable, Variation};

/// What a new array holds.
const BLANK: Need = Need::of(0);

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let Setup { dungeon, rules } = &setup;
    let pass = Pass::sweep(dungeon.size(), Order::Forward, BLANK, pace, |needs, at| {
        let (right, down) = neighbours(needs, at, Need::INFINITE);
        rules.need_from(dungeon.rooms()[at], right, down)
    })
    .await;
    let variation = Variation { blank: BLANK, remark, ..Variation::NONE };
    Ok(Rc::new(NeedTable { setup, pass, variation }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "wrong-order",
    title: "Wrong order",
    kind: AlgorithmKind::Mistake,
    summary: "The right formula in the wrong order. From the top left, each room reads neighbours \
              that are not filled yet, and finds 0 there.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("wrong-order"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn remark(fill: &Fill, mut step: TraceStep) -> TraceStep {
    if fill.ahead() != Some(0) {
        return step;
    }
    for read in step.reads.iter_mut().filter(|read| read.cell().is_some()) {
        read.note = "not filled".into();
    }
    step.say("The 0 that it read is not a real need: that room is not filled yet.")
        .flagged("Read too early")
}
