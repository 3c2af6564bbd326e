//! The rules that change what a route is or what it costs.

use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::words::quote;

/// Which ways the knight may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Moves {
    /// Right or down, as in the original problem.
    #[default]
    RightDown,
    /// Also left and up. A room acts each time he enters it.
    FourWay,
}

impl Moves {
    /// The allowed directions. On a tie the earlier one is taken.
    #[inline]
    pub(crate) fn directions(self) -> &'static [Direction] {
        use Direction::{Down, Left, Right, Up};
        match self {
            Self::RightDown => &[Right, Down],
            Self::FourWay => &[Right, Down, Left, Up],
        }
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::RightDown => "right-down",
            Self::FourWay => "four-way",
        }
    }
}

impl std::str::FromStr for Moves {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let found = [Self::RightDown, Self::FourWay].into_iter().find(|moves| moves.id() == id);
        found.ok_or_else(|| {
            Error::option("moves", format!("{} is neither “right-down” nor “four-way”", quote(id)))
        })
    }
}

/// The rules of the walk. The default is the original problem.
///
/// ```
/// use dungeon_game::{Moves, Rules};
///
/// let rules = Rules::default().with_moves(Moves::FourWay).with_cap(20)?;
/// assert_eq!(rules.cap(), Some(20));
/// assert!(Rules::default().with_cap(0).is_err());
/// # Ok::<(), dungeon_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(crate) moves: Moves,
    pub(crate) cap: Option<i64>,
}

impl Rules {
    /// The most health that can be asked for: the largest exact whole number in JavaScript.
    pub(crate) const MOST_HEALTH: i64 = (1 << 53) - 1;

    /// These rules with other moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// These rules with a cap: health never exceeds it, and healing beyond it is lost.
    ///
    /// # Errors
    /// If the cap is below 1, or 2⁵³ or more.
    pub fn with_cap(self, cap: i64) -> Result<Self> {
        let cap = Some(Self::health("cap", cap)?);
        Ok(Self { cap, ..self })
    }

    /// The allowed moves.
    #[must_use]
    pub fn moves(self) -> Moves {
        self.moves
    }

    /// The most health he can hold, if that is limited.
    #[must_use]
    pub fn cap(self) -> Option<i64> {
        self.cap
    }

    /// Checks an amount of health given as the option `name`.
    pub(crate) fn health(name: &str, health: i64) -> Result<i64> {
        match health {
            ..1 => Err(Error::option(name, format!("must be at least 1, not {health}"))),
            1..=Self::MOST_HEALTH => Ok(health),
            _ => Err(Error::option(name, "must be below 2⁵³")),
        }
    }

    /// Checks a starting health given as the option `name`.
    pub(crate) fn start(self, name: &str, health: i64) -> Result<i64> {
        match self.cap {
            Some(cap) if health > cap => {
                Err(Error::option(name, format!("{health} is more than the health limit of {cap}")))
            }
            _ => Self::health(name, health),
        }
    }

    /// What is left of `health` under the health limit.
    #[inline]
    pub(crate) fn hold(self, health: i64) -> i64 {
        self.cap.map_or(health, |cap| health.min(cap))
    }
}
