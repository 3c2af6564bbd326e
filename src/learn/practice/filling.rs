//! Fill the table. Each room is three questions: which room, which rooms it reads, and its need.

use std::rc::Rc;

use super::slips::Formula;
use super::task::{Action, Asks, Reply, Task, Tone, Tries};
use crate::grid::{Direction, Dungeon, Grid, Pos};
use crate::problems::dungeon::solve::{Truth, table};
use crate::problems::dungeon::{Moves, NEEDS};
use crate::trace::{BoardState, Read, Table, TraceStep, Value};
use crate::words::num;

#[derive(Clone, Copy)]
enum Stage {
    Room,
    /// The room, and the door already picked.
    Reads(Pos, Option<Direction>),
    Value(Pos),
}

pub(super) struct Filling {
    dungeon: Rc<Dungeon>,
    truth: Truth,
    filled: Grid<bool>,
    left: usize,
    stage: Stage,
    tries: Tries,
}

impl Filling {
    pub fn new(dungeon: Rc<Dungeon>, truth: Truth) -> Self {
        let walls: Vec<_> = dungeon.rooms().cells().iter().map(|room| room.is_wall()).collect();
        let left = walls.iter().filter(|&&wall| !wall).count();
        let filled = Grid::new(dungeon.size(), walls);
        Self { dungeon, truth, filled, left, stage: Stage::Room, tries: Tries::default() }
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

    fn formula(&self, at: Pos) -> Formula {
        let next = self.inputs(at).map(|(_, to)| self.truth.needs[to]).collect();
        let gain = self.dungeon.room(at).gain().unwrap_or(0);
        Formula { gain, next, need: self.truth.needs[at] }
    }

    /// Closes the question, and moves on to the next.
    fn advance(&mut self, tone: Tone, at: Pos) -> Reply {
        let inputs =
            self.inputs(at).map(|(_, to)| to.to_string()).collect::<Vec<_>>().join(" and ");
        let (next, text) = match self.stage {
            Stage::Room if inputs.is_empty() => (
                Stage::Value(at),
                "The princess’s room reads no other room, so it comes first.".to_owned(),
            ),
            Stage::Room => (Stage::Reads(at, None), format!("Room {at} can be filled now.")),
            Stage::Reads(..) => (Stage::Value(at), format!("It reads {inputs}.")),
            Stage::Value(_) => {
                self.filled[at] = true;
                self.left -= 1;
                let text = match self.truth.needs[at].health() {
                    Some(need) => format!("{} = {}.", self.formula(at).text(), num(need)),
                    None => "∞, because no route from it reaches the princess.".to_owned(),
                };
                (Stage::Room, format!("Room {at} needs {text}"))
            }
        };
        self.stage = next;
        std::mem::take(&mut self.tries).judge(tone, text)
    }

    fn pick_room(&mut self, at: Pos) -> Reply {
        match self.waits_for(at) {
            _ if self.dungeon.room(at).is_wall() => Reply::remark(format!("{at} is a wall.")),
            _ if self.filled[at] => Reply::remark(format!("Room {at} is already filled.")),
            None => self.advance(Tone::Right, at),
            Some(input) => {
                let text = format!("Room {at} reads {input}, which is not filled yet.");
                self.tries.judge(Tone::Wrong, text)
            }
        }
    }

    /// Takes `to` as one of the rooms that `at` reads.
    fn pick_input(&mut self, at: Pos, picked: Option<Direction>, to: Pos) -> Reply {
        let Some((door, _)) = self.inputs(at).find(|&(_, input)| input == to) else {
            let text = format!("He cannot step from {at} to {to}. Where can he go next?");
            return self.tries.judge(Tone::Wrong, text);
        };
        if self.inputs(at).all(|(other, _)| other == door || Some(other) == picked) {
            return self.advance(Tone::Right, at);
        }
        self.stage = Stage::Reads(at, Some(door));
        Reply::remark(format!("Yes, it reads {to}. Now pick the other one."))
    }

    /// The hints before the last, which is the answer.
    fn hints(&self) -> [String; 2] {
        let [first, second] = match self.stage {
            Stage::Room => [
                "A room can be filled when the rooms to its right and below it are filled.",
                "Look at the unfilled rooms nearest the princess.",
            ],
            Stage::Reads(..) => [
                "A room’s need depends on the rooms after it, not the rooms before it.",
                "He moves only right or down.",
            ],
            Stage::Value(at) => [
                "Take the smaller of the needs ahead, or 1 after the princess. Subtract this \
                 room’s value. If the result is below 1, use 1.",
                &format!("Work out {}.", self.formula(at).text()),
            ],
        };
        [first.to_owned(), format!("{second} The next hint is the answer, and earns no point.")]
    }

    fn reveal(&mut self) -> Option<Reply> {
        let at = match self.stage {
            Stage::Room => self.filled.size().positions().rfind(|&at| !self.filled[at])?,
            Stage::Reads(at, _) | Stage::Value(at) => at,
        };
        Some(self.advance(Tone::Neutral, at))
    }
}

impl Table for Filling {
    fn value(&self, at: Pos, _: usize) -> Option<Value> {
        self.filled[at].then(|| self.truth.needs[at].into())
    }

    fn meaning(&self) -> &'static str {
        NEEDS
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
        let is_wall = |(_, to): (_, Pos)| self.dungeon.room(to).is_wall();
        let is_infinite = |(_, to): (_, Pos)| self.truth.needs[to].health().is_none();
        match (self.stage, self.truth.answer()) {
            (_, Some(answer)) if self.left == 0 => {
                format!("The table is full. The minimum starting health is {}.", num(answer))
            }
            _ if self.left == 0 => "The table is full. No route reaches the princess.".to_owned(),
            (Stage::Room, _) => "Pick a room whose need you can work out now.".to_owned(),
            (Stage::Reads(at, _), _) => {
                let walls = if self.inputs(at).any(is_wall) { " A wall counts too." } else { "" };
                format!("Pick each room that {at} reads to work out its need.{walls}")
            }
            (Stage::Value(at), _) => {
                let typing = if self.inputs(at).any(is_infinite) { " Type x for ∞." } else { "" };
                format!("How much health does he need to enter {at}?{typing}")
            }
        }
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        match (action, self.stage) {
            _ if self.left == 0 => None,
            (Action::Pick(to), _) if !self.filled.size().contains(to) => None,
            (Action::Pick(to), Stage::Room) => Some(self.pick_room(to)),
            (Action::Pick(to), Stage::Reads(at, picked)) if to != at => {
                Some(self.pick_input(at, picked, to))
            }
            (Action::Enter(need), Stage::Value(at)) if need == self.truth.needs[at] => {
                Some(self.advance(Tone::Right, at))
            }
            (Action::Enter(need), Stage::Value(at)) => {
                let text = self.formula(at).diagnose(need);
                Some(self.tries.judge(Tone::Wrong, text))
            }
            (Action::Hint, _) => {
                let hint = self.hints().into_iter().nth(self.tries.hints);
                self.tries.hints += 1;
                hint.map(Reply::remark).or_else(|| self.reveal())
            }
            (Action::Reveal, _) => self.reveal(),
            _ => None,
        }
    }

    fn state(&self) -> BoardState<'_> {
        let (Stage::Reads(at, _) | Stage::Value(at)) = self.stage else {
            return BoardState::still(self, 0);
        };
        let known = |&(door, _): &(Direction, Pos)| match self.stage {
            Stage::Reads(_, picked) => picked == Some(door),
            _ => true,
        };
        let read = |(_, to): (_, Pos)| Read::new(to, self.truth.needs[to].into(), false);
        let reads = self.inputs(at).filter(known).map(read).collect();
        BoardState {
            step: TraceStep { reads, ..TraceStep::about(at) },
            ..BoardState::still(self, 0)
        }
    }
}
