//! For contrast, LeetCode 62 and 63: the number of routes.

use super::prelude::*;
use super::shared::forward::{Contrast, behind, reads, write};
use crate::error::Error;
use crate::problems::dungeon::Rules;

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    const TOO_MANY: i64 = Rules::MOST_HEALTH + 1;
    let pass = Pass::sweep(setup.dungeon.size(), Order::Forward, None, pace, |routes, at| {
        Some(match at {
            _ if setup.dungeon.room(at).is_wall() => 0,
            Pos::START => 1,
            _ => behind(routes, at).filter_map(|(_, &routes)| routes).sum::<i64>().min(TOO_MANY),
        })
    })
    .await;
    if pass.values.cells().contains(&Some(TOO_MANY)) {
        return Err(Error::TooMuchWork(
            "There are more than 9 × 10¹⁵ routes, which is the limit for an exact count. An open \
             grid of 29 × 29 is within it."
                .to_owned(),
        ));
    }
    Ok(Rc::new(Contrast { setup, pass, meaning: "routes to here", describe }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "unique-paths",
    title: "Count the routes",
    kind: AlgorithmKind::Contrast,
    summary: "A different question, like LeetCode 62 and 63: how many routes are there? Forward \
              works here, because the count so far does not depend on what comes next.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("unique-paths"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn describe(Contrast { setup, pass, .. }: &Contrast, at: Pos) -> TraceStep {
    let total = pass.values[at];
    let given = |number, text| write(at, total, Vec::new(), Expr::Constant(number)).say(text);
    match at {
        _ if setup.dungeon.room(at).is_wall() => given(0, "No route enters a wall."),
        Pos::START => given(1, "There is one way to be in the first room."),
        _ => {
            let reads = reads(&pass.values, at, |&routes| routes, |_| true);
            let sum = Expr::Sum(Expr::reads(reads.len()));
            write(at, total, reads, sum).say(format!(
                "Every route comes from the left or from above, so the counts add up to {}.",
                num_or_infinity(total)
            ))
        }
    }
}
