//! Right answers. A large one takes too long for one turn of the page, so it is worked out in
//! slices beforehand, and kept.

use std::cell::RefCell;
use std::collections::VecDeque;

use dungeon_game::problems::Puzzle;
use dungeon_game::trace::Value;
use dungeon_game::work::Pace;

use crate::Input;
use crate::subject::Subject;

/// An answer that takes fewer cells than this is quick enough to be worked out each time.
const FEWEST_CELLS_KEPT: usize = 2000;
const MOST_KEPT: usize = 200;

thread_local! {
    static KEPT: RefCell<VecDeque<(Puzzle, f64)>> = const { RefCell::new(VecDeque::new()) };
}

fn kept(puzzle: &Puzzle) -> Option<f64> {
    KEPT.with_borrow(|kept| {
        kept.iter().find(|(other, _)| other == puzzle).map(|&(_, answer)| answer)
    })
}

fn as_number(answer: Value) -> f64 {
    if answer == Value::Infinite { f64::INFINITY } else { answer.real().unwrap_or(0.0) }
}

pub(crate) fn answer(puzzle: &Puzzle) -> f64 {
    kept(puzzle).unwrap_or_else(|| as_number(puzzle.answer()))
}

/// After this, [`answer`] is quick.
pub(crate) async fn prepare_answer(subject: &dyn Subject, input: &Input, pace: &Pace) {
    let Some(puzzle) = subject.puzzle(input) else { return };
    let cells = puzzle.count_cells();
    pace.spend(40 * cells.min(FEWEST_CELLS_KEPT)).await;
    if cells < FEWEST_CELLS_KEPT || kept(&puzzle).is_some() {
        return;
    }
    let answer = as_number(puzzle.solve(pace).await);
    KEPT.with_borrow_mut(|kept| {
        kept.truncate(MOST_KEPT - 1);
        kept.push_front((puzzle, answer));
    });
}
