//! A mistake: forward, keeping the route that has been safest so far.

use super::prelude::*;
use super::shared::one_route::Preference;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "forward-least-start",
    title: "Forward, least start",
    kind: AlgorithmKind::Mistake,
    summary: "Go forward, and keep in each room the one route that needs the least start so far. \
              A dearer route may have saved up more for what lies ahead.",
    fits: fits::plain,
    listings: listings!("forward-least-start"),
    run: |problem, pace| Box::pin(PREFERENCE.run(problem, pace)),
};

const PREFERENCE: Preference = Preference {
    rank: |route| (route.start, -route.total),
    reason: "least start, then highest total",
};
