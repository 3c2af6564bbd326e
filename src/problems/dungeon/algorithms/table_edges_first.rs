//! The same table with no border: the rooms that have only one way on are filled first.

use super::prelude::*;
use super::shared::need_table::{NeedTable, Variation};

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let Setup { dungeon, rules } = &setup;
    let pass = Pass::sweep(dungeon.size(), Order::EdgesFirst, Need::INFINITE, pace, |needs, at| {
        let (right, down) = neighbours(needs, at, Need::INFINITE);
        rules.need_from(dungeon.rooms()[at], right, down)
    })
    .await;
    let variation = Variation { border: None, remark, ..Variation::NONE };
    Ok(Rc::new(NeedTable { setup, pass, variation }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "table-edges-first",
    title: "Table, edges first",
    kind: AlgorithmKind::Correct,
    summary: "The same table with no border around it. Fill the princess’s room, then the last row \
              and column, where he has no choice, and then the rest.",
    chapter: "Fill backward",
    fits: fits::right_down,
    listings: listings!("table-edges-first"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn remark(fill: &Fill, step: TraceStep) -> TraceStep {
    let last = fill.setup.dungeon.princess();
    let (line, words) = match (fill.at.row == last.row, fill.at.col == last.col) {
        (true, true) => ("princess", ""),
        (true, false) => ("row", " · last row"),
        (false, true) => ("column", " · last column"),
        (false, false) => ("fill", ""),
    };
    TraceStep { line, heading: format!("{}{words}", step.heading), ..step }
}
