//! For contrast, LeetCode 64's method: the cheapest route, where a room costs minus its value.

use super::prelude::*;
use super::shared::forward::{Contrast, behind, origin, reads, route_to, unreached, write};

async fn run(setup: Setup, pace: &Pace) -> Outcome {
    let pass = Pass::sweep(setup.dungeon.size(), Order::Forward, None, pace, |costs, at| {
        let before = if at == Pos::START { 0 } else { cheapest(costs, at)?.1 };
        Some(before - setup.dungeon.room(at).gain()?)
    })
    .await;
    Ok(Rc::new(Contrast { setup, pass, meaning: "lowest damage", describe }))
}

fn cheapest(costs: &Grid<Option<i64>>, at: Pos) -> Option<(Direction, i64)> {
    behind(costs, at).filter_map(|(door, &cost)| Some((door, cost?))).min_by_key(|it| it.1)
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "min-path-sum",
    title: "Minimum total damage",
    kind: AlgorithmKind::Contrast,
    summary: "A different question, like LeetCode 64: which route has the lowest total damage? \
              Forward works here, because the best way to a room is best whatever comes next.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("min-path-sum"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn describe(Contrast { setup, pass, .. }: &Contrast, at: Pos) -> TraceStep {
    let costs = &pass.values;
    let (Some(cost), Some(value)) = (costs[at], setup.dungeon.room(at).gain()) else {
        return unreached(setup, at);
    };
    let door = |at| cheapest(costs, at).map(|(door, _)| door);
    let reads = reads(costs, at, |&cost| cost, |it| Some(it) == door(at));
    let (before, way_in) = match door(at) {
        None => (Expr::Constant(0), "He enters with no damage.".to_owned()),
        Some(door) => {
            (Expr::Min(Expr::reads(reads.len())), format!("The best way in is {}.", origin(door)))
        }
    };
    write(at, Some(cost), reads, before.minus(Expr::Room(at, value)))
        .say(way_in)
        .say(format!("This room’s damage is {}, which makes {}.", num(-value), num(cost)))
        .with_trail(TrailKind::Current, route_to(costs.size(), at, door).rooms())
}
