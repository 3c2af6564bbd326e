//! The family of forward rules. Each keeps one route into a room, and they differ in which.

use std::rc::Rc;

use super::truth::{gain, minimum_health};
use crate::subject::Fork;
use dungeon_game::grid::{Direction, Dungeon, Grid, Pos};
use dungeon_game::problems::dungeon::{Rules, Setup};
use dungeon_game::words::num;

/// A route from the entrance, as a forward table knows it.
#[derive(Clone, Copy)]
struct Partial {
    total: i64,
    /// The lowest that the total has been.
    lowest: i64,
    from: Option<Pos>,
}

impl Partial {
    const OUTSIDE: Self = Self { total: 0, lowest: i64::MAX, from: None };

    fn enter(self, room: i64) -> Self {
        let total = self.total + room;
        Self { total, lowest: self.lowest.min(total), from: self.from }
    }

    fn start(self) -> i64 {
        1 - self.lowest.min(0)
    }
}

/// What a rule wants more of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// A low starting health.
    Safety,
    /// A high lowest total. It differs from safety while the total has always been positive.
    Lowest,
    Total,
    /// What `min` on a pair of (start, total) prefers on a tie.
    LowTotal,
    /// The health now, after the minimum start.
    Health,
    Nothing,
}

impl Measure {
    fn of(self, route: Partial) -> i64 {
        match self {
            Self::Safety => -route.start(),
            Self::Lowest => route.lowest,
            Self::Total => route.total,
            Self::LowTotal => -route.total,
            Self::Health => route.start() + route.total,
            Self::Nothing => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub first: Measure,
    second: Measure,
    /// The routes are compared after the room's value is added, and not before.
    after_entering: bool,
    /// The door that wins a tie.
    tie: Direction,
}

impl Rule {
    /// Every rule, the most usual first.
    pub fn all() -> impl Iterator<Item = Self> {
        use Measure::{Health, LowTotal, Lowest, Nothing, Safety, Total};
        let measures = [
            (Safety, Total),
            (Lowest, Total),
            (Safety, Nothing),
            (Lowest, Nothing),
            (Safety, LowTotal),
            (Total, Safety),
            (Total, Nothing),
            (Health, Safety),
            (Health, Nothing),
        ];
        measures.into_iter().flat_map(|(first, second)| {
            [true, false].into_iter().flat_map(move |after_entering| {
                [Direction::Left, Direction::Up].map(|tie| Self {
                    first,
                    second,
                    after_entering,
                    tie,
                })
            })
        })
    }

    fn fill(self, dungeon: &Dungeon) -> Grid<Partial> {
        let size = dungeon.size();
        let mut kept = Grid::filled(size, Partial::OUTSIDE);
        let other = if self.tie == Direction::Left { Direction::Up } else { Direction::Left };
        for at in size.positions() {
            let room = gain(dungeon, at);
            let rank = |route: &Partial| {
                let route = if self.after_entering { route.enter(room) } else { *route };
                (self.first.of(route), self.second.of(route))
            };
            let behind = [other, self.tie].into_iter().filter_map(|door| size.neighbour(at, door));
            let routes = behind.map(|from| Partial { from: Some(from), ..kept[from] });
            kept[at] = routes.max_by_key(rank).unwrap_or(Partial::OUTSIDE).enter(room);
        }
        kept
    }

    pub fn answer(self, dungeon: &Dungeon) -> i64 {
        self.fill(dungeon)[dungeon.princess()].start()
    }

    /// The room where this rule drops a best route for one that ends worse.
    pub fn fork(self, dungeon: &Dungeon) -> Option<Fork> {
        let (kept, best) = (self.fill(dungeon), best_route(dungeon));
        let kept_route = |end: Pos| {
            let mut route: Vec<_> = std::iter::successors(Some(end), |&at| kept[at].from).collect();
            route.reverse();
            route
        };
        let ahead = |step: usize| &best[step + 1..];
        let start = |head: &[Pos], step| walk(dungeon, &[head, ahead(step)].concat()).start();
        let minimum = minimum_health(dungeon);
        let step = (1..best.len()).find(|&step| start(&kept_route(best[step]), step) > minimum)?;
        let routes =
            [kept_route(best[step]), [&kept_route(best[step - 1])[..], &[best[step]]].concat()];
        let text = format!(
            "{} But to reach the princess it needs {}, and the dropped route needs only {}.",
            why_kept(walk(dungeon, &routes[0]), walk(dungeon, &routes[1])),
            num(start(&routes[0], step)),
            num(minimum)
        );
        let setup = Setup { dungeon: Rc::new(dungeon.clone()), rules: Rules::default() };
        let picture =
            setup.fork(routes.map(|rooms| rooms.into_iter().collect()), ahead(step).to_vec());
        Some(Fork { at: best[step], picture, text })
    }
}

fn why_kept(kept: Partial, dropped: Partial) -> String {
    let (better, kept, dropped) = if kept.start() < dropped.start() {
        ("needs less starting health", kept.start(), dropped.start())
    } else if kept.total > dropped.total {
        ("has the higher total", kept.total, dropped.total)
    } else {
        return "So far the kept route looks as good to your rule.".to_owned();
    };
    format!("So far the kept route {better}: {} against {}.", num(kept), num(dropped))
}

fn walk(dungeon: &Dungeon, route: &[Pos]) -> Partial {
    route.iter().fold(Partial::OUTSIDE, |so_far, &at| so_far.enter(gain(dungeon, at)))
}

fn best_route(dungeon: &Dungeon) -> Vec<Pos> {
    let meaning = super::meanings::ALL[0];
    let needs = meaning.table(dungeon);
    let next =
        |&at: &Pos| meaning.sources(dungeon, at).into_iter().min_by_key(|&to| needs[to] as i64);
    std::iter::successors(Some(Pos::START), next).collect()
}

/// The start for the one route that always enters the better of the two rooms ahead.
pub(super) fn greedy_answer(dungeon: &Dungeon, doors: [Direction; 2]) -> i64 {
    let next = |&at: &Pos| {
        let ahead = doors.into_iter().filter_map(|door| dungeon.size().neighbour(at, door));
        ahead.max_by_key(|&to| gain(dungeon, to))
    };
    walk(dungeon, &std::iter::successors(Some(Pos::START), next).collect::<Vec<_>>()).start()
}

/// A forward table that keeps the best total and the best lowest point, even if they belong to
/// different routes.
pub(super) fn mixed_answer(dungeon: &Dungeon, after_entering: bool) -> i64 {
    let mut kept = Grid::filled(dungeon.size(), Partial::OUTSIDE);
    for at in dungeon.size().positions() {
        let (before, after) =
            if after_entering { (gain(dungeon, at), 0) } else { (0, gain(dungeon, at)) };
        let behind =
            [Direction::Left, Direction::Up].into_iter().filter_map(|door| kept.beside(at, door));
        let mix = |a: Partial, b: Partial| Partial {
            total: a.total.max(b.total),
            lowest: a.lowest.max(b.lowest),
            from: None,
        };
        let mixed = behind.map(|route| route.enter(before)).reduce(mix);
        kept[at] = mixed.map_or(Partial::OUTSIDE.enter(gain(dungeon, at)), |it| it.enter(after));
    }
    kept[dungeon.princess()].start()
}
