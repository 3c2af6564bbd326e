//! Sweeps from infinity until nothing changes. A step is a need that falls, or the end of a sweep.

use super::prelude::*;
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::solve::iteration::Iteration;
use crate::trace::{Fill, Lookup, chosen_door};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "value-iteration",
    title: "Value iteration",
    kind: AlgorithmKind::Correct,
    summary: "Start every need at infinity, and apply the recurrence to all rooms again and again \
              until nothing changes. Any order works; a good one is quicker.",
    fits: fits::any,
    listings: listings!("value-iteration"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

struct Sweeps {
    problem: Setup,
    iteration: Iteration,
    /// The step that ends each sweep.
    ends: Vec<usize>,
}

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    let iteration = Iteration::run(&problem.dungeon, problem.rules, pace).await?;
    let ends =
        iteration.sweeps.iter().enumerate().map(|(sweep, changes)| sweep + changes).collect();
    Ok(Box::new(Sweeps { problem, iteration, ends }))
}

impl Sweeps {
    /// The sweeps ended, and the changes made, in `done` steps.
    fn split(&self, done: usize) -> (usize, usize) {
        let sweeps = self.ends.partition_point(|&end| end < done);
        (sweeps, done - sweeps)
    }

    fn fill(&self, change: usize) -> Fill<'_> {
        let need = &|to| Some(self.iteration.need(to, change));
        let border = (self.problem.rules.moves == Moves::RightDown).then_some(Need::INFINITE);
        let (at, written) = (self.iteration.room(change), self.iteration.changes[change].need);
        Fill::new(&self.problem, at, &Lookup { need, border }, written)
    }

    fn end_of(&self, sweep: usize) -> TraceStep {
        let made = &self.iteration.sweeps;
        let changes = made[sweep] - sweep.checked_sub(1).map_or(0, |before| made[before]);
        let text = match (changes, self.problem.rules.moves) {
            (0, Moves::FourWay) => "Nothing changed, so every need is final.".to_owned(),
            (0, Moves::RightDown) => format!(
                "Nothing changed, so every need is final. In reading order that took {}. In \
                 backward order one would have done it, and that is the backward table.",
                count(sweep, "sweep")
            ),
            _ => {
                format!("This sweep lowered {}, so there must be another.", count(changes, "need"))
            }
        };
        let moment = TraceStep::note(format!("End of sweep {}", sweep + 1), text);
        TraceStep { kind: StepKind::Sweep { changes }, line: "sweep", ..moment }
    }
}

impl Table for Sweeps {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        (done > 0).then(|| self.iteration.need(at, self.split(done).1).into())
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        let change = self.iteration.change(at, self.split(done).1)?;
        chosen_door(&self.fill(change).reads).filter(|_| at != self.problem.dungeon.princess())
    }
}

impl Run for Sweeps {
    fn len(&self) -> usize {
        self.iteration.changes.len() + self.ends.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        let (sweep, change) = self.split(index);
        if self.ends[sweep] == index {
            return self.end_of(sweep);
        }
        let fill = self.fill(change);
        let mut moment = fill.moment();
        moment.heading = format!("Sweep {} · room {}", sweep + 1, fill.at);
        let before = num_or_infinity(self.iteration.need(fill.at, change).health());
        moment.say(&format!("Until now it was {before}."));
        moment
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        let change = self.iteration.change(at, self.split(done).1)?;
        Some(change + self.iteration.sweeps.partition_point(|&made| made <= change))
    }

    fn cost(&self, done: usize) -> Cost {
        let (size, (sweeps, changes)) = (self.problem.dungeon.size(), self.split(done));
        let mid_sweep = done > 0 && self.split(done - 1).0 == sweeps;
        let this_sweep = if mid_sweep {
            let index = size.index(self.iteration.room(changes - 1));
            let backward = Iteration::is_backward(self.problem.rules.moves, sweeps);
            if backward { size.count() - index } else { index + 1 }
        } else {
            0
        };
        Cost::new(sweeps * size.count() + this_sweep, size.count()).and("Sweeps", sweeps)
    }

    fn answer(&self) -> Option<i64> {
        self.iteration.needs[Pos::START].health()
    }

    fn route(&self) -> Route {
        self.iteration.route()
    }
}
