//! Four-way moves with no cap, in O(n log n). `docs/rules.md` says why this is exact.

use std::collections::VecDeque;

use super::queue::Queue;
use super::{Leg, Route, Walk};
use crate::grid::{Direction, Dungeon, Grid, Pos};
use crate::problems::dungeon::{Moves, Need, Rules};
use crate::trace::{Order, Pass, Record};
use crate::work::Pace;

const RULES: Rules = Rules { moves: Moves::FourWay, cap: None };

/// The door to a neighbour with which `at` forms a spring: two rooms with a positive sum.
#[inline]
pub(crate) fn spring(dungeon: &Dungeon, at: Pos) -> Option<(Direction, Pos)> {
    let gain = |at| dungeon.rooms()[at].gain().filter(|_| at != dungeon.princess());
    let here = gain(at)?;
    dungeon.exits(at, Moves::FourWay).find(|&(_, to)| gain(to).is_some_and(|gain| here + gain > 0))
}

/// What orders the exact search. It never falls along an edge whose rooms sum to 0 or less.
#[inline]
pub(crate) fn key(need: i64, gain: i64) -> i64 {
    2 * need + gain
}

/// The rooms in the order in which they were settled: the princess, any springs, the rest.
pub(crate) struct Search {
    pub pass: Pass<Need>,
    /// How many rooms were settled as parts of springs.
    pub springs: usize,
    /// Each room's door on a shortest way to the princess.
    homeward: Grid<Option<Direction>>,
}

impl Search {
    pub async fn exact(dungeon: &Dungeon, pace: &Pace) -> Self {
        let homeward = homeward(dungeon, pace).await;
        let mut frontier = Frontier::new(dungeon, key);
        for row in 0..dungeon.rows() {
            for at in (0..dungeon.cols()).map(|col| Pos::new(row, col)) {
                if homeward[at].is_some() && spring(dungeon, at).is_some() {
                    frontier.fix(at);
                }
            }
            pace.spend(4 * dungeon.cols()).await;
        }
        let springs = frontier.settled.len().saturating_sub(1);
        Self { pass: frontier.run(pace).await, springs, homeward }
    }

    /// The textbook search, which knows nothing of springs and is wrong.
    pub async fn plain(dungeon: &Dungeon, pace: &Pace) -> Self {
        let pass = Frontier::new(dungeon, |need, _| need).run(pace).await;
        Self { pass, springs: 0, homeward: Grid::filled(dungeon.size(), None) }
    }

    /// Whether the room was settled as part of a spring.
    pub fn is_spring(&self, at: Pos) -> bool {
        self.pass.turn(at, self.springs + 1).is_some_and(|turn| turn > 0)
    }

    /// The door by which a settled room got its need.
    pub fn door(&self, dungeon: &Dungeon, at: Pos) -> Option<Direction> {
        let turn = self.pass.turn(at, usize::MAX).filter(|&turn| turn > self.springs)?;
        let settled = |(door, to)| Some((door, *self.pass.seen(to, turn)?));
        let doors = dungeon.exits(at, Moves::FourWay).filter_map(settled);
        doors.min_by_key(|&(_, need)| need).map(|(door, _)| door)
    }

    /// Follows the doors to the princess, or to a spring, where he paces until he can afford the
    /// shortest way on.
    pub fn route(&self, dungeon: &Dungeon) -> Route {
        let Some(start) = self.pass.values[Pos::START].health() else { return Route::default() };
        let size = dungeon.size();
        let mut route = Route::follow(size, Pos::START, |at| self.door(dungeon, at));
        let end = route.0[route.0.len() - 1].at;
        let Some((_, partner)) = spring(dungeon, end) else { return route };

        let onward = |from| {
            let rest = Route(Route::follow(size, from, |at| self.homeward[at]).0.split_off(1));
            (rest.need(dungeon, RULES).health().unwrap_or(1), rest.0)
        };
        let gain = |at| dungeon.room(at).gain().unwrap_or(0);
        let health = Walk::new(dungeon, RULES, route.clone(), start).before(route.0.len());
        let (mut need, mut legs) = onward(end);
        if health < need {
            (need, legs) = onward(partner);
            let short = (need - health - gain(partner)).max(0) as u64;
            let laps = short.div_ceil((gain(end) + gain(partner)) as u64) as i64;
            route.0.push(Leg { at: partner, laps, leaves_potion: false });
        }
        route.0.extend(legs);
        route
    }
}

/// A breadth-first search from the princess. Rooms cut off from her get no door.
async fn homeward(dungeon: &Dungeon, pace: &Pace) -> Grid<Option<Direction>> {
    let mut doors = Grid::filled(dungeon.size(), None);
    let princess = dungeon.princess();
    let mut queue: VecDeque<_> =
        [princess].into_iter().filter(|&at| !dungeon.room(at).is_wall()).collect();
    while let Some(at) = queue.pop_front() {
        for (door, to) in dungeon.exits(at, Moves::FourWay) {
            if doors[to].is_none() && to != princess {
                doors[to] = Some(door.opposite());
                queue.push_back(to);
            }
        }
        pace.spend(4).await;
    }
    doors
}

/// Dijkstra's algorithm over needs, from the princess outward.
struct Frontier<'a> {
    dungeon: &'a Dungeon,
    key: fn(i64, i64) -> i64,
    needs: Grid<Need>,
    settled: Record,
    queue: Queue,
}

impl<'a> Frontier<'a> {
    fn new(dungeon: &'a Dungeon, key: fn(i64, i64) -> i64) -> Self {
        let size = dungeon.size();
        let (needs, settled) = (Grid::filled(size, Need::INFINITE), Record::new(size));
        let mut frontier = Self { dungeon, key, needs, settled, queue: Queue::new() };
        frontier.fix(dungeon.princess());
        frontier
    }

    /// Settles a room that he need only survive.
    fn fix(&mut self, at: Pos) {
        self.needs[at] = RULES.need(self.dungeon.room(at), Need::ALIVE);
        self.settled.push(at);
    }

    /// Gives each unsettled neighbour of `at` its need by way of `at`, if that is lower.
    fn offer(&mut self, at: Pos) {
        for (_, to) in self.dungeon.exits(at, Moves::FourWay) {
            if self.settled.contains(to) {
                continue;
            }
            let room = self.dungeon.rooms()[to];
            let need = RULES.need(room, self.needs[at]);
            if let (Some(health), Some(gain)) = (need.health(), room.gain())
                && need < self.needs[to]
            {
                self.needs[to] = need;
                self.queue.push((self.key)(health, gain), self.dungeon.size().index(to));
            }
        }
    }

    async fn run(mut self, pace: &Pace) -> Pass<Need> {
        let size = self.dungeon.size();
        for at in size.positions() {
            if self.settled.contains(at) {
                self.offer(at);
            }
            pace.spend(2).await;
        }
        while let Some(index) = self.queue.pop() {
            let at = size.pos(index);
            if !self.settled.contains(at) {
                self.settled.push(at);
                self.offer(at);
            }
            pace.report(self.settled.len(), size.count());
            pace.spend(10).await;
        }
        Pass::new(self.needs, Order::Recorded(self.settled))
    }
}
