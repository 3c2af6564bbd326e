//! Finds a grid on which a solver is wrong, and shrinks it.

use std::rc::Rc;

use super::cases::cases;
use crate::grid::{Axis, Room};
use crate::problems::dungeon::algorithms::{Algorithm, AlgorithmKind};
use crate::problems::dungeon::solve::least_health;
use crate::problems::dungeon::{Dungeon, Rules};
use crate::trace::Setup;
use crate::work::{Pace, Pending};

/// The most rooms that shrinking may put to the solver, over all its tries.
const SHRINK_BUDGET: usize = 3_000_000;

/// Anything that answers a dungeon, perhaps after a wait: an algorithm, or a learner's function.
pub(crate) trait Solver {
    /// The rules by which it is judged.
    fn rules(&self) -> Rules;

    fn answer<'a>(&'a self, dungeon: &'a Dungeon, pace: &'a Pace) -> Pending<'a, Option<i64>>;
}

impl Solver for Algorithm {
    fn rules(&self) -> Rules {
        self.home_rules()
    }

    fn answer<'a>(&'a self, dungeon: &'a Dungeon, pace: &'a Pace) -> Pending<'a, Option<i64>> {
        let problem = Setup { dungeon: Rc::new(dungeon.clone()), rules: self.rules() };
        Box::pin(async move { (self.run)(problem, pace).await.ok()?.answer() })
    }
}

/// A grid, with the right answer and a solver's.
pub(crate) struct Judged {
    pub dungeon: Dungeon,
    pub expected: Option<i64>,
    pub got: Option<i64>,
}

impl Judged {
    pub async fn new(solver: &dyn Solver, dungeon: Dungeon, pace: &Pace) -> Self {
        let expected = least_health(&dungeon, solver.rules(), pace).await.ok().flatten();
        let got = solver.answer(&dungeon, pace).await;
        // Setting up a run costs as much as some rooms do.
        pace.spend(200).await;
        Self { dungeon, expected, got }
    }

    pub fn fails(&self) -> bool {
        self.got != self.expected
    }
}

/// The first case that the solver fails, shrunk; or else how many cases it passed.
pub(super) async fn refute(solver: &dyn Solver, pace: &Pace) -> Result<usize, Judged> {
    let mut passed = 0;
    for dungeon in cases() {
        let judged = Judged::new(solver, dungeon, pace).await;
        if judged.fails() {
            return Err(shrink(solver, judged, pace).await);
        }
        passed += 1;
    }
    Ok(passed)
}

/// A small grid that defeats a mistake; `None` for any other kind of algorithm.
pub(crate) async fn counterexample(algorithm: &Algorithm, pace: &Pace) -> Option<Judged> {
    match algorithm.kind {
        AlgorithmKind::Mistake => refute(algorithm, pace).await.err(),
        _ => None,
    }
}

/// Takes any simpler grid that still fails, until none does.
async fn shrink(solver: &dyn Solver, mut failure: Judged, pace: &Pace) -> Judged {
    let mut spent = 0;
    'simpler: loop {
        let current = failure.dungeon.clone();
        for candidate in smaller(&current).chain(milder(&current)) {
            spent += 200 + candidate.size().count();
            if spent > SHRINK_BUDGET {
                return failure;
            }
            let judged = Judged::new(solver, candidate, pace).await;
            if judged.fails() {
                failure = judged;
                continue 'simpler;
            }
        }
        return failure;
    }
}

/// The grid without some rows or columns: half of them, then a quarter, and so on down to one.
fn smaller(dungeon: &Dungeon) -> impl Iterator<Item = Dungeon> {
    [Axis::Row, Axis::Column].into_iter().flat_map(move |axis| {
        let lines = axis.len(dungeon.size());
        let spans = std::iter::successors(Some(lines / 2), |span| Some(span / 2));
        spans.take_while(|&span| span > 0).flat_map(move |span| {
            (0..lines).step_by(span).map(move |first| dungeon.without(axis, first..first + span))
        })
    })
}

/// The grid with one value nearer to 0: by all of it, then half of it, and so on down to 1.
fn milder(dungeon: &Dungeon) -> impl Iterator<Item = Dungeon> {
    dungeon.size().positions().flat_map(move |at| {
        let value = dungeon.room(at).gain().unwrap_or(0);
        let cuts = std::iter::successors(Some(value), |cut| Some(cut / 2));
        cuts.take_while(|&cut| cut != 0).map(move |cut| {
            let mut milder = dungeon.clone();
            milder.set(at, Room::clamped(value - cut));
            milder
        })
    })
}
