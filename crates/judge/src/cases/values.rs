//! Every kind of argument as rows of whole numbers, which is all that a runner reads.

use std::ops::RangeInclusive;

use dungeon_game::grid::Dungeon;
use dungeon_game::problems::Argument;

use crate::Input;
use crate::subject::Subject;

/// One argument.
pub(crate) struct Values {
    pub rows: usize,
    /// The length of the first row.
    pub width: usize,
    /// How much longer each row is than the one before: 1 in a triangle, and 0 otherwise.
    pub growth: usize,
    /// In reading order.
    pub all: Vec<i64>,
}

impl Values {
    fn of(argument: &Argument) -> Self {
        match argument {
            Argument::Number(number) => Self::of_row(vec![*number]),
            Argument::List(values) => Self::of_row(values.clone()),
            Argument::Grid(grid) => Self::of_grid(grid),
            Argument::Text(text) => Self::of_row(text.bytes().map(i64::from).collect()),
        }
    }

    fn of_row(all: Vec<i64>) -> Self {
        Self { rows: 1, width: all.len(), growth: 0, all }
    }

    fn of_grid(grid: &Dungeon) -> Self {
        let rooms = grid.rooms().rows().flatten();
        let all: Vec<i64> = rooms.filter_map(|room| room.value()).map(i64::from).collect();
        if all.len() == grid.size().count() {
            Self { rows: grid.rows(), width: grid.cols(), growth: 0, all }
        } else {
            Self { rows: grid.rows(), width: 1, growth: 1, all }
        }
    }

    /// These values, as an argument of the same kind and shape as another.
    fn shaped_like(&self, other: &Argument) -> Argument {
        let mut values = self.all.iter().copied();
        match other {
            Argument::Number(_) => Argument::Number(self.all[0]),
            Argument::List(_) => Argument::List(self.all.clone()),
            Argument::Grid(grid) => {
                let next = |at| grid.room(at).value().and_then(|_| values.next());
                Dungeon::build(grid.size(), next).into()
            }
            Argument::Text(_) => {
                Argument::Text(values.map(|byte| char::from(byte as u8)).collect())
            }
        }
    }
}

/// The values that do not block the way.
pub(crate) fn open_values(values: &RangeInclusive<i64>, blocker: Option<i64>) -> (i64, i64) {
    let low = *values.start();
    let high = *values.end();
    (low + i64::from(blocker == Some(low)), high - i64::from(blocker == Some(high)))
}

pub(crate) fn values_of(input: &Input) -> Vec<Values> {
    input.arguments.iter().map(Values::of).collect()
}

pub(crate) fn count_values(input: &Input) -> usize {
    values_of(input).iter().map(|argument| argument.all.len()).sum()
}

/// The input with other values. `None` if LeetCode would not give them.
pub(crate) fn with_values(
    subject: &dyn Subject,
    input: &Input,
    values: &[Values],
) -> Option<Input> {
    let pairs = values.iter().zip(&input.arguments);
    let changed = Input { arguments: pairs.map(|(new, old)| new.shaped_like(old)).collect() };
    subject.allows(&changed).then_some(changed)
}
