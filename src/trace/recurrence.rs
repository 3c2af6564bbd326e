//! The recurrence, told with one room's numbers.

use super::{Read, Role, Setup, TraceStep, Value};
use crate::grid::{Direction, Pos, Room};
use crate::problems::dungeon::Need;
use crate::words::{num, num_or_infinity};

/// How an algorithm sees the table at the moment when it fills a room.
pub(crate) struct Lookup<'a> {
    /// A room's need, or `None` if the algorithm does not read it.
    pub need: &'a dyn Fn(Pos) -> Option<Need>,
    /// What it reads outside the grid, if anything.
    pub border: Option<Need>,
}

impl Lookup<'_> {
    /// What is read from `at`, with the smallest chosen.
    pub fn reads(&self, problem: &Setup, at: Pos) -> Vec<Read> {
        if at == problem.dungeon.princess() {
            let past = Read { door: Direction::Right, figure: Need::ALIVE.into(), chosen: true };
            return vec![past];
        }
        let look = |&door: &Direction| {
            let to = problem.dungeon.size().neighbour(at, door);
            Some((door, to.map_or(self.border, self.need)?))
        };
        let needs: Vec<_> = problem.rules.moves.directions().iter().filter_map(look).collect();
        let best = needs.iter().filter(|(_, need)| need.health().is_some()).min_by_key(|it| it.1);
        let read =
            |it: &(_, Need)| Read { door: it.0, figure: it.1.into(), chosen: best == Some(it) };
        needs.iter().map(read).collect()
    }
}

pub(crate) fn chosen_door(reads: &[Read]) -> Option<Direction> {
    reads.iter().find(|read| read.chosen).map(|read| read.door)
}

/// One use of the recurrence.
pub(crate) struct Fill<'a> {
    pub problem: &'a Setup,
    pub at: Pos,
    pub room: Room,
    pub reads: Vec<Read>,
    pub need: Need,
    /// Whether the formula has its `max(1, …)`.
    pub clamps: bool,
}

impl<'a> Fill<'a> {
    pub fn new(problem: &'a Setup, at: Pos, lookup: &Lookup, need: Need) -> Self {
        let room = problem.dungeon.room(at);
        let reads = if room.is_wall() { Vec::new() } else { lookup.reads(problem, at) };
        Self { problem, at, room, reads, need, clamps: true }
    }

    /// The need that was chosen, unless every door is hopeless.
    pub fn ahead(&self) -> Option<i64> {
        self.reads.iter().find(|read| read.chosen)?.figure.number()
    }

    pub fn moment(&self) -> TraceStep {
        let (size, need) = (self.problem.dungeon.size(), self.need.health());
        let mut moment = TraceStep::fill(size, self.at, need, self.reads.clone(), String::new());
        let Some(gain) = self.room.gain() else {
            moment.say("This is a wall. No health gets him through it, so its need is infinite.");
            moment.plain("wall").equals("∞".to_owned());
            return moment;
        };
        let raw = self.ahead().map(|ahead| ahead - gain);
        let clamped = self.clamps && raw.is_some_and(|raw| raw < 1);
        if self.clamps {
            let one = if clamped { Role::Clamp } else { Role::Plain };
            moment.plain("max(").term(one, "1").plain(", ");
        }
        match self.reads.len() {
            1 => moment.read_terms(""),
            _ => moment.plain("min(").read_terms(", ").plain(")"),
        };
        moment.room_term(gain, -1).plain(if self.clamps { ")" } else { "" });

        let Some(raw) = raw else {
            moment.equals("∞".to_owned());
            moment.say("No door from here leads to the princess, so no health is enough.");
            return moment;
        };
        moment.equals(num(need.unwrap_or(raw))).say(&self.choice());
        let (size, need_text) = (num(gain.abs()), num_or_infinity(need));
        moment.say(&match (gain, need, self.problem.rules.cap) {
            (_, None, Some(cap)) => format!(
                "He would have to enter with {}, but can hold only {}, so this room is hopeless.",
                num(raw),
                num(cap)
            ),
            _ if clamped => format!(
                "The room gives {size}, so {} would do, but he must enter alive: the clamp makes \
                 it 1.",
                num(raw)
            ),
            (..0, ..) => format!("The demon takes {size}, so he must enter with {need_text}."),
            (0, ..) => format!("The room is empty, so he must enter with {need_text}."),
            (1.., ..) => format!("The orb gives {size}, so he need only enter with {need_text}."),
        });
        if need.is_none() {
            moment.plain(" → ").term(Role::Result, "∞");
            moment.flag = Some("Over the cap");
        } else if clamped {
            moment.flag = Some("The clamp acts");
        }
        moment
    }

    /// Which door he takes, and why.
    fn choice(&self) -> String {
        if self.at == self.problem.dungeon.princess() {
            return "This is the princess’s room: he must end it with at least 1.".to_owned();
        }
        let door = chosen_door(&self.reads).map_or("", Direction::name);
        let best = num_or_infinity(self.ahead());
        let open: Vec<_> = self.reads.iter().filter(|it| it.figure != Value::Infinite).collect();
        if open.len() == 1 {
            return format!("The only way on is {door}, which needs {best}.");
        }
        let told = |read: &&Read| format!("{} needs {}", read.door.name(), read.figure.text());
        let options = open.iter().map(told).collect::<Vec<_>>().join(" and ");
        let ties = open.iter().filter(|read| read.figure.number() == self.ahead()).count() > 1;
        format!("Going {options}{} he goes {door}.", if ties { "; on a tie" } else { ", so" })
    }
}
