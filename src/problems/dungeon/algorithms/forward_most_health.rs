//! A mistake: forward, keeping the route that has gained the most health so far.

use super::prelude::*;
use super::shared::one_route::Preference;

const PREFERENCE: Preference = Preference {
    rank: |route| (-route.total, route.start),
    reasons: ["the higher total", "the lower start"],
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "forward-most-health",
    title: "Forward, most health",
    kind: AlgorithmKind::Mistake,
    summary: "Go forward. In each room, keep the one route with the highest total so far. But on \
              that route his health may have been lower on the way.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("forward-most-health"),
    run: |setup, pace| Box::pin(PREFERENCE.run(setup, pace)),
};
