//! Fill the table: for each room, three questions. Which room, what does it read, and its need.

use super::{Action, Asks, Question, Reply, Task, Tone};
use crate::grid::{Direction, Grid, Pos};
use crate::problems::dungeon::solve::{Truth, table};
use crate::problems::dungeon::{Moves, Need};
use crate::trace::{BoardState, Fill, Lookup, Read, Setup, Table, TraceStep, Value};
use crate::words::{num, num_or_infinity};

#[derive(Clone, Copy)]
enum Stage {
    Room,
    /// The room, and the door already picked.
    Reads(Pos, Option<Direction>),
    Value(Pos),
}

pub(super) struct Filling {
    problem: Setup,
    truth: Truth,
    filled: Grid<bool>,
    left: usize,
    stage: Stage,
    question: Question,
}

impl Filling {
    pub fn new(problem: Setup, truth: Truth) -> Self {
        let walls: Vec<_> =
            problem.dungeon.rooms().cells().iter().map(|room| room.is_wall()).collect();
        let left = walls.iter().filter(|&&wall| !wall).count();
        let filled = Grid::new(problem.dungeon.size(), walls);
        Self { problem, truth, filled, left, stage: Stage::Room, question: Question::default() }
    }

    /// The rooms that `at` reads.
    fn inputs(&self, at: Pos) -> impl Iterator<Item = (Direction, Pos)> + use<> {
        let size = self.filled.size();
        let doors = Moves::RightDown.directions().iter();
        doors.filter_map(move |&door| Some((door, size.neighbour(at, door)?)))
    }

    fn waits_for(&self, at: Pos) -> Option<Pos> {
        self.inputs(at).map(|(_, to)| to).find(|&to| !self.filled[to])
    }

    fn fill(&self, at: Pos) -> Fill<'_> {
        let lookup =
            Lookup { need: &|to| Some(self.truth.needs[to]), border: Some(Need::INFINITE) };
        Fill::new(&self.problem, at, &lookup, self.truth.needs[at])
    }

    /// Closes the question, and moves on to the next.
    fn advance(&mut self, tone: Tone, at: Pos) -> Reply {
        let inputs =
            self.inputs(at).map(|(_, to)| to.to_string()).collect::<Vec<_>>().join(" and ");
        let (next, text) = match self.stage {
            Stage::Room if inputs.is_empty() => (
                Stage::Value(at),
                "The princess’s room reads no other, so it comes first.".to_owned(),
            ),
            Stage::Room => (Stage::Reads(at, None), format!("Room {at} has all it needs.")),
            Stage::Reads(..) => (Stage::Value(at), format!("It reads {inputs}.")),
            Stage::Value(_) => {
                self.filled[at] = true;
                self.left -= 1;
                (Stage::Room, self.fill(at).moment().text)
            }
        };
        self.stage = next;
        std::mem::take(&mut self.question).settle(tone, text)
    }

    fn pick(&mut self, to: Pos) -> Option<Reply> {
        let text = match (self.stage, self.waits_for(to)) {
            (Stage::Room, _) if self.filled[to] => {
                return Some(Reply::new(Tone::Neutral, format!("Room {to} is already filled.")));
            }
            (Stage::Room, None) => return Some(self.advance(Tone::Right, to)),
            (Stage::Room, Some(input)) => {
                format!("Not yet: {to} reads {input}, which is still empty.")
            }
            (Stage::Reads(at, picked), _) => {
                match self.inputs(at).find(|&(_, input)| input == to) {
                    None if to == at => return None,
                    None => format!(
                        "From {at} he cannot step to {to}. A room reads where he can go next."
                    ),
                    Some((door, _))
                        if self.inputs(at).all(|it| it.0 == door || Some(it.0) == picked) =>
                    {
                        return Some(self.advance(Tone::Right, at));
                    }
                    Some((door, _)) => {
                        self.stage = Stage::Reads(at, Some(door));
                        return Some(Reply::new(
                            Tone::Neutral,
                            format!("Yes, {to}. And the other?"),
                        ));
                    }
                }
            }
            (Stage::Value(_), _) => return None,
        };
        Some(self.question.settle(Tone::Wrong, text))
    }

    /// The hints before the last, which is the answer.
    fn hints(&self) -> [String; 2] {
        match self.stage {
            Stage::Room => [
                "A room is ready when the rooms to its right and below are filled.".to_owned(),
                "Look at the empty rooms nearest the princess.".to_owned(),
            ],
            Stage::Reads(..) => [
                "A room’s need depends on what comes after it, not before.".to_owned(),
                "He moves only right or down.".to_owned(),
            ],
            Stage::Value(at) => {
                let terms = self.fill(at).moment().equation;
                let sum: String = terms[..terms.len() - 1].iter().map(|term| &*term.text).collect();
                let rule = "Take the smaller need ahead (1 past the princess), subtract this \
                            room’s value, and never go below 1.";
                [rule.to_owned(), format!("{sum}?")]
            }
        }
    }

    fn reveal(&mut self) -> Option<Reply> {
        let at = match self.stage {
            Stage::Room => self.filled.size().positions().rfind(|&at| !self.filled[at])?,
            Stage::Reads(at, _) | Stage::Value(at) => at,
        };
        Some(self.advance(Tone::Neutral, at))
    }
}

/// Names each known slip that gives `entered` in this room.
fn diagnose(fill: &Fill, entered: Need) -> String {
    let Some((ahead, gain)) = fill.ahead().zip(fill.room.gain()) else {
        return "No door from this room leads to the princess. What does that need?".to_owned();
    };
    let Some(entered) = entered.health() else {
        return "A door from this room leads to the princess, so the need is finite.".to_owned();
    };
    let numbers = || fill.reads.iter().filter_map(|read| read.figure.number());
    let larger = numbers().max().unwrap_or(ahead);
    let on_edge = fill.problem.dungeon.size().last();
    let on_edge = fill.at.row == on_edge.row || fill.at.col == on_edge.col;
    let gives = |raw: i64| entered == raw || entered == raw.max(1);
    let sum = |from: i64, gain: i64| {
        format!("{} {} {}", num(from), if gain < 0 { '+' } else { '−' }, num(gain.abs()))
    };
    let (shown, right) = (num(entered), sum(ahead, gain));
    let slips = [
        (entered == ahead - gain).then(|| {
            format!("No clamp: {right} is {shown}, but he cannot walk in with less than 1.")
        }),
        (on_edge && gives(-gain)).then(|| {
            format!(
                "Border as 0: you took {}, but outside the grid is no free way out.",
                sum(0, gain)
            )
        }),
        (gain != 0 && gives(ahead + gain)).then(|| {
            let effect = if gain < 0 { "a demon raises" } else { "an orb lowers" };
            format!("Sign flipped: you took {}, but {effect} the need.", sum(ahead, -gain))
        }),
        (larger != ahead && gives(larger - gain)).then(|| {
            format!(
                "Max for min: you went on from {}, but he may choose {}.",
                num(larger),
                num(ahead)
            )
        }),
    ];
    let mut named: Vec<_> = slips.into_iter().flatten().collect();
    if entered.abs_diff((ahead - gain).max(1)) == 1 {
        named.push(format!("Off by one: with {shown} he would not leave with exactly what he needs, and he dies at 0."));
    }
    if named.is_empty() {
        return format!(
            "Not {shown}. What must he leave this room with, and what does it do to him first?"
        );
    }
    named.join(" Or: ")
}

impl Table for Filling {
    fn value(&self, at: Pos, _: usize) -> Option<Value> {
        self.filled[at].then(|| self.truth.needs[at].into())
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.value(at, done)?.number().and(table::best_door(&self.truth.needs, at))
    }
}

impl Task for Filling {
    fn asks(&self) -> Asks {
        match self.stage {
            _ if self.left == 0 => Asks::Nothing,
            Stage::Value(_) => Asks::Number,
            _ => Asks::Room,
        }
    }

    fn prompt(&self) -> String {
        match self.stage {
            _ if self.left == 0 => {
                format!(
                    "The table is full. The first room needs {}.",
                    num_or_infinity(self.truth.answer())
                )
            }
            Stage::Room => "Pick a room that can be filled now.".to_owned(),
            Stage::Reads(at, _) => format!("Pick each room that {at} reads."),
            Stage::Value(at) => format!("How much health does he need to enter {at}?"),
        }
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        match (action, self.stage) {
            _ if self.left == 0 => None,
            (Action::Pick(to), _) if self.filled.size().contains(to) => self.pick(to),
            (Action::Enter(need), Stage::Value(at)) if need == self.truth.needs[at] => {
                Some(self.advance(Tone::Right, at))
            }
            (Action::Enter(need), Stage::Value(at)) => {
                let text = diagnose(&self.fill(at), need);
                Some(self.question.settle(Tone::Wrong, text))
            }
            (Action::Hint, _) => {
                let hint = self.hints().into_iter().nth(self.question.hints);
                self.question.hints += 1;
                hint.map(|hint| Reply::new(Tone::Neutral, hint)).or_else(|| self.reveal())
            }
            (Action::Reveal, _) => self.reveal(),
            _ => None,
        }
    }

    fn frame(&self) -> BoardState<'_> {
        let mut moment = TraceStep::default();
        if let Stage::Reads(at, _) | Stage::Value(at) = self.stage {
            let known = |&(door, _): &(Direction, Pos)| match self.stage {
                Stage::Reads(_, picked) => picked == Some(door),
                _ => true,
            };
            let read = |(door, to): (_, Pos)| Read {
                door,
                figure: Value::from(self.truth.needs[to]),
                chosen: false,
            };
            moment.room = Some(at);
            moment.reads = self.inputs(at).filter(known).map(read).collect();
        }
        BoardState { sheet: self, done: 0, moment, walk: None }
    }
}
