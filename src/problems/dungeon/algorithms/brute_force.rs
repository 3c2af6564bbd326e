//! Every route, each with its own need.

use std::cell::{Ref, RefCell};

use super::prelude::*;
use crate::error::Error;
use crate::problems::dungeon::Moves;
use crate::words::huge;

/// Routes times their length. A 12 × 12 grid is within it.
const MOST_ROOMS_READ: f64 = 20e6;

/// A route, with the need in each room of a knight who must follow it.
#[derive(Default)]
struct Scored {
    rank: Option<usize>,
    rooms: Vec<(Pos, Need)>,
}

struct BruteForce {
    setup: Setup,
    /// How many routes lead from each room to the princess.
    routes: Grid<f64>,
    /// Each route that beat all before it.
    records: Vec<(usize, Need)>,
    current: RefCell<Scored>,
}

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let dungeon = &setup.dungeon;
    let routes = Pass::sweep(dungeon.size(), Order::Backward, 0.0, pace, |routes, at| match at {
        _ if dungeon.room(at).is_wall() => 0.0,
        _ if at == dungeon.princess() => 1.0,
        _ => dungeon.exits(at, Moves::RightDown).map(|(_, to)| routes[to]).sum(),
    });
    let routes = routes.await.values;
    let mut run = BruteForce { setup, routes, records: Vec::new(), current: RefCell::default() };
    if run.routes[Pos::START] * run.length() as f64 > MOST_ROOMS_READ {
        return Err(Error::TooMuchWork(format!(
            "This dungeon has {} routes of {} each, and brute force stops at 20,000,000 rooms \
             read. The backward table reads {}.",
            huge(run.routes[Pos::START]),
            count(run.length(), "room"),
            num(run.routes.size().count() as i64),
        )));
    }
    for rank in 0..run.total() {
        let need = run.score(rank).rooms[0].1;
        if need < run.best(rank).1 {
            run.records.push((rank, need));
        }
        pace.report(rank, run.total());
        pace.spend(3 * run.length()).await;
    }
    Ok(Rc::new(run))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "brute-force",
    title: "Every route",
    kind: AlgorithmKind::Correct,
    summary: "Work out what each route needs, one route at a time, and keep the best. It cannot \
              be wrong, but the number of routes grows very quickly.",
    chapter: "Solve",
    fits: fits::right_down,
    listings: listings!("brute-force"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

impl BruteForce {
    fn total(&self) -> usize {
        self.routes[Pos::START] as usize
    }

    fn length(&self) -> usize {
        self.setup.dungeon.rows() + self.setup.dungeon.cols() - 1
    }

    /// The best of the first `done` routes: its rank and its need.
    fn best(&self, done: usize) -> (usize, Need) {
        let set = self.records.partition_point(|&(rank, _)| rank < done);
        self.records[..set].last().copied().unwrap_or((0, Need::INFINITE))
    }

    /// The route of this rank, those that go right coming before those that go down.
    fn score(&self, rank: usize) -> Ref<'_, Scored> {
        if self.current.borrow().rank != Some(rank) {
            let mut skip = rank as f64;
            let route = Route::follow(self.routes.size(), Pos::START, |at| {
                let right = self.routes.beside(at, Direction::Right).copied().unwrap_or(0.0);
                if skip < right {
                    return Some(Direction::Right);
                }
                skip -= right;
                Some(Direction::Down)
            });
            let mut rooms: Vec<_> = route.rooms().map(|at| (at, Need::INFINITE)).collect();
            let mut ahead = Need::ALIVE;
            for (at, need) in rooms.iter_mut().rev() {
                ahead = self.setup.rules.need(self.setup.dungeon.room(*at), ahead);
                *need = ahead;
            }
            self.current.replace(Scored { rank: Some(rank), rooms });
        }
        self.current.borrow()
    }

    fn rooms(&self, rank: usize) -> Vec<Pos> {
        self.score(rank).rooms.iter().map(|&(at, _)| at).collect()
    }
}

impl Table for BruteForce {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        let rank = done.min(self.total()).checked_sub(1)?;
        let (room, need) = self.score(rank).rooms[at.row + at.col];
        (room == at).then(|| need.into())
    }

    fn meaning(&self) -> &'static str {
        "needed on this route"
    }
}

impl Run for BruteForce {
    fn len(&self) -> usize {
        self.total().max(1)
    }

    fn step(&self, index: usize) -> TraceStep {
        if self.total() == 0 {
            return TraceStep::note("No routes", "The walls leave no route to try.");
        }
        let (need, before) = (self.score(index).rooms[0].1, self.best(index).1);
        let best = self.best(index + 1).1;
        let text = match (need.health().map(num), Value::from(before).text()) {
            (None, _) => "He cannot survive this route within the health limit.".to_owned(),
            (Some(this), _) if need < before => {
                format!("This route needs {this}, the best so far.")
            }
            (Some(this), old) => format!("This route needs {this}, which is no better than {old}."),
        };
        let heading = format!("Route {} of {}", num(index as i64 + 1), num(self.total() as i64));
        let kind = StepKind::Route { need: need.health(), best: best.health() };
        let reads = vec![Read::new(Pos::START, need.into(), need < before)];
        let least = Expr::Min(vec![Expr::given("best so far", before.into()), Expr::Read(0)]);
        TraceStep { kind, reads, line: "route", ..TraceStep::note(heading, text) }
            .with_equation("", least, best.into())
            .with_trail(TrailKind::Current, self.rooms(index))
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.value(at, done).map(|_| done - 1)
    }

    fn cost(&self, done: usize) -> Cost {
        let tried = done.min(self.total());
        Cost::new(tried * self.length(), self.length()).and("Routes tried", tried)
    }
}

impl DungeonRun for BruteForce {
    fn answer(&self) -> Option<i64> {
        self.best(self.total()).1.health()
    }

    fn route(&self) -> Route {
        self.records.last().into_iter().flat_map(|&(rank, _)| self.rooms(rank)).collect()
    }
}
