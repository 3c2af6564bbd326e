//! A time within a step. A frame depends on nothing else that changes, so a seek is exact, an
//! export gets the same frames as the page, and a test can ask for any moment.

/// The least milliseconds in which the eye can follow the whole motion, and its short form.
const WHOLE_MOTION: f64 = 750.0;
const BRIEF_MOTION: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    /// From 0 to 1.
    pub time: f64,
    /// Whether only the main movement is shown.
    pub is_brief: bool,
}

impl Moment {
    /// The step has settled.
    pub const REST: Self = Self { time: 1.0, is_brief: false };

    /// A time within a motion that lasts this many milliseconds. A quicker one has less detail.
    pub fn new(time: f64, milliseconds: f64) -> Self {
        if time >= 1.0 || milliseconds < BRIEF_MOTION {
            return Self::REST;
        }
        Self { time, is_brief: milliseconds < WHOLE_MOTION }
    }
}

/// Unlike `f64::clamp`, this cannot panic, so it keeps the float formatter out of the download.
pub(super) fn within(value: f64, low: f64, high: f64) -> f64 {
    value.max(low).min(high)
}

/// How much of the stretch between `from` and `to` has passed at `time`, from 0 to 1.
pub(super) fn part(time: f64, from: f64, to: f64) -> f64 {
    within((time - from) / (to - from), 0.0, 1.0)
}

/// Starts and ends slowly.
pub(super) fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// Goes a little past 1, and comes back to it.
pub(super) fn sprung(share: f64) -> f64 {
    let left = 1.0 - share;
    1.0 - left * left * (3.6 * left - 2.6)
}

/// Rises from 0 to 1, and falls to 0 again.
pub(super) fn bump(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}
