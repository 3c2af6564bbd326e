//! The recurrence that solves the Dungeon Game.

use super::{Need, Rules};
use crate::grid::Room;

/// A room's *need*: the minimum health with which the knight can enter it and still finish.
///
/// ```text
/// need[r][c] = max(1, min(need[r][c + 1], need[r + 1][c]) - room[r][c])
/// ```
///
/// He goes on to the neighbour that needs less, `right` or `down`. This room changes his health
/// first, so its value is subtracted. And he must be alive when he enters, so the need is at least
/// 1. `None` is infinity: there is no way on in that direction. Past the princess, he needs 1.
///
/// ```
/// use dungeon_game::need;
///
/// // The bottom-right corner of [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]], filled backward.
/// let princess = need(-5, Some(1), None);
/// let (left, above) = (need(30, princess, None), need(1, None, princess));
/// assert_eq!((princess, left, above), (Some(6), Some(1), Some(5)));
/// assert_eq!(need(-10, above, left), Some(11));
/// ```
#[must_use]
#[inline(always)]
pub fn need(room: i32, right: Option<i64>, down: Option<i64>) -> Option<i64> {
    let ahead = match (right, down) {
        (Some(right), Some(down)) => right.min(down),
        _ => right.or(down)?,
    };
    Some((ahead - i64::from(room)).max(1))
}

impl Rules {
    /// [`need`] with the follow-up rules: a wall, or a need above the health limit, is infinite.
    #[inline(always)]
    pub(crate) fn need_from(self, room: Room, right: Need, down: Need) -> Need {
        let Some(value) = room.value() else { return Need::INFINITE };
        match (need(value, right.health(), down.health()), self.cap) {
            (Some(need), Some(limit)) if need > limit => Need::INFINITE,
            (need, _) => need.into(),
        }
    }

    /// The same where the way on is already chosen, and needs `ahead`.
    #[inline(always)]
    pub(crate) fn need(self, room: Room, ahead: Need) -> Need {
        self.need_from(room, ahead, Need::INFINITE)
    }
}
