//! Solutions in the shapes that people write, each around a formula that a test may spoil.

use super::machine::Machine;

/// The line that calculates a room, and the line that returns the answer.
pub const WRITE: u32 = 9;
pub const RETURN: u32 = 12;

/// A room's need, from the needs to its right and below it and from its value.
pub type Formula = fn(f64, f64, f64) -> f64;
pub type Shape = fn(&mut Machine, Formula) -> f64;

pub const CORRECT: Formula = |right, down, room| (right.min(down) - room).max(1.0);

pub const SHAPES: [(&str, Shape); 8] = [
    ("bordered", bordered),
    ("transposed", transposed),
    ("flat", flat),
    ("rolling row", rolling_row),
    ("rolling column", rolling_column),
    ("copied", copied),
    ("memo", memo),
    ("reversed", reversed),
];

fn backward(machine: &Machine) -> impl Iterator<Item = (i64, i64)> + use<> {
    let (rows, cols) = machine.size();
    (0..rows).rev().flat_map(move |row| (0..cols).rev().map(move |col| (row, col)))
}

/// A table with a border, whose indices are `cell(row, col)`.
fn table(it: &mut Machine, formula: Formula, cell: impl Fn(i64, i64) -> Vec<i64>) -> f64 {
    let (rows, cols) = it.size();
    it.set(5, &cell(rows, cols - 1), 1.0);
    for (row, col) in backward(it) {
        let (down, right) = (it.get(&cell(row + 1, col)), it.get(&cell(row, col + 1)));
        let need = formula(right, down, it.room(row, col));
        it.set(WRITE, &cell(row, col), need);
    }
    it.get(&cell(0, 0))
}

pub fn bordered(it: &mut Machine, formula: Formula) -> f64 {
    table(it, formula, |row, col| vec![row, col])
}

fn transposed(it: &mut Machine, formula: Formula) -> f64 {
    table(it, formula, |row, col| vec![col, row])
}

fn flat(it: &mut Machine, formula: Formula) -> f64 {
    let width = it.size().1 + 1;
    table(it, formula, |row, col| vec![row * width + col])
}

fn reversed(it: &mut Machine, formula: Formula) -> f64 {
    let (rows, cols) = it.size();
    table(it, formula, |row, col| vec![rows - row, cols - col])
}

pub fn rolling_row(it: &mut Machine, formula: Formula) -> f64 {
    table(it, formula, |_, col| vec![col])
}

fn rolling_column(it: &mut Machine, formula: Formula) -> f64 {
    let (rows, cols) = it.size();
    it.set(5, &[rows - 1], 1.0);
    for col in (0..cols).rev() {
        for row in (0..rows).rev() {
            let need = formula(it.get(&[row]), it.get(&[row + 1]), it.room(row, col));
            it.set(WRITE, &[row], need);
        }
    }
    it.get(&[0])
}

fn copied(it: &mut Machine, formula: Formula) -> f64 {
    it.copy_dungeon();
    it.set(5, &[it.size().0, it.size().1 - 1], 1.0);
    for (row, col) in backward(it) {
        let need = formula(it.get(&[row, col + 1]), it.get(&[row + 1, col]), it.get(&[row, col]));
        it.set(WRITE, &[row, col], need);
    }
    it.get(&[0, 0])
}

fn memo(it: &mut Machine, formula: Formula) -> f64 {
    it.blank = -0.5;
    recurse(it, formula, 0, 0)
}

/// A room is solved again if its cell holds `it.blank`.
pub fn recurse(it: &mut Machine, formula: Formula, row: i64, col: i64) -> f64 {
    let (rows, cols) = it.size();
    it.call(&[row, col]);
    if row == rows || col == cols {
        return it.give(4, if (row, col) == (rows, cols - 1) { 1.0 } else { f64::INFINITY });
    }
    let known = it.get(&[row, col]);
    if known.total_cmp(&it.blank).is_ne() {
        return it.give(6, known);
    }
    let (right, down) = (recurse(it, formula, row, col + 1), recurse(it, formula, row + 1, col));
    let need = formula(right, down, it.room(row, col));
    it.set(WRITE, &[row, col], need);
    it.give(10, need)
}

/// A table of deficits, which are never above `ceiling`.
pub fn deficits(it: &mut Machine, ceiling: f64) -> f64 {
    it.blank = f64::NEG_INFINITY;
    it.set(5, &[it.size().0, it.size().1 - 1], 0.0);
    for (row, col) in backward(it) {
        let best = it.get(&[row + 1, col]).max(it.get(&[row, col + 1]));
        let deficit = (best + it.room(row, col)).min(ceiling);
        it.set(WRITE, &[row, col], deficit);
    }
    1.0 - it.get(&[0, 0])
}

/// Each room keeps the (start, total) that ranks lowest, and the table holds the start.
pub fn forward(it: &mut Machine, rank: fn(&(i64, i64)) -> (i64, i64)) -> f64 {
    let (rows, cols) = it.size();
    let mut kept = vec![None; cols as usize + 1];
    kept[1] = Some((1, 0));
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let (_, _, room) = (it.get(&[row - 1, col]), it.get(&[row, col - 1]), it.room(row, col));
        let enter =
            |(start, total): (i64, i64)| (start.max(1 - total - room as i64), total + room as i64);
        let at = col as usize + 1;
        kept[at] = kept[at - 1].into_iter().chain(kept[at]).map(enter).min_by_key(rank);
        it.set(WRITE, &[row, col], kept[at].unwrap().0 as f64);
    }
    it.get(&[rows - 1, cols - 1])
}

/// A binary search up to `top`, whose table holds the most health in each room.
pub fn search(it: &mut Machine, top: f64) -> f64 {
    let (rows, cols) = it.size();
    let (mut low, mut high) = (1.0, top);
    it.blank = f64::NEG_INFINITY;
    while low < high {
        let start = f64::midpoint(low, high).floor();
        it.set(5, &[-1, 0], start);
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let health = it.get(&[row - 1, col]).max(it.get(&[row, col - 1])) + it.room(row, col);
            it.set(WRITE, &[row, col], if health < 1.0 { f64::NEG_INFINITY } else { health });
        }
        if it.get(&[rows - 1, cols - 1]) >= 1.0 { high = start } else { low = start + 1.0 }
    }
    low
}

/// Runs a solution with its events thrown away, as if it could not be recorded.
pub fn unrecorded(it: &mut Machine, code: impl Fn(&mut Machine) -> f64) -> f64 {
    let answer = code(it);
    it.events.clear();
    answer
}
