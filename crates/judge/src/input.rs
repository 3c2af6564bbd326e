//! The arguments of one call of a learner's function.

use dungeon_game::grid::Dungeon;
use dungeon_game::learn::shrink::Weighed;

/// Every problem takes either one grid or some whole numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A wall is a cell that does not exist, as beside a triangle.
    Grid(Dungeon),
    Numbers(Vec<i64>),
}

impl Input {
    pub fn grid(&self) -> Option<&Dungeon> {
        match self {
            Self::Grid(rooms) => Some(rooms),
            Self::Numbers(_) => None,
        }
    }

    /// How large it is: the number of rooms, or the sum of the numbers.
    pub fn weight(&self) -> usize {
        match self {
            Self::Grid(rooms) => rooms.size().count(),
            Self::Numbers(numbers) => numbers.iter().map(|it| it.unsigned_abs() as usize).sum(),
        }
    }

    pub fn rows(&self) -> Option<Vec<Vec<i32>>> {
        let rows = self.grid()?.to_rows().into_iter();
        Some(rows.map(|row| row.into_iter().flatten().collect()).collect())
    }

    /// The list of arguments, as JSON.
    pub fn json(&self) -> String {
        fn list(items: impl Iterator<Item = String>) -> String {
            format!("[{}]", items.collect::<Vec<_>>().join(","))
        }
        match self {
            Self::Grid(rooms) => {
                let row = |row: &[dungeon_game::grid::Room]| {
                    list(row.iter().filter_map(|room| room.value()).map(|it| it.to_string()))
                };
                format!("[{}]", list(rooms.rooms().rows().map(row)))
            }
            Self::Numbers(numbers) => list(numbers.iter().map(i64::to_string)),
        }
    }
}

impl Weighed for Input {
    fn weight(&self) -> usize {
        self.weight()
    }
}
