//! The same table with no border: the rooms that have only one way on are filled first.

use super::prelude::*;
use super::shared::backward::Formula;
use crate::trace::Fill;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "table-edges-first",
    title: "Table, edges first",
    kind: AlgorithmKind::Correct,
    summary: "The same table without sentinels: the princess, then the last row and column, where \
              he has no choice, then the rest.",
    fits: fits::right_down,
    listings: listings!("table-edges-first"),
    run: |problem, pace| Box::pin(FORMULA.run(problem, Order::EdgesFirst, pace)),
};

const FORMULA: Formula = Formula { border: None, remark, ..Formula::TRUE };

fn remark(fill: &Fill, moment: &mut TraceStep) {
    let last = fill.problem.dungeon.princess();
    let (line, words) = match (fill.at.row == last.row, fill.at.col == last.col) {
        (true, true) => ("princess", ""),
        (true, false) => ("row", " · last row"),
        (false, true) => ("column", " · last column"),
        (false, false) => ("fill", ""),
    };
    moment.line = line;
    moment.heading.push_str(words);
}
