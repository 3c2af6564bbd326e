//! A mistake: the backward formula, run from the top left.

use super::prelude::*;
use super::shared::backward::Formula;
use crate::trace::Fill;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "wrong-order",
    title: "Wrong order",
    kind: AlgorithmKind::Mistake,
    summary: "The right formula in the wrong order. From the top left, each room reads neighbours \
              that are not filled yet, and finds 0 there.",
    fits: fits::plain,
    listings: listings!("wrong-order"),
    run: |problem, pace| Box::pin(FORMULA.run(problem, Order::Forward, pace)),
};

const FORMULA: Formula = Formula { blank: Need::of(0), remark, ..Formula::TRUE };

fn remark(fill: &Fill, moment: &mut TraceStep) {
    if fill.ahead() == Some(0) {
        moment.say("That 0 is no need at all: the room has not been filled yet.");
        moment.flag = Some("Read too early");
    }
}
