//! A mistake: the backward table without `max(1, …)`.

use super::prelude::*;
use super::shared::need_table::{NeedTable, Variation};

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let dungeon = &setup.dungeon;
    let pass = Pass::sweep(dungeon.size(), Order::Backward, Need::INFINITE, pace, |needs, at| {
        let (right, down) = neighbours(needs, at, Need::INFINITE);
        let ahead = right.min(down).health();
        ahead.zip(dungeon.rooms()[at].gain()).map(|(ahead, room)| ahead - room).into()
    })
    .await;
    let variation = Variation { has_minimum: false, remark, ..Variation::NONE };
    Ok(Rc::new(NeedTable { setup, pass, variation }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "no-clamp",
    title: "Without max(1, …)",
    kind: AlgorithmKind::Mistake,
    summary: "The backward table without max(1, …). A need can fall below 1, as if an orb could \
              heal a knight who is already dead.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("no-clamp"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn remark(_: &Fill, step: TraceStep) -> TraceStep {
    match step.written {
        Some(Value::Number(..1)) => {
            step.say("That is below 1, so he would be dead when he enters.").flagged("Below 1")
        }
        _ => step,
    }
}
