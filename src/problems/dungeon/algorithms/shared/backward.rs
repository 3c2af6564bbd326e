//! A table of needs filled in one pass, by the recurrence or by a slip of it.

use crate::problems::dungeon::algorithms::prelude::*;
use crate::problems::dungeon::solve::{Truth, table};
use crate::trace::{Blame, Fill, Lookup, chosen_door};

/// The parts of the recurrence that its variations change.
#[derive(Clone, Copy)]
pub(in crate::problems::dungeon::algorithms) struct Formula {
    /// What is read outside the grid; `None` if the code never looks there.
    pub border: Option<Need>,
    /// What is read in a room not yet filled.
    pub blank: Need,
    pub clamps: bool,
    /// Adds the algorithm's own words to a step.
    pub remark: fn(&Fill, &mut TraceStep),
}

impl Formula {
    pub const TRUE: Self = Self {
        border: Some(Need::INFINITE),
        blank: Need::INFINITE,
        clamps: true,
        remark: |_, _| (),
    };

    pub async fn run(self, problem: Setup, order: Order, pace: &Pace) -> Outcome {
        let border = self.border.unwrap_or(Need::INFINITE);
        let pass = Pass::sweep(problem.dungeon.size(), order, self.blank, pace, |needs, at| {
            let (room, ahead) = (problem.dungeon.rooms()[at], table::ahead(needs, at, border));
            if self.clamps {
                problem.rules.need(room, ahead)
            } else {
                ahead.health().zip(room.gain()).map(|(ahead, gain)| ahead - gain).into()
            }
        })
        .await;
        Ok(Box::new(Backward { problem, pass, formula: self }))
    }
}

pub(in crate::problems::dungeon::algorithms) struct Backward {
    pub problem: Setup,
    pub pass: Pass<Need>,
    pub formula: Formula,
}

impl Backward {
    fn fill(&self, turn: usize) -> Fill<'_> {
        let Formula { border, blank, clamps, .. } = self.formula;
        let need = |to| Some(self.pass.seen(to, turn).copied().unwrap_or(blank));
        let at = self.pass.room(turn);
        let fill =
            Fill::new(&self.problem, at, &Lookup { need: &need, border }, self.pass.values[at]);
        Fill { clamps, ..fill }
    }
}

impl Table for Backward {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.pass.seen(at, done).map(|&need| need.into())
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        let turn = self.pass.turn(at, done).filter(|_| at != self.problem.dungeon.princess())?;
        self.pass.values[at].health().and(chosen_door(&self.fill(turn).reads))
    }

    fn border(&self) -> Option<Need> {
        self.formula.border
    }
}

impl Run for Backward {
    fn len(&self) -> usize {
        self.pass.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        let fill = self.fill(index);
        let mut moment = fill.moment();
        (self.formula.remark)(&fill, &mut moment);
        moment
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.pass.turn(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.problem.dungeon.size().count())
    }

    fn answer(&self) -> Option<i64> {
        self.pass.values[Pos::START].health()
    }

    fn needs(&self) -> Option<&[Need]> {
        Some(self.pass.values.cells())
    }

    fn route(&self) -> Route {
        let size = self.problem.dungeon.size();
        let follow = |_| Route::follow(size, Pos::START, |at| self.arrow(at, self.len()));
        self.answer().map(follow).unwrap_or_default()
    }

    /// The wrong answer was passed up the route from room to room. This finds where it began.
    fn fault(&self, truth: &Truth) -> Option<Blame> {
        let mut blamed = None;
        for at in self.route().rooms() {
            let read_before = blamed.map_or(self.len(), |(turn, _)| turn);
            match self.pass.turn(at, read_before) {
                Some(turn) if self.pass.values[at] != truth.needs[at] => blamed = Some((turn, at)),
                _ => break,
            }
        }
        let (index, at) = blamed?;
        let mut moment = self.moment(index);
        let right = num_or_infinity(truth.needs[at].health());
        moment.say(&format!("The true need here is {right}, and the answer inherits the error."));
        Some(Blame { index, moment })
    }
}
