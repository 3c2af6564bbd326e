//! Forward, keeping one route a room: the two greedy mistakes, which differ only in preference.

use super::forward::{behind, origin, reads, route_to, unreached};
use crate::problems::dungeon::algorithms::prelude::*;
use crate::problems::dungeon::solve::{Truth, table};
use crate::trace::Blame;
use crate::words::signed;

/// All that matters about a route so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::problems::dungeon::algorithms) struct SoFar {
    /// The least start that survives it.
    pub start: i64,
    /// The sum of its rooms.
    pub total: i64,
}

impl SoFar {
    pub const OUTSIDE: Self = Self { start: 1, total: 0 };

    pub fn enter(self, gain: i64) -> Self {
        let total = self.total + gain;
        Self { start: self.start.max(1 - total), total }
    }

    /// The start that it takes to go on to a room that needs `ahead`.
    fn finishing(self, ahead: Need) -> Option<i64> {
        Some(self.start.max(ahead.health()? - self.total))
    }

    pub fn text(self) -> String {
        format!("({}, {})", num(self.start), signed(self.total))
    }
}

pub(in crate::problems::dungeon::algorithms) struct Preference {
    /// The route with the smaller rank is kept.
    pub rank: fn(SoFar) -> (i64, i64),
    /// What the kept route has that the other lacks.
    pub reason: &'static str,
}

type Kept = Option<(SoFar, Option<Direction>)>;

/// The routes that enter `at`, each with the door behind it.
fn arrivals(
    kept: &Grid<Kept>,
    at: Pos,
    gain: i64,
) -> impl Iterator<Item = (SoFar, Option<Direction>)> {
    let entrance = (at == Pos::START).then_some((SoFar::OUTSIDE, None));
    let others = behind(kept, at).filter_map(|(door, kept)| Some((kept.as_ref()?.0, Some(door))));
    entrance.into_iter().chain(others).map(move |(route, door)| (route.enter(gain), door))
}

impl Preference {
    pub async fn run(self, problem: Setup, pace: &Pace) -> Outcome {
        let pass = Pass::sweep(problem.dungeon.size(), Order::Forward, None, pace, |kept, at| {
            let gain = problem.dungeon.room(at).gain()?;
            arrivals(kept, at, gain).min_by_key(|&(route, _)| (self.rank)(route))
        })
        .await;
        Ok(Box::new(OneRoute { problem, pass, preference: self }))
    }
}

struct OneRoute {
    problem: Setup,
    pass: Pass<Kept>,
    preference: Preference,
}

impl OneRoute {
    fn route_to(&self, end: Pos) -> Route {
        route_to(self.problem.dungeon.size(), end, |at| self.pass.values[at]?.1)
    }

    /// The route that entered `at` and was not kept.
    fn dropped(&self, at: Pos) -> Option<(SoFar, Direction)> {
        let (gain, (_, kept)) = (self.problem.dungeon.room(at).gain()?, self.pass.values[at]?);
        let (route, door) = arrivals(&self.pass.values, at, gain).find(|it| it.1 != kept)?;
        Some((route, door?))
    }
}

impl Table for OneRoute {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.pass.seen(at, done).map(|kept| Value::reached(kept.map(|it| it.0.start)))
    }

    fn meaning(&self) -> &'static str {
        "start needed so far"
    }

    fn caption(&self, at: Pos, _done: usize) -> String {
        let caption = |(route, _): (SoFar, _)| format!("start · total {}", signed(route.total));
        self.pass.values[at].map(caption).unwrap_or_default()
    }
}

impl Run for OneRoute {
    fn len(&self) -> usize {
        self.pass.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        let at = self.pass.room(index);
        let Some((kept, door)) = self.pass.values[at] else { return unreached(&self.problem, at) };
        let tell = |route: SoFar, door: Option<Direction>| {
            let (start, total) = (num(route.start), signed(route.total));
            let place = door.map_or("through the entrance", origin);
            format!("The route {place} needs a start of {start} and totals {total}.")
        };
        let start = |kept: &Kept| kept.map(|it| it.0.start);
        let reads = reads(&self.pass.values, at, start, |read| Some(read) == door);
        let size = self.problem.dungeon.size();
        let mut moment = TraceStep::fill(size, at, Some(kept.start), reads, tell(kept, door));
        moment.plain("keep ").term(Role::Result, kept.text());
        if let Some((dropped, other)) = self.dropped(at) {
            let reason = if dropped == kept { "a tie" } else { self.preference.reason };
            moment.plain(", drop ").term(Role::Other, dropped.text());
            moment.say(&tell(dropped, Some(other)));
            moment.say(&format!("The room keeps the first ({reason}) and forgets the other."));
        }
        moment.trail(TrailKind::Current, self.route_to(at).rooms().collect(), String::new());
        moment
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.pass.turn(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, 2 * self.len())
    }

    fn answer(&self) -> Option<i64> {
        self.pass.values[self.problem.dungeon.princess()].map(|(route, _)| route.start)
    }

    fn route(&self) -> Route {
        self.answer().map(|_| self.route_to(self.problem.dungeon.princess())).unwrap_or_default()
    }

    /// The first room of the best route whose kept route can no longer win. The room before it
    /// could, so the route from there is the one that was thrown away.
    fn fault(&self, truth: &Truth) -> Option<Blame> {
        let ahead = |at| table::ahead(&truth.needs, at, Need::INFINITE);
        let finishing = |at| self.pass.values[at]?.0.finishing(ahead(at));
        let best: Vec<_> = truth.route.rooms().collect();
        let turn = best.iter().position(|&at| finishing(at) > truth.answer())?;
        let (at, rest) = (best[turn], &best[turn..]);
        let (kept, (dropped, door)) = (self.pass.values[at]?.0, self.dropped(at)?);
        let (loses, wins) = (num(finishing(at)?), num(truth.answer()?));

        let index = self.pass.turn(at, self.len())?;
        let mut moment = TraceStep { trails: Vec::new(), ..self.moment(index) };
        moment.text = format!(
            "It keeps the route with start {} and total {}, and drops the one {} with start {} \
             and total {}. But he must leave this room with {}, which it cannot know yet. To have \
             that, the kept route must start with {loses}; the dropped one wins with {wins}.",
            num(kept.start),
            signed(kept.total),
            origin(door),
            num(dropped.start),
            signed(dropped.total),
            num_or_infinity(ahead(at).health()),
        );
        let loser = self.route_to(at).rooms().chain(rest[1..].iter().copied()).collect();
        let winner = self.route_to(best[turn - 1]).rooms().chain(rest.iter().copied()).collect();
        moment.trail(TrailKind::Best, winner, format!("Dropped: needs {wins}"));
        moment.trail(TrailKind::Loser, loser, format!("Kept: needs {loses}"));
        Some(Blame { index, moment })
    }
}
