//! Seeded walks on the slippery floor. Walk `n` has seed `n`, so only the tally is kept.

use std::rc::Rc;

use super::SlipperyRun;
use crate::problems::story::Sequel;
use crate::trace::{Chart, Expr, TraceStep, TrailKind, Value};
use crate::words::{count, num, percent};
use crate::work::Pace;

pub(crate) struct Trials {
    run: Rc<SlipperyRun>,
    /// The arrivals by the end of each walk.
    tally: Vec<usize>,
}

impl Trials {
    const COUNT: u64 = 1000;

    pub async fn new(run: Rc<SlipperyRun>, pace: &Pace) -> Self {
        let mut tally = Vec::new();
        for seed in 0..Self::COUNT {
            let trial = run.policy.trial(&run.setup.dungeon, run.health, seed);
            tally.push(tally.last().unwrap_or(&0) + usize::from(trial.arrives));
            pace.spend(20 * trial.rooms.len()).await;
        }
        Self { run, tally }
    }
}

impl Sequel for Trials {
    fn title(&self) -> String {
        format!("Walk {} times", Self::COUNT)
    }

    fn len(&self) -> usize {
        self.tally.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let run = &self.run;
        let trial = run.policy.trial(&run.setup.dungeon, run.health, index as u64);
        let (arrivals, walks) = (self.tally[index] as i64, index as i64 + 1);
        let (kind, fate) = if trial.arrives {
            (TrailKind::Current, "arrives")
        } else {
            (TrailKind::Loser, "fails")
        };
        let text = if run.chance() > 0.0 {
            format!(
                "He slips {} and {fate}. Over many walks, the share that arrive comes close to the \
                 exact chance, {}.",
                count(trial.slips, "time"),
                percent(run.chance())
            )
        } else {
            format!("No walk can arrive from a starting health of {}.", num(run.health))
        };
        let share = Box::new([Expr::named("arrived", arrivals), Expr::named("walks", walks)]);
        TraceStep::note(format!("Walk {walks}"), text)
            .with_equation("", Expr::Share(share), Value::Chance(arrivals as f64 / walks as f64))
            .with_trail(kind, trial.rooms)
    }

    fn chart(&self, done: usize) -> Option<(&'static str, Chart<'_>)> {
        let chart = Chart::Tally(&self.tally[..done], self.tally.len(), self.run.chance());
        Some(("Share of the walks that arrive", chart))
    }
}
