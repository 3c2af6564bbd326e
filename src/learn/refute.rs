//! Finds a grid on which an algorithm is wrong, and shrinks it.

use std::rc::Rc;

use super::cases::small_cases;
use super::shrink::{Candidates, Tried, shrink};
use crate::grid::{Axis, Dungeon, Format, Room, write};
use crate::problems::dungeon::Setup;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::least_health;
use crate::problems::story::AlgorithmKind;
use crate::words::num_or_infinity;
use crate::work::Pace;

/// The most rooms that shrinking may put to the algorithm, over all its tries.
const SHRINK_BUDGET: usize = 20_000_000;

/// A grid, with the right answer and an algorithm's.
pub struct Judged {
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
    for dungeon in small_cases() {
        let judged = Judged::new(algorithm, dungeon, pace).await;
        if judged.fails() {
            return Some(shrink_failure(judged, algorithm, pace).await);
        }
    }
    None
}

/// Something that answers a dungeon, and may be wrong.
#[expect(async_fn_in_trait, reason = "the work stays on one thread")]
pub trait Contender {
    async fn judge(&self, dungeon: Dungeon, pace: &Pace) -> Judged;
}

impl Contender for Algorithm {
    async fn judge(&self, dungeon: Dungeon, pace: &Pace) -> Judged {
        Judged::new(self, dungeon, pace).await
    }
}

async fn shrink_failure(mut failure: Judged, mistake: &impl Contender, pace: &Pace) -> Judged {
    let start = failure.dungeon.clone();
    let try_batch = async |batch: &[Dungeon]| {
        for (index, dungeon) in batch.iter().enumerate() {
            let judged = mistake.judge(dungeon.clone(), pace).await;
            if judged.fails() {
                failure = judged;
                return Tried::Fails(index);
            }
        }
        Tried::AllPass
    };
    shrink(start, simpler, SHRINK_BUDGET, try_batch).await;
    failure
}

/// A smaller grid on which a mistake still fails, if there is one, and a sentence about that.
pub async fn shrink_for(
    mistake: &impl Contender,
    dungeon: &Dungeon,
    pace: &Pace,
) -> (Option<Dungeon>, String) {
    let judged = mistake.judge(dungeon.clone(), pace).await;
    if !judged.fails() {
        return (None, "This mistake gives the correct answer on this grid.".to_owned());
    }
    let failure = shrink_failure(judged, mistake, pace).await;
    let small = failure.dungeon;
    if small == *dungeon {
        return (None, "No smaller grid was found on which this mistake still fails.".to_owned());
    }
    let name = if small.size().count() <= 25 {
        write(&small, Format::Array)
    } else {
        format!("this {} grid", small.size())
    };
    let got = num_or_infinity(failure.got);
    let expected = num_or_infinity(failure.expected);
    let report =
        format!("The mistake still fails on {name}. It gives {got}, and the answer is {expected}.");
    (Some(small), report)
}

/// The grids that are a little simpler than this one, the greatest change first.
pub fn simpler(dungeon: &Dungeon) -> Candidates<'_, Dungeon> {
    Box::new(smaller(dungeon).chain(milder(dungeon)))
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
