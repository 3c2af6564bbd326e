//! A mistake: the backward table without `max(1, …)`.

use super::prelude::*;
use super::shared::backward::Formula;
use crate::trace::Fill;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "no-clamp",
    title: "No clamp",
    kind: AlgorithmKind::Mistake,
    summary: "The backward table without max(1, …). A need may fall below 1, as if an orb could \
              heal a knight who is already dead.",
    fits: fits::plain,
    listings: listings!("no-clamp"),
    run: |problem, pace| Box::pin(FORMULA.run(problem, Order::Backward, pace)),
};

const FORMULA: Formula = Formula { clamps: false, remark, ..Formula::TRUE };

fn remark(fill: &Fill, moment: &mut TraceStep) {
    if fill.need < Need::ALIVE {
        moment.say("That is below 1: it lets him walk in dead.").flag = Some("Clamp missing");
    }
}
