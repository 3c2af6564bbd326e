//! Sweeps from infinity until nothing changes, as `solve/iteration.rs` does it. A step is a need
//! that falls, or the end of a sweep.

use super::prelude::*;
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::solve::iteration::{Iteration, is_backward};

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let iteration = Iteration::run(&setup.dungeon, setup.rules, pace).await?;
    let ends = iteration.sweeps.iter().enumerate().map(|(sweep, made)| sweep + made).collect();
    Ok(Rc::new(Sweeps { setup, iteration, ends }))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "value-iteration",
    title: "Value iteration",
    kind: AlgorithmKind::Correct,
    summary: "Start every need at infinity. Apply the recurrence to all rooms, again and again, \
              until nothing changes. Any order works, but a good order is quicker.",
    chapter: "Solve",
    fits: fits::any,
    listings: listings!("value-iteration"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

struct Sweeps {
    setup: Setup,
    iteration: Iteration,
    /// The step that ends each sweep.
    ends: Vec<usize>,
}

impl Sweeps {
    /// The sweeps ended, and the changes made, in `done` steps.
    fn split(&self, done: usize) -> (usize, usize) {
        let sweeps = self.ends.partition_point(|&end| end < done);
        (sweeps, done - sweeps)
    }

    /// What a room reads once this many changes are made.
    fn fill(&self, at: Pos, changes: usize) -> Fill<'_> {
        let border = (self.setup.rules.moves == Moves::RightDown).then_some(Need::INFINITE);
        let fill = Fill::new(&self.setup, at, border, |to| Some(self.iteration.need(to, changes)));
        Fill { is_provisional: changes < self.iteration.changes.len(), ..fill }
    }

    fn end_of(&self, sweep: usize) -> TraceStep {
        let made = &self.iteration.sweeps;
        let changes = made[sweep] - sweep.checked_sub(1).map_or(0, |before| made[before]);
        let text = match (changes, self.setup.rules.moves) {
            (0, Moves::FourWay) => "Nothing changed, so every need is final.".to_owned(),
            (0, Moves::RightDown) => format!(
                "Nothing changed, so every need is final. That took {} from the top left. In \
                 backward order, the first sweep gets every need right: that is the backward table.",
                count(sweep + 1, "sweep")
            ),
            _ => format!("This sweep lowered {}, so another must follow.", count(changes, "need")),
        };
        let step = TraceStep::note(format!("End of sweep {}", sweep + 1), text);
        TraceStep { kind: StepKind::Sweep { changes }, line: "sweep", ..step }
    }
}

impl Table for Sweeps {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        (done > 0).then(|| self.iteration.need(at, self.split(done).1).into())
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.fill(at, self.iteration.changes.last_write(at, self.split(done).1)?).arrow()
    }
}

impl Run for Sweeps {
    fn len(&self) -> usize {
        self.iteration.changes.len() + self.ends.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let (sweep, change) = self.split(index);
        if self.ends[sweep] == index {
            return self.end_of(sweep);
        }
        let (at, &(need, _)) = self.iteration.changes.get(change);
        let before = Value::from(self.iteration.need(at, change)).text();
        let step = self.fill(at, change).step(need).say(format!("Until now it was {before}."));
        TraceStep { heading: format!("Sweep {} · room {at}", sweep + 1), ..step }
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        let change = self.iteration.changes.last_write(at, self.split(done).1)?;
        Some(change + self.iteration.sweeps.partition_point(|&made| made <= change))
    }

    /// Once nothing changes any more, each need follows from the neighbours that are on the board.
    fn explain(&self, at: Pos, done: usize) -> Option<TraceStep> {
        let changes = self.split(done).1;
        if changes < self.iteration.changes.len() || done == 0 {
            return self.writer(at, done).map(|index| self.step(index));
        }
        let mut fill = self.fill(at, changes);
        // On a tie, the words follow the arrow.
        let is_best = |door| fill.doors.contains(&(door, fill.ahead().into()));
        fill.chosen = self.arrow(at, done).filter(|&door| is_best(door)).or(fill.chosen);
        Some(fill.step(self.iteration.needs[at]))
    }

    fn cost(&self, done: usize) -> Cost {
        let (size, (sweeps, changes)) = (self.setup.dungeon.size(), self.split(done));
        let mut rooms_read = sweeps * size.count();
        if done > 0 && self.split(done - 1).0 == sweeps {
            let index = size.index(self.iteration.changes.get(changes - 1).0);
            let backward = is_backward(self.setup.rules.moves, sweeps);
            rooms_read += if backward { size.count() - index } else { index + 1 };
        }
        Cost::new(rooms_read, size.count()).and("Sweeps", sweeps)
    }
}

impl DungeonRun for Sweeps {
    fn answer(&self) -> Option<i64> {
        self.iteration.needs[Pos::START].health()
    }

    fn route(&self) -> Route {
        self.iteration.route()
    }

    fn holds_needs(&self) -> bool {
        true
    }
}
