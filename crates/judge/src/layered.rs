//! What a table with three indices can hold, for the four problems that need one, and its first
//! wrong cell.
//!
//! A meaning is assumed if at least eight cells that are not 0 agree with it, and a quarter of all
//! such cells, and clearly fewer agree with any other. So a slip that spoils nearly every cell gets
//! its table, but no wrong cell.

use std::collections::BTreeMap;

use dungeon_game::grid::Pos;
use dungeon_game::problems::Input;

use crate::play::{Entry, Marks, Track};
use crate::sorting::OrderBy;

/// A layer, which counts moves or rows, and two places.
type State = [i64; 3];
/// Gives the value of another state. `None` means that no route has it.
type Lookup<'a> = &'a mut dyn FnMut(State) -> Option<f64>;

struct Meaning {
    problem: &'static str,
    /// It follows "read as".
    words: &'static str,
    formula: fn(&Input, State, Lookup) -> Option<f64>,
}

const STEPS: [[i64; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];
const JUMPS: [[i64; 2]; 8] =
    [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
const MODULUS: f64 = 1_000_000_007.0;

const MEANINGS: [Meaning; 10] = [
    Meaning {
        problem: "cherry-pickup",
        words: "the most cherries from both walkers’ cells on",
        formula: |input, state, lookup| two_walkers(input, state, 1, lookup),
    },
    Meaning {
        problem: "cherry-pickup",
        words: "the most cherries up to both walkers’ cells",
        formula: |input, state, lookup| two_walkers(input, state, -1, lookup),
    },
    Meaning {
        problem: "cherry-pickup-2",
        words: "the most cherries from both robots’ cells on",
        formula: |input, state, lookup| two_robots(input, state, 1, lookup),
    },
    Meaning {
        problem: "cherry-pickup-2",
        words: "the most cherries up to both robots’ cells",
        formula: |input, state, lookup| two_robots(input, state, -1, lookup),
    },
    Meaning {
        problem: "out-of-boundary",
        words: "the ways out from each cell, with so many moves left",
        formula: ways_out,
    },
    Meaning {
        problem: "out-of-boundary",
        words: "the ways to be in each cell after so many moves",
        formula: ways_here,
    },
    Meaning {
        problem: "knight-probability",
        words: "the chance to stay, from each cell, with so many moves left",
        formula: |input, state, lookup| knight(input, state, false, 8.0, lookup),
    },
    Meaning {
        problem: "knight-probability",
        words: "the chance to be in each cell after so many moves",
        formula: |input, state, lookup| knight(input, state, true, 8.0, lookup),
    },
    Meaning {
        problem: "knight-probability",
        words: "the walks that stay, from each cell, with so many moves left",
        formula: |input, state, lookup| knight(input, state, false, 1.0, lookup),
    },
    Meaning {
        problem: "knight-probability",
        words: "the walks to each cell in so many moves",
        formula: |input, state, lookup| knight(input, state, true, 1.0, lookup),
    },
];

fn last_layer(input: &Input, problem: &str) -> i64 {
    let rows = input.grid().map_or(0, |grid| grid.rows() as i64);
    match problem {
        "cherry-pickup" => 2 * rows - 2,
        "cherry-pickup-2" => rows - 1,
        "out-of-boundary" => input.number(2),
        _ => input.number(1),
    }
}

/// The cherries in two cells, of which one counts once. `None` for a thorn or a place outside.
fn cherries(input: &Input, cells: [[i64; 2]; 2]) -> Option<f64> {
    let grid = input.grid()?;
    let own = |[row, col]: [i64; 2]| {
        let at = Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?))
            .filter(|&at| grid.size().contains(at))?;
        grid.room(at).gain().filter(|&value| value >= 0)
    };
    Some((own(cells[0])? + if cells[0] == cells[1] { 0 } else { own(cells[1])? }) as f64)
}

/// The state is the number of moves, and the row of each walker. `way` is 1 to look ahead, and −1 to look back.
fn two_walkers(input: &Input, [moves, a, b]: State, way: i64, lookup: Lookup) -> Option<f64> {
    let own = cherries(input, [[a, moves - a], [b, moves - b]])?;
    if moves == if way > 0 { last_layer(input, "cherry-pickup") } else { 0 } {
        return Some(own);
    }
    let next =
        [[0, 0], [0, way], [way, 0], [way, way]].map(|[x, y]| lookup([moves + way, a + x, b + y]));
    Some(own + next.into_iter().flatten().reduce(f64::max)?)
}

fn two_robots(input: &Input, [row, a, b]: State, way: i64, lookup: Lookup) -> Option<f64> {
    let own = cherries(input, [[row, a], [row, b]])?;
    let size = input.grid()?.size();
    if way > 0 && row + 1 == size.rows as i64 {
        return Some(own);
    }
    if way < 0 && row == 0 {
        return (a == 0 && b + 1 == size.cols as i64).then_some(own);
    }
    let moves = (-1..=1).flat_map(|x| (-1..=1).map(move |y| [row + way, a + x, b + y]));
    Some(own + moves.filter_map(lookup).reduce(f64::max)?)
}

fn is_inside([_, row, col]: State, rows: i64, cols: i64) -> bool {
    (0..rows).contains(&row) && (0..cols).contains(&col)
}

fn ways_out(input: &Input, state @ [moves, row, col]: State, lookup: Lookup) -> Option<f64> {
    let sum = || {
        STEPS.map(|[x, y]| lookup([moves - 1, row + x, col + y]).unwrap_or(1.0)).iter().sum::<f64>()
            % MODULUS
    };
    is_inside(state, input.number(0), input.number(1)).then(|| (moves > 0).then(sum).unwrap_or(0.0))
}

fn ways_here(input: &Input, state @ [moves, row, col]: State, lookup: Lookup) -> Option<f64> {
    let sum = || {
        STEPS.map(|[x, y]| lookup([moves - 1, row + x, col + y])).into_iter().flatten().sum::<f64>()
            % MODULUS
    };
    let at_start = f64::from([row, col] == [input.number(3), input.number(4)]);
    is_inside(state, input.number(0), input.number(1))
        .then(|| (moves > 0).then(sum).unwrap_or(at_start))
}

fn knight(
    input: &Input,
    state @ [moves, row, col]: State,
    is_forward: bool,
    share: f64,
    lookup: Lookup,
) -> Option<f64> {
    let sum = || {
        JUMPS.map(|[x, y]| lookup([moves - 1, row + x, col + y])).into_iter().flatten().sum::<f64>()
            / share
    };
    let at_start = f64::from(!is_forward || [row, col] == [input.number(2), input.number(3)]);
    is_inside(state, input.number(0), input.number(0))
        .then(|| (moves > 0).then(sum).unwrap_or(at_start))
}

/// The true values of one meaning on one input.
struct Truth<'a> {
    meaning: &'a Meaning,
    input: &'a Input,
    known: BTreeMap<State, Option<f64>>,
}

impl Truth<'_> {
    fn value(&mut self, state: State) -> Option<f64> {
        if !(0..=last_layer(self.input, self.meaning.problem)).contains(&state[0]) {
            return None;
        }
        if let Some(&value) = self.known.get(&state) {
            return value;
        }
        let value = (self.meaning.formula)(self.input, state, &mut |other| self.value(other));
        self.known.insert(state, value);
        value
    }
}

/// How a learner's indices name a state.
#[derive(Clone, Copy)]
enum Indexing {
    /// The layer is at this position, and is shifted, or counted from the other end. The places may have a border.
    Layer { position: usize, shift: i64, is_reversed: bool, border: i64 },
    /// One walker's row and column, and the other's row, or else his column.
    Walker { has_row: bool, border: i64 },
}

impl Indexing {
    fn all(problem: &str) -> Vec<Self> {
        let mut all = Vec::new();
        for border in [0, 1] {
            all.extend(
                [true, false]
                    .map(|has_row| Self::Walker { has_row, border })
                    .into_iter()
                    .filter(|_| problem == "cherry-pickup"),
            );
            for (shift, is_reversed) in
                [0, 1, -1].into_iter().flat_map(|shift| [(shift, false), (shift, true)])
            {
                all.extend([0, 2].map(|position| Self::Layer {
                    position,
                    shift,
                    is_reversed,
                    border,
                }));
            }
        }
        all
    }

    fn state(self, indices: &[i64], last: i64) -> Option<State> {
        match (self, indices) {
            (Self::Layer { position, shift, is_reversed, border }, &[first, second, third]) => {
                let [layer, a, b] =
                    if position == 0 { [first, second, third] } else { [third, first, second] };
                Some([
                    shift + if is_reversed { last - layer } else { layer },
                    a - border,
                    b - border,
                ])
            }
            (Self::Walker { has_row, border }, &[row, col, other] | &[row, col, other, _]) => {
                let moves = row + col - 2 * border;
                Some([
                    moves,
                    row - border,
                    if has_row { other - border } else { moves - other + border },
                ])
            }
            _ => None,
        }
    }
}

pub(crate) fn is_close(got: Option<f64>, right: f64) -> bool {
    got.is_some_and(|got| {
        (got - right).abs() <= if right.fract() == 0.0 { 1e-9 } else { 1e-6 * right.abs() }
    })
}

/// The last write of each cell, with its index and with the cell's indices.
fn finals(track: &Track) -> Vec<(usize, &Entry, Vec<i64>)> {
    let last: BTreeMap<_, _> = track
        .writes
        .iter()
        .enumerate()
        .map(|(index, write)| (&write.cell, (index, write)))
        .collect();
    let with_indices = |(index, write): (usize, &'_ Entry)| {
        let pass = track.has_passes().then_some(Some(write.cell.pass as i64));
        Some((
            index,
            pass.into_iter()
                .chain(write.cell.keys.iter().map(crate::protocol::Key::number))
                .collect::<Option<_>>()?,
        ))
    };
    last.into_values()
        .filter_map(with_indices)
        .map(|(index, indices)| (index, &track.writes[index], indices))
        .collect()
}

/// A table needs this many cells that are right and not 0, and this share of all those that are not 0.
const FEWEST_RIGHT: usize = 8;
const LEAST_SHARE: f64 = 0.25;

pub(crate) fn has_meanings(problem: &str) -> bool {
    MEANINGS.iter().any(|meaning| meaning.problem == problem)
}

/// The marks for the last of some runs of one table, if one meaning fits them clearly better than the others.
pub(crate) fn marks(problem: &str, runs: &[(&Input, &Track)]) -> Option<Marks> {
    let written: Vec<_> = runs.iter().map(|(_, track)| finals(track)).collect();
    let mut best: Vec<(usize, usize, Marks)> = Vec::new();
    for meaning in MEANINGS.iter().filter(|meaning| meaning.problem == problem) {
        let mut truths: Vec<_> = runs
            .iter()
            .map(|(input, _)| Truth { meaning, input, known: BTreeMap::new() })
            .collect();
        let fit = |indexing: Indexing| {
            let mut marks = Marks::none(meaning.words);
            let [mut right, mut all] = [0; 2];
            for (truth, written) in truths.iter_mut().zip(&written) {
                let last = last_layer(truth.input, problem);
                let judged: Vec<_> = written
                    .iter()
                    .filter_map(|(index, write, indices)| {
                        Some((
                            *index,
                            write.content.number,
                            truth.value(indexing.state(indices, last)?)?,
                        ))
                    })
                    .collect();
                all += judged.iter().filter(|(.., value)| *value != 0.0).count();
                right += judged
                    .iter()
                    .filter(|&&(_, got, value)| value != 0.0 && is_close(got, value))
                    .count();
                marks.first_wrong = judged
                    .iter()
                    .filter(|&&(_, got, value)| !is_close(got, value))
                    .map(|(index, ..)| *index)
                    .min();
                marks.right = judged.into_iter().map(|(index, _, value)| (index, value)).collect();
            }
            (right, all, marks)
        };
        best.extend(
            Indexing::all(problem)
                .into_iter()
                .map(fit)
                .reduce(|best, next| if next.0 > best.0 { next } else { best }),
        );
    }
    best.order_by(|(right, ..)| *right);
    let (right, all, marks) = best.pop()?;
    let is_clear = best
        .last()
        .is_none_or(|(other, ..)| 3 * other <= 2 * right || right == all && *other < right);
    (right >= FEWEST_RIGHT && right as f64 >= LEAST_SHARE * all as f64 && is_clear).then_some(marks)
}
