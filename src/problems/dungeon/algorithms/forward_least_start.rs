//! A mistake: forward, keeping the route that needs the lowest starting health so far.

use super::prelude::*;
use super::shared::one_route::Preference;

const PREFERENCE: Preference = Preference {
    rank: |route| (route.start, -route.total),
    reasons: ["the lower start", "the higher total"],
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "forward-least-start",
    title: "Forward, lowest start",
    kind: AlgorithmKind::Mistake,
    summary: "Go forward. In each room, keep the one route that needs the lowest starting health so \
              far. But a route that needs more health now may be better later.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("forward-least-start"),
    run: |setup, pace| Box::pin(PREFERENCE.run(setup, pace)),
};
