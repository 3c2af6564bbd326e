//! The ways to fill a large input. Each is aimed at a kind of fault that small inputs hide.

use dungeon_game::grid::{Dice, Pos, Size};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pattern {
    Mixed,
    /// Mixed values from the lower two thirds.
    MixedLow,
    /// The largest values, with the smallest or a blocker in one cell of ten.
    Scattered,
    /// The largest values, and blockers beside the last cell.
    BlockedAtTheEnd,
    BlockedAtTheStart,
    Largest,
    Smallest,
    /// Zeros, with this value in the last cell. Most cells of a table then hold what a
    /// memo may use for "not solved yet".
    Plateau(i64),
    /// A figure of values at one limit, on values at the other.
    Figure {
        figure: Figure,
        is_largest: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Rim,
    FirstCell,
    /// Two columns, which can only be reached by going straight to them.
    Middle,
    /// The last column below the first row, and the part of the first row that is far from it.
    FarColumn,
    /// A way along the top that ends badly, and one down the side that starts badly.
    LateLane,
}

/// The most telling first, since a slow problem gets only the first few at the full size.
pub(super) const AT_ANY_SIZE: [Pattern; 6] = [
    Pattern::Mixed,
    Pattern::BlockedAtTheEnd,
    Pattern::BlockedAtTheStart,
    Pattern::Largest,
    Pattern::Smallest,
    Pattern::MixedLow,
];

pub(super) fn at_middle_size() -> impl Iterator<Item = Pattern> {
    let figures =
        [Figure::Rim, Figure::FirstCell, Figure::Middle, Figure::FarColumn, Figure::LateLane];
    let others = [Pattern::Plateau(0), Pattern::Plateau(-1), Pattern::Plateau(1)];
    figures.into_iter().flat_map(Figure::both_ways).chain(others).chain([Pattern::Scattered; 3])
}

impl Figure {
    pub fn both_ways(self) -> [Pattern; 2] {
        [true, false].map(|is_largest| Pattern::Figure { figure: self, is_largest })
    }

    fn has(self, size: Size, Pos { row, col }: Pos) -> bool {
        let last = size.last();
        match self {
            Self::Rim => {
                col == 0 || col == last.col || size.rows > 1 && (row == 0 || row == last.row)
            }
            Self::FirstCell => row + col == 0,
            Self::Middle => (size.cols / 2).wrapping_sub(col) < 2,
            Self::FarColumn if row == 0 => col < size.cols * 3 / 4,
            Self::FarColumn => col == last.col,
            Self::LateLane => row == 0 || row == last.row || col == 0 && row > size.rows / 3,
        }
    }
}

/// The values that a cell may have.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub low: i64,
    pub high: i64,
    pub blocker: Option<i64>,
}

impl Pattern {
    pub fn value(self, size: Size, at: Pos, palette: Palette, dice: &mut Dice) -> i64 {
        let Palette { low, high, blocker } = palette;
        let from_start = at.row + at.col;
        let to_end = size.last().row + size.last().col - from_start;
        match self {
            Self::Mixed => {
                blocker.filter(|_| dice.happens(0.03)).unwrap_or_else(|| dice.between(low, high))
            }
            Self::MixedLow => dice.between(low, high - (high - low) / 3),
            Self::Scattered if from_start.min(to_end) > 1 && dice.happens(0.1) => {
                blocker.unwrap_or(low)
            }
            Self::BlockedAtTheEnd if to_end == 1 => blocker.unwrap_or(high),
            Self::BlockedAtTheStart if from_start == 1 => blocker.unwrap_or(high),
            Self::Largest | Self::Scattered | Self::BlockedAtTheEnd | Self::BlockedAtTheStart => {
                high
            }
            Self::Figure { figure, is_largest } if figure.has(size, at) == is_largest => high,
            Self::Smallest | Self::Figure { .. } => low,
            Self::Plateau(value) if to_end == 0 => value.clamp(low, high),
            Self::Plateau(_) => 0.clamp(low, high),
        }
    }
}
