//! The quantity that the table holds.

use crate::trace::Value;

/// The minimum health with which the knight can enter a room and still finish.
///
/// Infinity is a value of its own, larger than any other. No arithmetic is offered on a need:
/// take the number out with [`Need::health`], which leaves infinity behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Need(i64);

impl Need {
    pub const INFINITE: Self = Self(i64::MAX);
    /// What he needs once he is past the princess: to be alive.
    pub const ALIVE: Self = Self(1);

    #[inline]
    pub const fn of(health: i64) -> Self {
        Self(health)
    }

    #[inline]
    pub fn health(self) -> Option<i64> {
        (self != Self::INFINITE).then_some(self.0)
    }
}

impl From<Option<i64>> for Need {
    #[inline]
    fn from(health: Option<i64>) -> Self {
        health.map_or(Self::INFINITE, Self)
    }
}

impl From<Need> for Value {
    #[inline]
    fn from(need: Need) -> Self {
        need.health().map_or(Self::Infinite, Self::Number)
    }
}
