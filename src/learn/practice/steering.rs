//! Be the knight: choose a starting health and a route, with the table hidden.

use std::rc::Rc;

use super::task::{Action, Asks, Reply, Task, Tone, Tries};
use crate::grid::{Direction, Dungeon, Pos};
use crate::problems::dungeon::solve::{Route, Truth, Walk, table};
use crate::problems::dungeon::{Moves, NEEDS, Rules, Setup};
use crate::trace::{BoardState, Ending, Journey, Table, TraceStep, Trail, TrailKind, Value};
use crate::words::{num, num_or_infinity};

pub(super) struct Steering {
    dungeon: Rc<Dungeon>,
    truth: Truth,
    walk: Option<Walk>,
    /// The same walk, for the board.
    journey: Option<Journey>,
    over: bool,
    tries: Tries,
}

impl Steering {
    pub fn new(dungeon: Rc<Dungeon>, truth: Truth) -> Self {
        let over = truth.answer().is_none();
        Self { dungeon, truth, walk: None, journey: None, over, tries: Tries::default() }
    }

    fn room(&self) -> Option<Pos> {
        self.walk.as_ref()?.route.rooms().next_back()
    }

    fn go(&mut self, route: Route, start: i64) -> Reply {
        let walk = Walk::new(&self.dungeon, Rules::default(), route, start);
        let stop = walk.stops[walk.stops.len() - 1];
        let (at, health) = (stop.leg.at, num(stop.health));
        let can_move = self.dungeon.exits(at, Moves::RightDown).next().is_some();
        self.over = walk.ending != Ending::Stranded || !can_move;
        let reply = if self.over {
            let (tone, text) = self.verdict(&walk, at);
            self.tries.judge(tone, text)
        } else {
            Reply::remark(format!("In room {at} he has {health}."))
        };
        let setup = Setup { dungeon: Rc::clone(&self.dungeon), rules: Rules::default() };
        self.journey = Some(Journey { has_needs: true, ..walk.journey(&setup, false) });
        self.walk = Some(walk);
        reply
    }

    /// Says whether the starting health or the route was at fault, for a walk that ended in `at`.
    fn verdict(&self, walk: &Walk, at: Pos) -> (Tone, String) {
        let best = self.truth.answer();
        let route_need = walk.route.need(&self.dungeon, Rules::default()).health();
        let (start, minimum) = (num(walk.start), num_or_infinity(best));
        let event = match walk.ending {
            Ending::Arrives if Some(walk.start) == best => {
                return (Tone::Right, format!("{minimum} is the minimum starting health."));
            }
            Ending::Arrives if route_need == best => {
                format!("He arrives on a best route, but he does not need {start}.")
            }
            Ending::Arrives => {
                format!("He arrives, but your route needs {}.", num_or_infinity(route_need))
            }
            Ending::Dies => format!("He dies in room {at}."),
            Ending::Stranded => format!("Room {at} is a dead end."),
        };
        let cause = match walk.ending {
            Ending::Arrives => String::new(),
            _ if Some(walk.start) < best => format!(" {start} is not enough on any route."),
            _ => format!(" {start} is enough, but not on this route."),
        };
        (Tone::Wrong, format!("{event}{cause} The minimum starting health is {minimum}."))
    }
}

impl Table for Steering {
    fn value(&self, at: Pos, _: usize) -> Option<Value> {
        self.over.then(|| self.truth.needs[at].into())
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.value(at, done)?.number().and(table::best_door(&self.truth.needs, at))
    }
}

impl Task for Steering {
    fn asks(&self) -> Asks {
        match self.walk {
            _ if self.over => Asks::Nothing,
            None => Asks::Number,
            Some(_) => Asks::Move,
        }
    }

    fn prompt(&self) -> String {
        match self.asks() {
            _ if self.truth.answer().is_none() => "No route reaches the princess in this dungeon.",
            Asks::Number => {
                "What is the minimum starting health that lets the knight reach the princess?"
            }
            Asks::Move => "Now move him right or down to the princess.",
            _ => "Here is the table, with the best route.",
        }
        .to_owned()
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        Some(match (self.asks(), action) {
            (Asks::Nothing, _) => return None,
            (Asks::Number, Action::Enter(start)) => match start.health() {
                Some(start @ 1..=Rules::MOST_HEALTH) => {
                    self.go([Pos::START].into_iter().collect(), start)
                }
                _ => Reply::remark("His starting health must be a number, 1 or more."),
            },
            (Asks::Move, Action::Pick(to)) => {
                let mut exits = self.dungeon.exits(self.room()?, Moves::RightDown);
                if !exits.any(|(_, exit)| exit == to) {
                    let text =
                        "He can only go one room right or one room down, and not into a wall.";
                    return Some(Reply::remark(text));
                }
                drop(exits);
                let Walk { mut route, start, .. } = self.walk.take()?;
                route.push(to);
                self.go(route, start)
            }
            (_, Action::Hint) => Reply::remark(
                "What matters is his lowest health on the way, not his health at the end. Work \
                 backward from the princess.",
            ),
            (_, Action::Reveal) => {
                self.over = true;
                let best = num_or_infinity(self.truth.answer());
                self.tries.judge(Tone::Neutral, format!("The minimum starting health is {best}."))
            }
            _ => return None,
        })
    }

    fn state(&self) -> BoardState<'_> {
        let mut step = TraceStep::default();
        if let Some(best) = self.truth.answer().filter(|_| self.over) {
            let (rooms, label) =
                (self.truth.route.rooms().collect(), format!("Best route: needs {}", num(best)));
            step.trails.push(Trail { kind: TrailKind::Best, rooms, label });
        }
        let journey = self.journey.as_ref().map(|it| (it, it.stops.len()));
        BoardState { table: self, done: 0, step, journey }
    }
}
