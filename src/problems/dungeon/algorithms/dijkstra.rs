//! Four-way moves, exactly: springs first, then Dijkstra by a key that cannot fall.

use super::prelude::*;
use super::shared::search::Settling;
use crate::problems::dungeon::solve::four_way::{Search, key};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "dijkstra",
    title: "Dijkstra with springs",
    kind: AlgorithmKind::Correct,
    summary: "With four-way moves no fixed order works. Settle the princess, then every spring, \
              then the other rooms in order of 2·need + room.",
    fits: fits::four_way_uncapped,
    listings: listings!("dijkstra"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    let search = Search::exact(&problem.dungeon, pace).await;
    let why_next = |need, gain| {
        format!("Its key, 2·need + room = {}, is the least of those waiting.", num(key(need, gain)))
    };
    Ok(Box::new(Settling { problem, search, why_next }))
}
