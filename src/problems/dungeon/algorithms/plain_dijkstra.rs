//! A mistake: Dijkstra by need alone, though orbs are negative edges.

use super::prelude::*;
use super::shared::search::Settling;
use crate::problems::dungeon::solve::four_way::Search;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "plain-dijkstra",
    title: "Plain Dijkstra",
    kind: AlgorithmKind::Mistake,
    summary: "Settle each room once, in order of need. Orbs make needs fall, so a settled room \
              may later turn out to be cheaper.",
    fits: fits::four_way_uncapped,
    listings: listings!("plain-dijkstra"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    let search = Search::plain(&problem.dungeon, pace).await;
    let why_next = |_, _| "No waiting room needs less, so this one is settled for good.".to_owned();
    Ok(Box::new(Settling { problem, search, why_next }))
}
