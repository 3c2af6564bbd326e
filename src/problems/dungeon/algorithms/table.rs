//! The textbook solution: rows from the bottom, each from the right.

use super::prelude::*;
use super::shared::backward::Formula;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "table",
    title: "Backward table",
    kind: AlgorithmKind::Correct,
    summary: "Start at the princess and work backward. Each room asks: how much health must he \
              bring in here to finish?",
    fits: fits::right_down,
    listings: listings!("table", "java", "cpp", "rs"),
    run: |problem, pace| Box::pin(Formula::TRUE.run(problem, Order::Backward, pace)),
};
