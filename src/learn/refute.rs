//! Finds a grid on which an algorithm is wrong, and shrinks it.

use std::rc::Rc;

use super::cases::cases;
use crate::grid::{Axis, Room};
use crate::problems::dungeon::Dungeon;
use crate::problems::dungeon::Setup;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::least_health;
use crate::problems::story::AlgorithmKind;
use crate::work::Pace;

/// The most rooms that shrinking may put to the algorithm, over all its tries.
const SHRINK_BUDGET: usize = 3_000_000;

/// A grid, with the right answer and an algorithm's.
pub(crate) struct Judged {
    pub dungeon: Dungeon,
    pub expected: Option<i64>,
    pub got: Option<i64>,
}

impl Judged {
    pub async fn new(algorithm: &Algorithm, dungeon: Dungeon, pace: &Pace) -> Self {
        let rules = algorithm.home_rules();
        let expected = least_health(&dungeon, rules, pace).await.ok().flatten();
        let setup = Setup { dungeon: Rc::new(dungeon.clone()), rules };
        let got = (algorithm.run)(setup, pace).await.ok().and_then(|run| run.answer());
        // Setting up a run costs as much as some rooms do.
        pace.spend(200).await;
        Self { dungeon, expected, got }
    }

    pub fn fails(&self) -> bool {
        self.got != self.expected
    }
}

/// A small grid that defeats a mistake; `None` for any other kind of algorithm.
pub(crate) async fn counterexample(algorithm: &Algorithm, pace: &Pace) -> Option<Judged> {
    if algorithm.kind != AlgorithmKind::Mistake {
        return None;
    }
    for dungeon in cases() {
        let judged = Judged::new(algorithm, dungeon, pace).await;
        if judged.fails() {
            return Some(shrink(algorithm, judged, pace).await);
        }
    }
    None
}

/// Takes any simpler grid that still fails, until none does.
async fn shrink(algorithm: &Algorithm, mut failure: Judged, pace: &Pace) -> Judged {
    let mut spent = 0;
    'simpler: loop {
        let current = failure.dungeon.clone();
        for candidate in simpler(&current) {
            spent += 200 + candidate.size().count();
            if spent > SHRINK_BUDGET {
                return failure;
            }
            let judged = Judged::new(algorithm, candidate, pace).await;
            if judged.fails() {
                failure = judged;
                continue 'simpler;
            }
        }
        return failure;
    }
}

/// The grids that are a little simpler than this one, the greatest change first.
pub(super) fn simpler(dungeon: &Dungeon) -> impl Iterator<Item = Dungeon> {
    smaller(dungeon).chain(milder(dungeon))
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
