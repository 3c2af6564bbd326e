//! For contrast, LeetCode 64: the cheapest route, where a room costs minus its value.

use super::prelude::*;
use super::shared::forward::{Neighbour, behind, origin, reads, route_to, unreached};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "min-path-sum",
    title: "Cheapest path (LeetCode 64)",
    kind: AlgorithmKind::Contrast,
    summary: "A different question: which route does the least damage in total? Forward is right \
              for this one, because the cheapest way to a room is best whatever comes next.",
    fits: fits::plain,
    listings: listings!("min-path-sum"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

fn cheapest(costs: &Grid<Option<i64>>, at: Pos) -> Option<(Direction, i64)> {
    behind(costs, at).filter_map(|(door, &cost)| Some((door, cost?))).min_by_key(|it| it.1)
}

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    let pass = Pass::sweep(problem.dungeon.size(), Order::Forward, None, pace, |costs, at| {
        let before = if at == Pos::START { 0 } else { cheapest(costs, at)?.1 };
        Some(before - problem.dungeon.room(at).gain()?)
    })
    .await;
    Ok(Box::new(Neighbour { problem, pass, meaning: "least total cost", explain }))
}

fn explain(run: &Neighbour, at: Pos) -> TraceStep {
    let costs = &run.pass.values;
    let (Some(cost), Some(gain)) = (costs[at], run.problem.dungeon.room(at).gain()) else {
        return unreached(&run.problem, at);
    };
    let door = |at| cheapest(costs, at).map(|(door, _)| door);
    let text = format!(
        "The cheapest way in is {}, and this room costs {}, which makes {}. Nothing ahead can \
         change that choice.",
        door(at).map_or("the entrance", origin),
        num(-gain),
        num(cost)
    );
    let reads = reads(costs, at, |&cost| cost, |it| Some(it) == door(at));
    let mut moment = TraceStep::fill(costs.size(), at, Some(cost), reads, text);
    match moment.reads.len() {
        0 => moment.plain("0"),
        1 => moment.read_terms(""),
        _ => moment.plain("min(").read_terms(", ").plain(")"),
    };
    moment.room_term(gain, -1).equals(num(cost));
    let rooms = route_to(costs.size(), at, door).rooms().collect();
    moment.trail(TrailKind::Current, rooms, String::new());
    moment
}
