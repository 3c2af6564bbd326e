//! One room.

/// A demon (negative), an orb (positive), an empty room or a wall.
//
// A wall is packed into the one `i32` that no room can hold, to keep a room at four bytes.
// The packing is private: everything else sees an `Option`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Room(i32);

impl Room {
    /// A room that cannot be entered.
    pub const WALL: Self = Self(i32::MIN);
    #[doc(hidden)]
    pub const EMPTY: Self = Self(0);
    /// The largest size of a value.
    pub(crate) const LIMIT: i64 = 1_000_000_000;

    /// A room with this value, or the cause for refusing it.
    #[inline]
    pub(crate) fn open(value: i64) -> Result<Self, String> {
        if (-Self::LIMIT..=Self::LIMIT).contains(&value) {
            Ok(Self(value as i32))
        } else {
            Err(Self::past_limit(&value.to_string()))
        }
    }

    /// Reads the cells of a flat grid into `rooms`, or gives the index of the first that is past
    /// the limit. With `walled`, the least `i32` is a wall.
    pub(crate) fn unpack(cells: &[i32], walled: bool, rooms: &mut [Self]) -> Result<(), usize> {
        let (limit, mut index) = (Self::LIMIT as i32, 0);
        while index < cells.len() {
            let cell = cells[index];
            if (cell < -limit || cell > limit) && !(walled && cell == Self::WALL.0) {
                return Err(index);
            }
            rooms[index] = Self(cell);
            index += 1;
        }
        Ok(())
    }

    /// The inverse of [`Self::unpack`], with walls.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn pack(rooms: &[Self], cells: &mut [i32]) {
        let mut index = 0;
        while index < rooms.len() {
            cells[index] = rooms[index].0;
            index += 1;
        }
    }

    /// The room whose value is nearest to this one.
    #[doc(hidden)]
    pub fn clamped(value: i64) -> Self {
        Self(value.clamp(-Self::LIMIT, Self::LIMIT) as i32)
    }

    #[cold]
    pub(crate) fn past_limit(value: &str) -> String {
        format!("{value} is past the limit of ±1,000,000,000")
    }

    /// What the room adds to the knight's health, or `None` for a wall.
    #[must_use]
    #[inline]
    pub fn value(self) -> Option<i32> {
        (self != Self::WALL).then_some(self.0)
    }

    /// The value, as wide as health.
    #[inline]
    #[doc(hidden)]
    pub fn gain(self) -> Option<i64> {
        self.value().map(i64::from)
    }

    #[inline]
    #[doc(hidden)]
    pub fn is_wall(self) -> bool {
        self == Self::WALL
    }
}

impl std::fmt::Debug for Room {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// The value, or `X` for a wall.
impl std::fmt::Display for Room {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.value() {
            Some(value) => value.fmt(f),
            None => f.pad("X"),
        }
    }
}
