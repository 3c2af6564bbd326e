//! Forward, keeping one route for each room. The two forward mistakes differ only in which.

use super::forward::{behind, origin, reads, route_to, unreached, write};
use crate::problems::dungeon::algorithms::prelude::*;
use crate::problems::dungeon::solve::{Truth, table};
use crate::words::signed;

/// All that matters about a route so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SoFar {
    /// The minimum starting health that survives it.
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

    /// [`Self::enter`] as an equation, for the route after the room. `before` is its start before.
    pub fn start_expr(self, before: Expr) -> Expr {
        Expr::Max(vec![before, Expr::Constant(1).minus(Expr::named("total", self.total))])
    }

    /// The start that it takes to go on to a room that needs `ahead`.
    fn finishing(self, ahead: Need) -> Option<i64> {
        Some(self.start.max(ahead.health()? - self.total))
    }
}

pub(crate) struct Preference {
    /// The route with the smaller rank is kept.
    pub rank: fn(SoFar) -> (i64, i64),
    /// What the kept route has, if it wins on the first part of the rank, and on the second.
    pub reasons: [&'static str; 2],
}

/// A room's route, and the door by which it came in.
type Kept = Option<(SoFar, Option<Direction>)>;

impl Preference {
    pub async fn run(self, setup: Setup, pace: &Pace) -> RunResult {
        let pass = Pass::sweep(setup.dungeon.size(), Order::Forward, None, pace, |kept, at| {
            let gain = setup.dungeon.room(at).gain()?;
            arrivals(kept, at, gain).min_by_key(|&(route, _)| (self.rank)(route))
        })
        .await;
        Ok(Rc::new(OneRoute { setup, pass, preference: self }))
    }
}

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

struct OneRoute {
    setup: Setup,
    pass: Pass<Kept>,
    preference: Preference,
}

impl OneRoute {
    fn route_to(&self, end: Pos) -> Route {
        route_to(self.setup.dungeon.size(), end, |at| self.pass.values[at]?.1)
    }

    /// The route that entered `at` and was not kept.
    fn dropped(&self, at: Pos) -> Option<(SoFar, Option<Direction>)> {
        let (gain, (_, kept)) = (self.setup.dungeon.room(at).gain()?, self.pass.values[at]?);
        arrivals(&self.pass.values, at, gain).find(|it| it.1 != kept)
    }
}

fn tell((route, door): (SoFar, Option<Direction>)) -> String {
    let (start, total) = (num(route.start), signed(route.total));
    let place = door.map_or("through the entrance", origin);
    format!("The route {place} must start with {start}, and its rooms add up to {total}.")
}

impl Sweep for OneRoute {
    type Entry = Kept;

    fn passes(&self) -> &[Pass<Kept>] {
        std::slice::from_ref(&self.pass)
    }

    fn show(&self, kept: &Kept) -> Value {
        Value::reached(kept.map(|it| it.0.start))
    }

    fn describe(&self, Cell { at, .. }: Cell) -> TraceStep {
        let Some(kept @ (route, door)) = self.pass.values[at] else {
            return unreached(&self.setup, at);
        };
        let reads =
            reads(&self.pass.values, at, |it| self.show(it).number(), |it| Some(it) == door);
        let before =
            reads.iter().position(|read| read.chosen).map_or(Expr::Constant(1), Expr::Read);
        let step = write(at, Some(route.start), reads, route.start_expr(before))
            .say(tell(kept))
            .with_trail(TrailKind::Current, self.route_to(at).rooms());
        let Some(dropped) = self.dropped(at) else { return step };
        let Preference { rank, reasons } = self.preference;
        step.say(tell(dropped)).say(if dropped.0 == route {
            "They are equal, so the room keeps the first.".to_owned()
        } else {
            let reason = reasons[usize::from(rank(route).0 == rank(dropped.0).0)];
            format!("The room keeps only the first, which has {reason}.")
        })
    }

    fn meaning(&self) -> &'static str {
        "starting health so far"
    }

    fn cell_caption(&self, Cell { at, .. }: Cell) -> String {
        let caption = |(route, _): (SoFar, _)| format!("start · total {}", signed(route.total));
        self.pass.values[at].map(caption).unwrap_or_default()
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, 2 * self.pass.len())
    }
}

impl DungeonRun for OneRoute {
    fn answer(&self) -> Option<i64> {
        self.pass.values[self.setup.dungeon.princess()].map(|(route, _)| route.start)
    }

    fn route(&self) -> Route {
        self.answer().map(|_| self.route_to(self.setup.dungeon.princess())).unwrap_or_default()
    }

    /// The first room of the best route whose kept route can no longer win. The room before it
    /// could, so the route from there is the one that was dropped.
    fn blame(&self, truth: &Truth) -> Option<Blame> {
        let ahead = |at| table::ahead(&truth.needs, at, Need::INFINITE);
        let finishing = |at| self.pass.values[at]?.0.finishing(ahead(at));
        let best: Vec<_> = truth.route.rooms().collect();
        let turn = best.iter().position(|&at| finishing(at) > truth.answer())?;
        let at = best[turn];
        let dropped = self.route_to(best[turn - 1]).rooms().chain([at]).collect();
        let fork = self.setup.fork([self.route_to(at), dropped], best[turn + 1..].to_vec());
        let text = format!(
            "Two routes meet in room {at}, and it keeps only one. A forward pass does not know yet \
             that he must leave this room with {}. For that, the dropped route is better.",
            num_or_infinity(ahead(at).health()),
        );
        let spoiler = format!(
            "The kept route must start with {}. The dropped route needs only {}.",
            num(finishing(at)?),
            num(truth.answer()?),
        );
        let index = self.pass.turn(at, self.len())?;
        let step = TraceStep { fork: Some(Box::new(fork)), text, ..self.step(index) };
        Some(Blame { index, step, spoiler: Some(spoiler) })
    }
}
