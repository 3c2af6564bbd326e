//! Inputs as text, for a runner's source file. `docs/formats.md` describes it.

use crate::Input;
use crate::cases::recipe::{SEED, runs, shuffle, sort_into_levels};
use crate::cases::{Values, values_of, with_values};
use crate::subject::Subject;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// An argument with more runs of equal values than this is too long to be written as it is.
pub(super) const MOST_WRITTEN: usize = 64;
/// So many runs are still written as they are if they are long, since they then make a pattern.
const MOST_RUNS_IN_PATTERN: usize = 250;
const MOST_RUNS_IN_STEPS: usize = 8;
const NOT_SHUFFLED: u64 = 0;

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
                text += &pack_runs(&argument.all, SEED, 0);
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
        pack_runs(values, NOT_SHUFFLED, 0)
    } else if let Some((steps, sums)) = as_sums(values) {
        pack_runs(&steps, NOT_SHUFFLED, sums)
    } else {
        let listed: String = values.iter().copied().map(pack_whole).collect();
        pack_count(0) + &listed
    };
    pack_shape(argument) + &packed
}

/// For a list that rises or falls evenly: a few runs, and how often to add them up to get the list.
fn as_sums(values: &[i64]) -> Option<(Vec<i64>, u64)> {
    let mut steps = values.to_vec();
    for sums in 1..=2 {
        for index in (1..steps.len()).rev() {
            steps[index] -= steps[index - 1];
        }
        let fits = steps.iter().all(|&step| i32::try_from(step).is_ok());
        if fits && runs(&steps).count() <= MOST_RUNS_IN_STEPS.min(values.len() / 3) {
            return Some((steps, sums));
        }
    }
    None
}

fn pack_runs(values: &[i64], seed: u64, sums: u64) -> String {
    let mut text = pack_count(runs(values).count() as u64);
    for run in runs(values) {
        text += &pack_whole(run[0]);
        text += &pack_count(run.len() as u64);
    }
    text + &pack_count(seed) + &pack_count(sums)
}
