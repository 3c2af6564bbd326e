//! For contrast, LeetCode 62 and 63: the number of routes.

use super::prelude::*;
use super::shared::forward::{Neighbour, behind, reads};
use crate::error::Error;
use crate::problems::dungeon::Rules;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "unique-paths",
    title: "Count the routes (LeetCode 62, 63)",
    kind: AlgorithmKind::Contrast,
    summary: "A different question: how many routes are there? Forward is right for this one, \
              because the count so far does not depend on what comes next.",
    fits: fits::plain,
    listings: listings!("unique-paths"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    const TOO_MANY: i64 = Rules::MOST_HEALTH + 1;
    let pass = Pass::sweep(problem.dungeon.size(), Order::Forward, None, pace, |routes, at| {
        Some(match at {
            _ if problem.dungeon.room(at).is_wall() => 0,
            Pos::START => 1,
            _ => behind(routes, at).filter_map(|(_, &routes)| routes).sum::<i64>().min(TOO_MANY),
        })
    })
    .await;
    if pass.values.cells().contains(&Some(TOO_MANY)) {
        return Err(Error::TooMuchWork(
            "The count of routes passes 9 × 10¹⁵, the limit up to which it is kept exact. An open \
             grid of 29 × 29 is within it."
                .to_owned(),
        ));
    }
    Ok(Box::new(Neighbour { problem, pass, meaning: "routes to here", explain }))
}

fn explain(run: &Neighbour, at: Pos) -> TraceStep {
    let routes = &run.pass.values;
    let total = num(routes[at].unwrap_or(0));
    let (reads, text) = match at {
        _ if run.problem.dungeon.room(at).is_wall() => {
            (Vec::new(), "No route enters a wall.".to_owned())
        }
        Pos::START => (Vec::new(), "There is one way to be in the first room.".to_owned()),
        _ => (
            reads(routes, at, |&routes| routes, |_| true),
            format!(
                "Every route comes from the left or from above, so the counts add up to {total}."
            ),
        ),
    };
    let mut moment = TraceStep::fill(routes.size(), at, routes[at], reads, text);
    if moment.reads.is_empty() {
        moment.plain("routes");
    }
    moment.read_terms(" + ").equals(total);
    moment
}
