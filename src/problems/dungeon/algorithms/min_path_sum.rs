//! For contrast, LeetCode 64's method: the cheapest route, where a room costs minus its value.

use super::prelude::*;
use super::shared::forward::{Contrast, behind, origin, reads, route_to, unreached, write};

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let pass = Pass::sweep(setup.dungeon.size(), Order::Forward, None, pace, |costs, at| {
        let before = if at == Pos::START { 0 } else { cheapest(costs, at)?.1 };
        Some(before - setup.dungeon.room(at).gain()?)
    })
    .await;
    Ok(Rc::new(Contrast { setup, pass, meaning: "lowest cost", describe }))
}

fn cheapest(costs: &Grid<Option<i64>>, at: Pos) -> Option<(Direction, i64)> {
    behind(costs, at).filter_map(|(door, &cost)| Some((door, cost?))).min_by_key(|it| it.1)
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "min-path-sum",
    title: "Cheapest route",
    kind: AlgorithmKind::Contrast,
    summary: "A different question, like LeetCode 64: which route costs the least? A demon adds \
              to the cost, and an orb takes from it. Forward works here, because the best way to a \
              room is best whatever comes next.",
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
        None => (Expr::Constant(0), "The cost starts at 0.".to_owned()),
        Some(door) => {
            (Expr::Min(Expr::reads(reads.len())), format!("The best way in is {}.", origin(door)))
        }
    };
    let effect = match value {
        ..0 => format!("The demon adds {}", num(-value)),
        0 => "The room adds nothing".to_owned(),
        1.. => format!("The orb takes off {}", num(value)),
    };
    write(at, Some(cost), reads, before.minus(Expr::Room(at, value)))
        .say(way_in)
        .say(format!("{effect}, so the cost is {}.", num(cost)))
        .with_trail(TrailKind::Current, route_to(costs.size(), at, door).rooms())
}
