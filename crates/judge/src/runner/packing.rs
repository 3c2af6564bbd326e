//! Inputs as text, for a runner's source file. `docs/formats.md` describes it.

use super::values::{Values, values_of, with_values};
use crate::Input;
use crate::subject::Subject;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// An argument with more runs of equal values than this is too long to be written as it is.
pub(super) const MOST_WRITTEN: usize = 64;
/// The most different values in a recipe, apart from the first and the last.
const LEVELS: usize = 16;
const NOT_SHUFFLED: u64 = 0;
const SEED: u64 = 1;

/// Five bits in each digit, the lowest first.
pub(super) fn pack_count(mut count: u64) -> String {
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
            if runs(&argument.all).count() <= MOST_WRITTEN {
                text += &pack_exactly(argument);
            } else {
                sort_into_levels(&mut argument.all);
                text += &pack_shape(argument);
                text += &pack_runs(&argument.all, SEED);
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

fn runs(values: &[i64]) -> impl Iterator<Item = &[i64]> {
    values.chunk_by(|left, right| left == right)
}

fn pack_shape(argument: &Values) -> String {
    [argument.rows, argument.width, argument.growth].map(|count| pack_count(count as u64)).concat()
}

fn pack_exactly(argument: &Values) -> String {
    let values = &argument.all;
    let packed = if 3 * runs(values).count() < values.len() {
        pack_runs(values, NOT_SHUFFLED)
    } else {
        let listed: String = values.iter().copied().map(pack_whole).collect();
        pack_count(0) + &listed
    };
    pack_shape(argument) + &packed
}

fn pack_runs(values: &[i64], seed: u64) -> String {
    let mut text = pack_count(runs(values).count() as u64);
    for run in runs(values) {
        text += &pack_whole(run[0]);
        text += &pack_count(run.len() as u64);
    }
    text + &pack_count(seed)
}

/// Sorts all but the first and the last value into a few runs. If there are few different values,
/// each stays as common as it was, so a rare obstacle is not lost. The extremes always stay.
fn sort_into_levels(values: &mut [i64]) {
    let [_, inner @ .., _] = values else { return };
    inner.sort_unstable();
    if runs(inner).count() <= LEVELS {
        return;
    }
    let count = inner.len();
    let levels: [i64; LEVELS] =
        std::array::from_fn(|level| inner[level * (count - 1) / (LEVELS - 1)]);
    for (index, value) in inner.iter_mut().enumerate() {
        *value = levels[index * LEVELS / count];
    }
}

/// Mixes all but the first and the last value, as the runners do.
fn shuffle(values: &mut [i64]) {
    let mut state = SEED;
    for index in 1..values.len() - 1 {
        state = state * 48271 % 0x7fff_ffff;
        values.swap(index, 1 + state as usize % index);
    }
}
