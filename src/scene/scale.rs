//! The ranges of a board's values, for its colours.

use crate::grid::{Dungeon, Pos};
use crate::trace::{Table, Value};

/// The ranges that colours are spread over. They stay the same from step to step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    largest_value: f64,
    pub(super) lowest: Value,
    pub(super) highest: Value,
}

impl Scale {
    /// Estimates the ranges from some rooms spread over the grid, after `done` steps.
    pub fn measure(rooms: &Dungeon, table: &dyn Table, done: usize) -> Self {
        let (mut largest, mut range, mut best_chance) = (1, None::<(i64, i64)>, None::<f64>);
        let mut has_truths = false;
        for row in spread(0..rooms.rows(), 48) {
            for at in spread(0..rooms.cols(), 48).map(|col| Pos::new(row, col)).chain([Pos::START])
            {
                largest = largest.max(rooms.room(at).gain().map_or(0, i64::abs));
                match table.value(at, done) {
                    Some(Value::Number(it)) => {
                        range =
                            Some(range.map_or((it, it), |(low, high)| (low.min(it), high.max(it))));
                    }
                    Some(Value::Chance(chance)) => {
                        best_chance = Some(best_chance.unwrap_or(0.0).max(chance));
                    }
                    Some(Value::Bool(_)) => has_truths = true,
                    _ => (),
                }
            }
        }
        let (low, high) = range.unwrap_or((1, 1));
        // A high chance is good, so it takes the cool end.
        let (lowest, highest) = match best_chance {
            Some(best) => (Value::Chance(if best > 0.0 { best } else { 1.0 }), Value::Chance(0.0)),
            None if has_truths => (Value::Bool(true), Value::Bool(false)),
            None => (Value::Number(low), Value::Number(high.max(low + 1))),
        };
        Self { largest_value: largest as f64, lowest, highest }
    }

    /// How large a room's value is among the others, from 0 to 1.
    pub(super) fn depth(&self, value: i64) -> f64 {
        (value.abs() as f64 / self.largest_value).min(1.0).sqrt()
    }

    /// Where a value lies on the ramp, from 0 to 1.
    pub(super) fn place(&self, value: Value) -> Option<f64> {
        match (value, self.lowest, self.highest) {
            (Value::Number(it), Value::Number(low), Value::Number(high)) => {
                // Most values are near the low end, so that is given more of the ramp.
                Some(((it - low).max(0) as f64 / (high - low) as f64).sqrt())
            }
            (Value::Chance(chance), Value::Chance(best), _) => Some(1.0 - chance / best),
            (Value::Bool(is_true), ..) => Some(if is_true { 0.0 } else { 1.0 }),
            _ => None,
        }
    }
}

/// At most `most` evenly spread members of a range.
pub(super) fn spread(
    range: std::ops::Range<usize>,
    most: usize,
) -> impl Iterator<Item = usize> + Clone {
    let (len, taken) = (range.len(), range.len().min(most.max(1)));
    (0..taken).map(move |index| range.start + (2 * index + 1) * len / (2 * taken))
}
