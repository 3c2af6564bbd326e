//! Forward done right: keep every route that no other beats on both start and total.

use std::ops::Range;

use super::prelude::*;
use super::shared::forward::{behind, reads, route_to, unreached};
use super::shared::one_route::SoFar;
use crate::error::Error;
use crate::words::signed;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "forward-pareto",
    title: "Forward, every trade-off",
    kind: AlgorithmKind::Correct,
    summary: "Forward cannot know whether a low start or a high total will matter more. So each \
              room keeps every (start, total) pair that no other beats on both.",
    fits: fits::plain,
    listings: listings!("forward-pareto"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

const MOST_PAIRS: usize = 2_000_000;
/// The most pairs shown.
const SHOWN: usize = 6;

#[derive(Clone, Copy)]
struct Pair {
    route: SoFar,
    /// The door behind, and the pair there that this one extends.
    parent: Option<(Direction, u32)>,
}

struct Pareto {
    problem: Setup,
    pairs: Vec<Pair>,
    /// Each room's share of `pairs`, least start first.
    fronts: Pass<Range<u32>>,
}

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    let mut pairs = Vec::<Pair>::new();
    let fronts = Pass::sweep(problem.dungeon.size(), Order::Forward, 0..0, pace, |fronts, at| {
        let first = pairs.len();
        if let Some(gain) = problem.dungeon.room(at).gain().filter(|_| first <= MOST_PAIRS) {
            let entrance = (at == Pos::START).then_some((SoFar::OUTSIDE, None));
            let parents = behind(fronts, at)
                .flat_map(|(door, front)| front.clone().map(move |it| (door, it)));
            let others = parents.map(|parent| (pairs[parent.1 as usize].route, Some(parent)));
            let enter = |(route, parent): (SoFar, _)| Pair { route: route.enter(gain), parent };
            let mut arrivals: Vec<_> = entrance.into_iter().chain(others).map(enter).collect();
            arrivals.sort_unstable_by_key(|pair| (pair.route.start, -pair.route.total));
            // In this order, a pair is worth keeping only if it is richer than all before it.
            arrivals.dedup_by(|pair, kept| pair.route.total <= kept.route.total);
            pairs.append(&mut arrivals);
        }
        first as u32..pairs.len() as u32
    })
    .await;
    if pairs.len() > MOST_PAIRS {
        return Err(Error::TooMuchWork(
            "The rooms would keep more than 2,000,000 pairs, which is this sweep’s limit. Going \
             forward, every trade-off must be remembered; going backward, one number a room."
                .to_owned(),
        ));
    }
    Ok(Box::new(Pareto { problem, pairs, fronts }))
}

impl Pareto {
    fn pairs(&self, front: &Range<u32>) -> &[Pair] {
        &self.pairs[front.start as usize..front.end as usize]
    }

    fn least_start(&self, front: &Range<u32>) -> Option<i64> {
        self.pairs(front).first().map(|pair| pair.route.start)
    }
}

impl Table for Pareto {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.fronts.seen(at, done).map(|front| Value::reached(self.least_start(front)))
    }

    fn meaning(&self) -> &'static str {
        "least start so far"
    }

    fn caption(&self, at: Pos, _done: usize) -> String {
        format!("start · {}", count(self.fronts.values[at].len(), "pair"))
    }
}

impl Run for Pareto {
    fn len(&self) -> usize {
        self.fronts.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        let (at, fronts) = (self.fronts.room(index), &self.fronts.values);
        let kept = self.pairs(&fronts[at]);
        let Some(first) = kept.first() else { return unreached(&self.problem, at) };
        let offered = behind(fronts, at).map(|(_, front)| front.len()).sum::<usize>().max(1);
        let gives = |door| kept.iter().any(|pair| pair.parent.is_some_and(|it| it.0 == door));
        let reads = reads(fronts, at, |front| self.least_start(front), gives);
        let verdict = match (kept.len(), offered) {
            (1, 1) => "so there is nothing to choose".to_owned(),
            (1, _) => "and one is at least as good as the rest on both counts".to_owned(),
            (stay, _) => format!("and {stay} stay, each better than the others on one count"),
        };
        let text = format!(
            "This room is offered {}, {verdict}. The least start is {}, with a total of {}.",
            count(offered, "pair"),
            num(first.route.start),
            signed(first.route.total)
        );
        let mut moment = TraceStep::fill(fronts.size(), at, Some(first.route.start), reads, text);
        moment.plain("keep ").term(Role::Result, kept.len().to_string());
        moment.plain(" of ").term(Role::Other, offered.to_string());
        moment
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.fronts.turn(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        let front = |index| self.fronts.values[self.fronts.room(index)].end as usize;
        let pairs = done.checked_sub(1).map_or(0, front);
        Cost::new(done, 2 * pairs).and("Pairs kept", pairs)
    }

    fn answer(&self) -> Option<i64> {
        self.least_start(&self.fronts.values[self.problem.dungeon.princess()])
    }

    fn route(&self) -> Route {
        let princess = self.problem.dungeon.princess();
        let Some(mut pair) = self.pairs(&self.fronts.values[princess]).first() else {
            return Route::default();
        };
        route_to(self.problem.dungeon.size(), princess, |_| {
            let (door, parent) = pair.parent?;
            pair = &self.pairs[parent as usize];
            Some(door)
        })
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        let at = self.fronts.room(done.checked_sub(1)?);
        let kept = self.pairs(&self.fronts.values[at]);
        let slot = |pair: &Pair| {
            let caption = format!("total {}", signed(pair.route.total));
            Slot { text: num(pair.route.start), caption, role: Role::Chosen }
        };
        let title = format!("Starts kept in {at}: {}", count(kept.len(), "pair"));
        Some(Aside::Array { title, slots: kept.iter().take(SHOWN).map(slot).collect() })
    }
}
