//! Be the knight: choose a start and steer, with the table hidden.

use super::{Action, Asks, Question, Reply, Task, Tone};
use crate::grid::{Direction, Pos};
use crate::problems::dungeon::solve::{Ending, Route, Truth, Walk, table};
use crate::problems::dungeon::{Moves, Rules};
use crate::trace::{BoardState, Setup, Table, TraceStep, TrailKind, Value, walk_moment};
use crate::words::{num, num_or_infinity};

pub(super) struct Steering {
    problem: Setup,
    truth: Truth,
    walk: Option<Walk>,
    over: bool,
    question: Question,
}

impl Steering {
    pub fn new(problem: Setup, truth: Truth) -> Self {
        let over = truth.answer().is_none();
        Self { problem, truth, walk: None, over, question: Question::default() }
    }

    fn room(&self) -> Option<Pos> {
        self.walk.as_ref()?.route.rooms().next_back()
    }

    fn go(&mut self, route: Route, start: i64) -> Reply {
        let Setup { dungeon, rules } = &self.problem;
        let walk = self.walk.insert(Walk::new(dungeon, *rules, route, start));
        let last = walk.stops.len() - 1;
        let (at, best) = (walk.stops[last].leg.at, num_or_infinity(self.truth.answer()));
        let can_move = dungeon.exits(at, Moves::RightDown).next().is_some();
        let needed = walk.route.need(dungeon, *rules);
        let (needed, start_text) = (num_or_infinity(needed.health()), num(start));
        let (tone, text) = match walk.ending {
            Ending::Stranded if can_move => {
                let health = num(walk.stops[last].health);
                return Reply::new(Tone::Neutral, format!("In room {at} he has {health}."));
            }
            Ending::Stranded => {
                (Tone::Wrong, format!("Room {at} is a dead end. The best route needs {best}."))
            }
            Ending::Dies => {
                let text = walk_moment(&self.problem, walk, last, false).text;
                (Tone::Wrong, format!("{text} The best route needs {best}."))
            }
            Ending::Arrives if Some(start) == self.truth.answer() => {
                (Tone::Right, format!("He arrives from {best}, and no less would do."))
            }
            Ending::Arrives => (
                Tone::Wrong,
                format!(
                    "He arrives, but {start_text} was more than enough: your route needs {needed}, \
                     and the best needs {best}."
                ),
            ),
        };
        self.over = true;
        self.question.settle(tone, text)
    }
}

impl Table for Steering {
    fn value(&self, at: Pos, _: usize) -> Option<Value> {
        self.over.then(|| self.truth.needs[at].into())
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
            Asks::Number => "What is the least health he can start with? Choose, then steer.",
            Asks::Move => "Steer him right or down to the princess.",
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
                _ => Reply::new(Tone::Neutral, "He must start with a number, and at least 1."),
            },
            (Asks::Move, Action::Pick(to)) => {
                let mut exits = self.problem.dungeon.exits(self.room()?, Moves::RightDown);
                if !exits.any(|(_, exit)| exit == to) {
                    let text =
                        "He can only go one room right or one room down, and not into a wall.";
                    return Some(Reply::new(Tone::Neutral, text));
                }
                drop(exits);
                let Walk { mut route, start, .. } = self.walk.take()?;
                route.push(to);
                self.go(route, start)
            }
            (_, Action::Hint) => Reply::new(
                Tone::Neutral,
                "What counts is the lowest his health ever dips, not what he ends with. Work back \
                 from the princess.",
            ),
            (_, Action::Reveal) => {
                self.over = true;
                let best = num_or_infinity(self.truth.answer());
                self.question.settle(Tone::Neutral, format!("The least start is {best}."))
            }
            _ => return None,
        })
    }

    fn frame(&self) -> BoardState<'_> {
        let mut moment = TraceStep::default();
        if let Some(best) = self.truth.answer().filter(|_| self.over) {
            let label = format!("Best route: needs {}", num(best));
            moment.trail(TrailKind::Best, self.truth.route.rooms().collect(), label);
        }
        let walk = self.walk.as_ref().map(|walk| (walk, walk.stops.len()));
        BoardState { sheet: self, done: 0, moment, walk }
    }
}
