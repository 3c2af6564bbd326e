//! Positions, directions and rectangles of anything.

use std::ops::{Index, IndexMut};

use crate::error::{Error, Result};

/// A room's position. Rows and columns count from 0, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pos {
    /// The row.
    pub row: usize,
    /// The column.
    pub col: usize,
}

impl Pos {
    /// Where the knight comes in.
    #[doc(hidden)]
    pub const START: Self = Self::new(0, 0);

    /// The position at this row and column.
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl std::fmt::Display for Pos {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // The space does not break, so that a position never straddles two lines.
        write!(f, "({},\u{a0}{})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// The change in row and in column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Up => "up",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const MOST_ROOMS: usize = 4_000_000;
    pub const LONGEST_SIDE: usize = 10_000;

    /// A size within the limits.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            Err(Error::Empty)
        } else if rows.max(cols) > Self::LONGEST_SIDE || rows * cols > Self::MOST_ROOMS {
            Err(Error::TooLarge { rows, cols })
        } else {
            Ok(Self { rows, cols })
        }
    }

    #[inline]
    pub fn count(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom-right position.
    #[inline]
    pub fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    #[inline]
    pub fn contains(self, at: Pos) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// A position's place in reading order.
    #[inline]
    pub fn index(self, at: Pos) -> usize {
        at.row * self.cols + at.col
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> {
        (0..self.count()).map(move |index| self.pos(index))
    }

    #[inline(always)]
    pub fn neighbour(self, at: Pos, direction: Direction) -> Option<Pos> {
        let (down, right) = direction.offset();
        let to = Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
        self.contains(to).then_some(to)
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}

/// One `T` for each room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new(size: Size, cells: Vec<T>) -> Self {
        assert!(cells.len() == size.count(), "the cells fill the grid");
        Self { size, cells }
    }

    pub fn filled(size: Size, cell: T) -> Self
    where
        T: Clone,
    {
        Self::new(size, vec![cell; size.count()])
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.cols)
    }

    /// The cell next to `at`, unless that is outside the grid.
    #[inline]
    pub fn beside(&self, at: Pos, direction: Direction) -> Option<&T> {
        self.size.neighbour(at, direction).map(|to| &self[to])
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Pos) -> &T {
        &self.cells[self.size.index(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        &mut self.cells[self.size.index(at)]
    }
}
