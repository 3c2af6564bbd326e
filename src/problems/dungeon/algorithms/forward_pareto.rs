//! Forward done right: keep every route that no other beats on both start and total.

use std::ops::Range;

use super::prelude::*;
use super::shared::forward::{behind, reads, route_to, unreached, write};
use super::shared::one_route::SoFar;
use crate::error::Error;
use crate::words::signed;

const MOST_PAIRS: usize = 2_000_000;

#[derive(Clone, Copy)]
struct Pair {
    route: SoFar,
    /// The door behind, and the pair there that this one extends.
    parent: Option<(Direction, u32)>,
}

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let mut pairs = Vec::<Pair>::new();
    let fronts = Pass::sweep(setup.dungeon.size(), Order::Forward, 0..0, pace, |fronts, at| {
        let first = pairs.len();
        if let Some(gain) = setup.dungeon.room(at).gain().filter(|_| first <= MOST_PAIRS) {
            let entrance = (at == Pos::START).then_some((SoFar::OUTSIDE, None));
            let parents = behind(fronts, at)
                .flat_map(|(door, front)| front.clone().map(move |it| (door, it)));
            let others = parents.map(|parent| (pairs[parent.1 as usize].route, Some(parent)));
            let enter = |(route, parent): (SoFar, _)| Pair { route: route.enter(gain), parent };
            let mut arrivals: Vec<_> = entrance.into_iter().chain(others).map(enter).collect();
            arrivals.sort_unstable_by_key(|pair| (pair.route.start, -pair.route.total));
            // In this order, a pair is worth keeping only if its total is above all before it.
            arrivals.dedup_by(|pair, kept| pair.route.total <= kept.route.total);
            pairs.append(&mut arrivals);
        }
        first as u32..pairs.len() as u32
    })
    .await;
    if pairs.len() > MOST_PAIRS {
        return Err(Error::TooMuchWork(
            "The rooms would keep more than 2,000,000 pairs, which is the limit. Going forward, a \
             room must keep every trade-off. Going backward, it keeps one number."
                .to_owned(),
        ));
    }
    Ok(Rc::new(Pareto { setup, pairs, fronts }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "forward-pareto",
    title: "Forward, every trade-off",
    kind: AlgorithmKind::Correct,
    summary: "A forward pass cannot know whether a low start or a high total will matter more. So \
              each room keeps every (start, total) pair that no other beats on both.",
    chapter: "Solve",
    fits: fits::plain,
    listings: listings!("forward-pareto"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

/// The most pairs shown beside the board.
const MOST_SLOTS: usize = 6;

struct Pareto {
    setup: Setup,
    pairs: Vec<Pair>,
    /// Each room's share of `pairs`, lowest start first.
    fronts: Pass<Range<u32>>,
}

impl Pareto {
    fn pairs(&self, front: &Range<u32>) -> &[Pair] {
        &self.pairs[front.start as usize..front.end as usize]
    }
}

impl Sweep for Pareto {
    type Entry = Range<u32>;

    fn passes(&self) -> &[Pass<Range<u32>>] {
        std::slice::from_ref(&self.fronts)
    }

    fn show(&self, front: &Range<u32>) -> Value {
        Value::reached(self.pairs(front).first().map(|pair| pair.route.start))
    }

    fn describe(&self, Cell { at, .. }: Cell) -> TraceStep {
        let (fronts, kept) = (&self.fronts.values, self.pairs(&self.fronts.values[at]));
        let Some(&Pair { route, parent }) = kept.first() else { return unreached(&self.setup, at) };
        let gives = |door| kept.iter().any(|pair| pair.parent.is_some_and(|it| it.0 == door));
        let reads = reads(fronts, at, |front| self.show(front).number(), gives);
        // A room shows only its first pair.
        let before = parent.map_or(Expr::Constant(1), |(door, pair)| {
            let shown = behind(fronts, at).position(|it| it.0 == door && it.1.start == pair);
            let start = self.pairs[pair as usize].route.start;
            shown.map_or(Expr::named("another pair", start), Expr::Read)
        });
        let offered = behind(fronts, at).map(|(_, front)| front.len()).sum::<usize>().max(1);
        let choice = match (offered, kept.len()) {
            (1, _) => "One pair arrives here, so there is nothing to choose.".to_owned(),
            (_, 1) => format!("{offered} pairs arrive here. One is best on both start and total."),
            (_, stay) => {
                format!("Of the {offered} pairs that arrive, {stay} stay: none beats another.")
            }
        };
        let (start, total) = (num(route.start), signed(route.total));
        write(at, Some(route.start), reads, route.start_expr(before))
            .say(choice)
            .say(format!("The lowest start is {start}, with a total of {total}."))
    }

    fn meaning(&self) -> &'static str {
        "lowest start so far"
    }

    fn cell_caption(&self, Cell { at, .. }: Cell) -> String {
        format!("start · {}", count(self.fronts.values[at].len(), "pair"))
    }

    fn cost(&self, done: usize) -> Cost {
        let front = |index| self.fronts.values[self.fronts.room(index)].end as usize;
        let pairs = done.checked_sub(1).map_or(0, front);
        Cost::new(done, 2 * pairs).and("Pairs kept", pairs)
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        let at = self.fronts.room(done.checked_sub(1)?);
        let kept = self.pairs(&self.fronts.values[at]);
        let title = format!("Starts kept in {at}: {}", count(kept.len(), "pair"));
        let slots = kept.iter().take(MOST_SLOTS).map(|pair| slot(pair, Role::Chosen)).collect();
        Some(Aside::Array { title, slots })
    }

    /// A room shows only its first pair, but the reader needs them all.
    fn aside_before(&self, index: usize) -> Option<Aside> {
        let at = self.fronts.room(index);
        let fronts = behind(&self.fronts.values, at);
        let pairs: Vec<_> = fronts.flat_map(|(_, front)| self.pairs(front)).collect();
        let title = format!("Starts that lead to {at}: {}", count(pairs.len(), "pair"));
        let slots = pairs.iter().take(MOST_SLOTS).map(|pair| slot(pair, Role::Other)).collect();
        Some(Aside::Array { title, slots })
    }
}

fn slot(pair: &Pair, role: Role) -> Slot {
    let caption = format!("total {}", signed(pair.route.total));
    Slot { text: num(pair.route.start), caption, role }
}

impl DungeonRun for Pareto {
    fn answer(&self) -> Option<i64> {
        self.show(&self.fronts.values[self.setup.dungeon.princess()]).number()
    }

    fn route(&self) -> Route {
        let princess = self.setup.dungeon.princess();
        let Some(mut pair) = self.pairs(&self.fronts.values[princess]).first() else {
            return Route::default();
        };
        route_to(self.setup.dungeon.size(), princess, |_| {
            let (door, parent) = pair.parent?;
            pair = &self.pairs[parent as usize];
            Some(door)
        })
    }
}
