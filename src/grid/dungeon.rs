//! The rooms of one input.

use super::{Grid, Pos, Room, Size};
use crate::error::{Error, Result};

/// A rectangle of rooms, within the limits: 4,000,000 rooms, 10,000 a side, values within ±10⁹.
///
/// ```
/// use dungeon_game::{Dungeon, Pos, Room};
///
/// let dungeon = Dungeon::from_rows([[Some(-2), None], [Some(3), Some(-1)]])?;
/// assert_eq!(dungeon.room(Pos::new(0, 1)), Room::WALL);
/// assert_eq!(dungeon.room(Pos::new(1, 0)).value(), Some(3));
/// # Ok::<(), dungeon_game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    rooms: Grid<Room>,
}

impl Dungeon {
    /// Builds a dungeon from rows of `i32`, or of `Option<i32>` with `None` for a wall.
    ///
    /// # Errors
    /// If the grid is empty, ragged or past a limit.
    pub fn from_rows<R, V>(rows: impl IntoIterator<Item = R>) -> Result<Self>
    where
        R: IntoIterator<Item = V>,
        V: Into<Option<i32>>,
    {
        let mut rooms = Vec::new();
        let mut size = Size { rows: 0, cols: 0 };
        for (row, values) in rows.into_iter().enumerate() {
            let before = rooms.len();
            for (col, value) in values.into_iter().enumerate() {
                rooms.push(match value.into() {
                    Some(value) => {
                        Room::open(value.into()).map_err(|cause| Error::Room { row, col, cause })?
                    }
                    None => Room::WALL,
                });
            }
            let (found, expected) = (rooms.len() - before, size.cols);
            if row > 0 && found != expected {
                return Err(Error::Ragged { row, found, expected });
            }
            size = Size::new(row + 1, found)?;
        }
        Ok(Self::new(Size::new(size.rows, size.cols)?, rooms))
    }

    /// `rooms` are in reading order, and exactly fill `size`.
    #[doc(hidden)]
    pub fn new(size: Size, rooms: Vec<Room>) -> Self {
        Self { rooms: Grid::new(size, rooms) }
    }

    /// Asks for each room's value in reading order. `None` makes a wall.
    #[doc(hidden)]
    pub fn build(size: Size, value: impl FnMut(Pos) -> Option<i64>) -> Self {
        let values = size.positions().map(value);
        Self::new(size, values.map(|value| value.map_or(Room::WALL, Room::clamped)).collect())
    }

    #[doc(hidden)]
    pub fn filled(size: Size, value: i64) -> Self {
        Self { rooms: Grid::filled(size, Room::clamped(value)) }
    }

    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.size().rows
    }

    /// The number of columns.
    #[must_use]
    pub fn cols(&self) -> usize {
        self.size().cols
    }

    /// The room at a position.
    ///
    /// # Panics
    /// If the position is outside the grid.
    #[must_use]
    #[inline]
    pub fn room(&self, at: Pos) -> Room {
        assert!(at.col < self.cols(), "the position is outside the grid");
        self.rooms[at]
    }

    /// The rows of values, with `None` for a wall.
    #[must_use]
    pub fn to_rows(&self) -> Vec<Vec<Option<i32>>> {
        let values = |row: &[Room]| row.iter().map(|room| room.value()).collect();
        self.rooms.rows().map(values).collect()
    }

    #[inline]
    #[doc(hidden)]
    pub fn size(&self) -> Size {
        self.rooms.size()
    }

    #[doc(hidden)]
    pub fn rooms(&self) -> &Grid<Room> {
        &self.rooms
    }

    #[doc(hidden)]
    pub fn set(&mut self, at: Pos, room: Room) {
        self.rooms[at] = room;
    }
}
