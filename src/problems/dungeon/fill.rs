//! One use of the recurrence, as a step: what it reads, its equation and its sentences.

use super::{Need, Setup};
use crate::grid::{Direction, Pos};
use crate::trace::{Cell, Expr, Place, Read, TraceStep, Value};
use crate::words::num;

/// The [`crate::trace::Table::meaning`] of a table of needs.
pub(crate) const NEEDS: &str = "needed to enter";

/// What a room reads, and how the algorithm's formula differs from the plain one.
pub(crate) struct Fill<'a> {
    pub setup: &'a Setup,
    pub at: Pos,
    /// The need behind each door that is read.
    pub doors: Vec<(Direction, Need)>,
    /// The door to the smallest of those, unless all are infinite.
    pub chosen: Option<Direction>,
    /// Whether the formula has its `max(1, …)`.
    pub has_minimum: bool,
    /// Whether a door that is not read, or is infinite, may yet turn out to be of use.
    pub is_provisional: bool,
    pub potion: Option<Potion>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Potion {
    Drunk,
    Left,
}

impl<'a> Fill<'a> {
    /// `look` gives a neighbour's need if the algorithm reads it, and `border` is what it reads
    /// outside the grid.
    pub fn new(
        setup: &'a Setup,
        at: Pos,
        border: Option<Need>,
        look: impl Fn(Pos) -> Option<Need>,
    ) -> Self {
        let Setup { dungeon, rules } = setup;
        let read = |&door: &Direction| {
            Some((door, dungeon.size().neighbour(at, door).map_or(border, &look)?))
        };
        let doors: Vec<_> = match at {
            _ if dungeon.room(at).is_wall() => Vec::new(),
            _ if at == dungeon.princess() => vec![(Direction::Right, Need::ALIVE)],
            _ => rules.moves.directions().iter().filter_map(read).collect(),
        };
        let best = doors.iter().filter(|it| it.1 != Need::INFINITE).min_by_key(|it| it.1);
        let chosen = best.map(|&(door, _)| door);
        Self { setup, at, doors, chosen, has_minimum: true, is_provisional: false, potion: None }
    }

    /// The need behind the chosen door.
    pub fn ahead(&self) -> Option<i64> {
        self.doors.iter().find(|it| Some(it.0) == self.chosen)?.1.health()
    }

    /// The chosen door, as an arrow on the board. The princess's room has none.
    pub fn arrow(&self) -> Option<Direction> {
        self.chosen.filter(|_| self.at != self.setup.dungeon.princess())
    }

    /// The step that writes `need`.
    pub fn step(&self, need: Need) -> TraceStep {
        self.step_between_layers(0, 0, need)
    }

    /// The same for a table with layers, which reads from `source` and writes in `layer`.
    pub fn step_between_layers(&self, source: usize, layer: usize, need: Need) -> TraceStep {
        let cell = Cell { layer, at: self.at };
        let Some(value) = self.setup.dungeon.room(self.at).gain() else {
            let step =
                TraceStep::write(cell, need.into(), vec![], Expr::given("wall", Value::Infinite));
            return step.say("This is a wall. He cannot enter it, so it needs ∞.");
        };
        let read = |&(door, need): &(Direction, Need)| {
            let to = self.setup.dungeon.size().neighbour(self.at, door);
            let place =
                to.map_or(Place::Outside(door), |at| Place::Cell(Cell { layer: source, at }));
            let chosen = Some(door) == self.chosen;
            Read { place, value: need.into(), chosen, note: String::new() }
        };
        let reads = self.doors.iter().map(read).collect();
        let step = TraceStep::write(cell, need.into(), reads, self.expr(value));
        match self.ahead() {
            Some(ahead) => self.tell_effect(step.say(self.choice(ahead)), ahead, value),
            None if self.setup.rules.cap.is_some() => {
                step.say("Every next room needs ∞, so no health is enough here.")
            }
            None => step.say("Walls cut this room off from the princess, so no health is enough."),
        }
    }

    fn expr(&self, value: i64) -> Expr {
        let room = match self.potion {
            Some(Potion::Left) => Expr::named("potion left", 0),
            _ => Expr::Room(self.at, value),
        };
        let mut expr = Expr::Min(Expr::reads(self.doors.len())).minus(room);
        if self.has_minimum {
            expr = Expr::Max(vec![Expr::Constant(1), expr]);
        }
        match self.setup.rules.cap {
            Some(limit) => Expr::AtMost(Box::new([expr, Expr::named("limit", limit)])),
            None => expr,
        }
    }

    /// Which door he takes, and why.
    fn choice(&self, ahead: i64) -> String {
        let Setup { dungeon, rules } = self.setup;
        let Some(door) = self.arrow() else {
            return "This is the princess’s room. He must have at least 1 health after it.".into();
        };
        let (way, best) = (door.name(), num(ahead));
        let finite: Vec<_> =
            self.doors.iter().filter_map(|it| Some((it.0, it.1.health()?))).collect();
        let is_only_exit = dungeon.exits(self.at, rules.moves).map(|it| it.0).eq([door]);
        match finite[..] {
            [_] if is_only_exit => format!("He can only go {way}, which needs {best}."),
            [_] if self.is_provisional => {
                format!("At this step, only the way {way} has a known need: {best}.")
            }
            [_] => format!("Going {way} needs {best}, and no other way can succeed."),
            [(first, a), (second, b)] if a == b => {
                let (first, second) = (first.name(), second.name());
                format!("Going {first} and going {second} both need {best}. He goes {way}.")
            }
            [(first, a), (second, b)] => format!(
                "Going {} needs {} and going {} needs {}, so he goes {way}.",
                first.name(),
                num(a),
                second.name(),
                num(b)
            ),
            _ => format!("Going {way} needs {best}, and no known way needs less."),
        }
    }

    /// Says what the room does, and what he therefore needs.
    fn tell_effect(&self, step: TraceStep, ahead: i64, value: i64) -> TraceStep {
        let size = num(value.abs());
        let (effect, gain) = match (self.potion, value) {
            (Some(Potion::Left), _) => ("His health does not change here".to_owned(), 0),
            (Some(Potion::Drunk), _) => (format!("The potion gives {size}"), value),
            (None, ..0) => (format!("The demon takes {size}"), value),
            (None, 0) => ("The room is empty".to_owned(), value),
            (None, 1..) => (format!("The orb gives {size}"), value),
        };
        let need = num(ahead - gain);
        match self.setup.rules.cap {
            Some(limit) if ahead - gain > limit => step
                .say(format!("{effect}, so he would need {need}."))
                .say(format!(
                    "That is over the health limit of {}, so no health is enough.",
                    num(limit)
                ))
                .flagged("Over the health limit"),
            _ if ahead - gain < 1 && self.has_minimum => step
                .say(format!("{effect}, so the result would be {need}."))
                .say("But health cannot be below 1, so he needs 1.")
                .flagged("Health cannot be below 1"),
            _ if gain > 0 => step.say(format!("{effect}, so he needs only {need}.")),
            _ => step.say(format!("{effect}, so he needs {need}.")),
        }
    }
}

/// What a table of needs reads outside the grid next to `at`: 1 past the princess, else `border`.
pub(crate) fn border_value(setup: &Setup, at: Pos, border: Need) -> Value {
    Value::from(if at == setup.dungeon.princess() { Need::ALIVE } else { border })
}
