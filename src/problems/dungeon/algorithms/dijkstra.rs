//! Four-way moves, exactly: springs first, then Dijkstra by a key that cannot fall. The search
//! itself is in `solve/four_way.rs`.

use super::prelude::*;
use super::shared::search::Settling;
use crate::problems::dungeon::solve::four_way::{Search, key};

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let search = Search::exact(&setup.dungeon, pace).await;
    Ok(Rc::new(Settling { setup, search, why_next }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "dijkstra",
    title: "Dijkstra with springs",
    kind: AlgorithmKind::Correct,
    summary: "With four-way moves, no fixed order works. Settle the princess, then every spring, \
              and then the other rooms in order of 2 × need + room.",
    chapter: "Solve",
    fits: fits::four_way_uncapped,
    listings: listings!("dijkstra"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn why_next(need: i64, value: i64) -> String {
    format!("Its key, 2 × need + room, is {}. No waiting room has less.", num(key(need, value)))
}
