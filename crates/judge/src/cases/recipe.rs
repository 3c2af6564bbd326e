//! Mixed values that a short text can make again, so that a runner can carry a large input.

/// The most different values in a recipe, apart from the first and the last.
const LEVELS: usize = 16;

pub(crate) fn runs(values: &[i64]) -> impl Iterator<Item = &[i64]> {
    values.chunk_by(|left, right| left == right)
}

/// Sorts all but the first and the last value into a few runs. If there are few different values,
/// each stays as common as it was, so a rare obstacle is not lost. The extremes always stay.
pub(crate) fn sort_into_levels(values: &mut [i64]) {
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
pub(crate) fn shuffle(values: &mut [i64]) {
    let mut state: u64 = 1;
    for index in 1..values.len().saturating_sub(1) {
        state = state * 48271 % 0x7fff_ffff;
        values.swap(index, 1 + state as usize % index);
    }
}
