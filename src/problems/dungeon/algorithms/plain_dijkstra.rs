//! A mistake: Dijkstra by need alone, though orbs are negative edges.

use super::prelude::*;
use super::shared::search::Settling;
use crate::problems::dungeon::solve::four_way::Search;

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let search = Search::plain(&setup.dungeon, pace).await;
    let why_next = |_, _| "No waiting room needs less, so this need is now final.".to_owned();
    Ok(Rc::new(Settling { setup, search, why_next }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "plain-dijkstra",
    title: "Plain Dijkstra",
    kind: AlgorithmKind::Mistake,
    summary: "Settle each room once, in order of need. But orbs make needs fall, so a settled room \
              may really need less.",
    chapter: "Solve",
    fits: fits::four_way_uncapped,
    listings: listings!("plain-dijkstra"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};
