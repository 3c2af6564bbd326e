//! Inputs as text, for a runner's source file.
//!
//! Packed text uses the 64 digits of Base64.
//!
//! - A **count** has five bits in each digit, the lowest first. A digit of 32 or more means that
//!   another follows.
//! - A **list** is a count and then its items. A **text** is a list of UTF-8 bytes, as counts.
//!
//! The runner's file holds a list of cases, then the answer of each as a whole, then three more
//! lists of inputs: the probes, the examples and the samples. A chance is multiplied by 10⁹ and
//! rounded.
//!
//! - A **whole** is a count: 2n for n ≥ 0, and −2n − 1 for n < 0.
//! - An **input** is its arguments, one after another. Each is rows of wholes: a list is one row, a
//!   text is one row of UTF-8 bytes, and a number is one row with one value.
//! - An **argument** is four counts: its rows, the length of the first row, how much longer each
//!   next row is, and its runs. With no runs, its values follow. Otherwise a recipe follows: each
//!   run as a whole and its length as a count, then a treatment.
//! - A **treatment** is a count. With 0, the values stay. With 2 they become their running sums,
//!   and with 3 that is done twice. With 1 they are shuffled: a seed starts at 1, and for each
//!   index i but the first and the last it becomes (seed × 48271) mod (2³¹ − 1), and the values at
//!   i and at 1 + (seed mod i) are swapped.
//!
//! A Java runner also holds the code's lines, a list of texts, and a list of edits. An **edit** is
//! a list of parts. A part is four counts: a line from 0, the UTF-16 units that are kept at its
//! start and at its end, and the text to put between them.

use crate::Input;
use crate::cases::recipe::{runs, shuffle, sort_into_levels};
use crate::cases::{Values, values_of, with_values};
use crate::subject::Subject;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// An argument with more runs of equal values than this is too long to be written as it is.
pub(super) const MOST_WRITTEN: usize = 64;
/// So many runs are still written as they are if they are long, since they then make a pattern.
const MOST_RUNS_IN_PATTERN: usize = 250;
const MOST_RUNS_IN_STEPS: usize = 8;
const SHORTEST_AS_SUMS: usize = 30;

/// What a runner does with the runs of a recipe.
#[derive(Clone, Copy)]
enum Treatment {
    None,
    Shuffle,
    AddUp,
    AddUpTwice,
}

/// Five bits in each digit, the lowest first.
pub(crate) fn pack_count(mut count: u64) -> String {
    let mut text = String::new();
    while count >= 32 {
        text.push(DIGITS[32 + (count % 32) as usize].into());
        count /= 32;
    }
    text.push(DIGITS[count as usize].into());
    text
}

pub(super) fn pack_whole(number: i64) -> String {
    pack_count(2 * number.unsigned_abs() - u64::from(number < 0))
}

/// An input, and the text from which a runner makes exactly that input.
#[derive(Clone)]
pub(super) struct Packed {
    pub input: Input,
    pub text: String,
}

impl Packed {
    pub fn exact(input: Input) -> Self {
        let text = values_of(&input).iter().map(pack_exactly).collect();
        Self { input, text }
    }

    /// The input itself if its text is short. Otherwise one like it, which a short recipe makes.
    pub fn similar(subject: &dyn Subject, input: Input) -> Self {
        let mut arguments = values_of(&input);
        let mut text = String::new();
        let mut is_changed = false;
        for argument in &mut arguments {
            let count = runs(&argument.all).count();
            let is_pattern = count <= MOST_RUNS_IN_PATTERN && 3 * count < argument.all.len();
            if count <= MOST_WRITTEN || is_pattern || as_sums(&argument.all).is_some() {
                text += &pack_exactly(argument);
            } else {
                sort_into_levels(&mut argument.all);
                text += &pack_shape(argument);
                text += &pack_runs(&argument.all, Treatment::Shuffle);
                shuffle(&mut argument.all);
                is_changed = true;
            }
        }
        if !is_changed {
            return Self { input, text };
        }
        // A shuffle can break a rule of the problem, such as "the values rise".
        match with_values(subject, &input, &arguments) {
            Some(input) => Self { input, text },
            None => Self::exact(input),
        }
    }
}

fn pack_shape(argument: &Values) -> String {
    [argument.rows, argument.width, argument.growth].map(|count| pack_count(count as u64)).concat()
}

fn pack_exactly(argument: &Values) -> String {
    let values = &argument.all;
    let packed = if 3 * runs(values).count() < values.len() {
        pack_runs(values, Treatment::None)
    } else if let Some((steps, treatment)) = as_sums(values) {
        pack_runs(&steps, treatment)
    } else {
        let listed: String = values.iter().copied().map(pack_whole).collect();
        pack_count(0) + &listed
    };
    pack_shape(argument) + &packed
}

/// For a list that rises or falls evenly: a few runs, and how often to add them up to get the list.
fn as_sums(values: &[i64]) -> Option<(Vec<i64>, Treatment)> {
    let mut steps = values.to_vec();
    for treatment in [Treatment::AddUp, Treatment::AddUpTwice] {
        for index in (1..steps.len()).rev() {
            steps[index] -= steps[index - 1];
        }
        let fits = steps.iter().all(|&step| i32::try_from(step).is_ok());
        if fits && values.len() >= SHORTEST_AS_SUMS && runs(&steps).count() <= MOST_RUNS_IN_STEPS {
            return Some((steps, treatment));
        }
    }
    None
}

fn pack_runs(values: &[i64], treatment: Treatment) -> String {
    let mut text = pack_count(runs(values).count() as u64);
    for run in runs(values) {
        text += &pack_whole(run[0]);
        text += &pack_count(run.len() as u64);
    }
    text + &pack_count(treatment as u64)
}
