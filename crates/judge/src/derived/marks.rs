//! The right value for each cell of a learner's table, where that table is not a number in each
//! room of the input: it has an index for an amount or a text, or it holds true and false.

use std::collections::BTreeMap;

use dungeon_game::grid::Pos;
use dungeon_game::problems::tables::Tables;
use dungeon_game::problems::{Input, Problem, Puzzle, TableMeaning};
use dungeon_game::trace::Value;
use dungeon_game::work::finish;

use crate::play::{Marks, Track};
use crate::protocol::Key;

/// A meaning is assumed only if this many cells that are not 0 or false agree with it, and this
/// share of all such cells. True agrees with anything half of the time, so it takes more.
const FEWEST_RIGHT: usize = 6;
const LEAST_SHARE: f64 = 0.4;
const LEAST_SHARE_OF_TRUTHS: f64 = 0.7;

pub(crate) fn is_used_for(problem: &Problem) -> bool {
    let is_on_rooms = problem.floor.is_editable() && !problem.answer.is_bool();
    !is_on_rooms && !problem.study().meanings.is_empty()
}

/// How a learner's indices name a cell.
#[derive(Clone, Copy)]
struct Indexing {
    is_transposed: bool,
    /// What is added to the row and to the column, for a table with no border or with a wider one.
    shift: [i64; 2],
}

impl Indexing {
    fn all() -> impl Iterator<Item = Self> {
        let shifts = [[0, 0], [1, 1], [1, 0], [-1, -1]];
        shifts
            .into_iter()
            .flat_map(|shift| [false, true].map(|is_transposed| Self { is_transposed, shift }))
    }

    fn place(self, [first, second]: [i64; 2]) -> Option<Pos> {
        let [row, col] = if self.is_transposed { [second, first] } else { [first, second] };
        Some(Pos::new(
            (row + self.shift[0]).try_into().ok()?,
            (col + self.shift[1]).try_into().ok()?,
        ))
    }
}

/// The last write of each cell, by the cell's two indices. A rolling row has a row for each pass,
/// unless the true table has one row too.
fn finals(track: &Track, is_one_row: bool) -> BTreeMap<[i64; 2], usize> {
    let indices = |pass: usize, keys: &[Key]| match keys {
        [col] if is_one_row => Some([0, col.number()?]),
        [col] => Some([pass as i64, col.number()?]),
        [row, col] if !is_one_row && !track.has_passes() => Some([row.number()?, col.number()?]),
        _ => None,
    };
    let writes = track.writes.iter().enumerate();
    writes
        .filter_map(|(index, write)| Some((indices(write.cell.pass, &write.cell.keys)?, index)))
        .collect()
}

/// How one meaning and one indexing do on all the runs. The marks are for the last run.
struct Fit {
    right: usize,
    telling: usize,
    marks: Marks,
}

fn fit(
    problem: &Problem,
    meaning: &TableMeaning,
    indexing: Indexing,
    runs: &[(Tables, &Track)],
) -> Fit {
    let mut fit = Fit { right: 0, telling: 0, marks: Marks::none(meaning.words) };
    for (tables, track) in runs {
        fit.marks = Marks::none(meaning.words);
        for (indices, index) in finals(track, problem.is_one_row()) {
            // Each learner has a marker of their own for infinity.
            let truth = indexing.place(indices).and_then(|at| tables.get(at.into()));
            let Some(truth) = truth.filter(|&truth| truth != Value::Infinite).and_then(Value::real)
            else {
                continue;
            };
            let got = track.writes[index].content.as_number();
            let is_right = crate::protocol::same(got, Some(truth));
            if truth != 0.0 || !is_right {
                fit.telling += 1;
                fit.right += usize::from(is_right);
            }
            fit.marks.right.insert(index, truth);
            if !is_right {
                fit.marks.first_wrong =
                    Some(fit.marks.first_wrong.map_or(index, |first| first.min(index)));
            }
        }
    }
    fit
}

/// The marks for the last of some runs of one table, if one reading fits clearly better than any
/// that would mark it differently.
pub(crate) fn marks(problem: &'static Problem, runs: &[(&Input, &Track)]) -> Option<Marks> {
    let mut fits = Vec::new();
    for meaning in problem.study().meanings {
        let mut filled = Vec::new();
        for &(input, track) in runs {
            let puzzle = Puzzle::new(problem, input.clone()).ok()?;
            filled.push((
                finish(async |pace| Tables::fill(&puzzle, meaning.recurrence, pace).await),
                track,
            ));
        }
        fits.extend(Indexing::all().map(|indexing| fit(problem, meaning, indexing, &filled)));
    }
    let best = fits.remove((0..fits.len()).rev().max_by_key(|&index| fits[index].right)?);
    let is_rival = |other: &Fit| {
        let is_near = 5 * other.right > 4 * best.right
            && other.telling - other.right <= 2 * (best.telling - best.right);
        is_near && other.marks.first_wrong != best.marks.first_wrong
    };
    let least = if problem.answer.is_bool() { LEAST_SHARE_OF_TRUTHS } else { LEAST_SHARE };
    let is_clear = best.right >= FEWEST_RIGHT
        && best.right as f64 >= least * best.telling as f64
        && !fits.iter().any(is_rival);
    is_clear.then_some(Marks { holds_truths: problem.answer.is_bool(), ..best.marks })
}
