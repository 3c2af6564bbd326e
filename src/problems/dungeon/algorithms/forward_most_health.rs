//! A mistake: forward, keeping the route that is richest so far.

use super::prelude::*;
use super::shared::one_route::Preference;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "forward-most-health",
    title: "Forward, most health",
    kind: AlgorithmKind::Mistake,
    summary: "Go forward, and keep in each room the one route with the highest running total. \
              That route may have dipped lower on the way.",
    fits: fits::plain,
    listings: listings!("forward-most-health"),
    run: |problem, pace| Box::pin(PREFERENCE.run(problem, pace)),
};

const PREFERENCE: Preference = Preference {
    rank: |route| (-route.total, route.start),
    reason: "highest total, then least start",
};
