//! A mistake: a border of zeros, as a new array comes.

use super::prelude::*;
use super::shared::backward::Formula;
use crate::trace::Fill;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "zero-border",
    title: "Zero border",
    kind: AlgorithmKind::Mistake,
    summary: "The backward table with 0 around it instead of infinity, so leaving through the \
              outer wall looks free.",
    fits: fits::plain,
    listings: listings!("zero-border"),
    run: |problem, pace| Box::pin(FORMULA.run(problem, Order::Backward, pace)),
};

const FORMULA: Formula = Formula { border: Some(Need::of(0)), remark, ..Formula::TRUE };

fn remark(fill: &Fill, moment: &mut TraceStep) {
    if fill.ahead() == Some(0) {
        moment.say("That 0 is outside the dungeon, where there is no princess.");
        moment.flag = Some("Through the wall");
    }
}
