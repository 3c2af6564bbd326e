//! Seeded dungeons. Links carry seeds, so what a seed gives must never change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Dungeon, Room, Size};

/// The one source of chance.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 174))
    }

    /// A whole number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + ((u64::from(self.0.next_u32()) * (high - low + 1) as u64) >> 32) as i64
    }

    /// An index into `len` things.
    pub fn index(&mut self, len: usize) -> usize {
        self.between(0, len as i64 - 1) as usize
    }

    /// True with probability `chance`.
    pub fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.0.next_u32()) < chance * 4_294_967_296.0
    }

    /// A dungeon with values from `low` to `high`.
    pub fn dungeon(&mut self, size: Size, low: i64, high: i64) -> Dungeon {
        let rooms = (0..size.count()).map(|_| Room::clamped(self.between(low, high)));
        Dungeon::new(size, rooms.collect())
    }
}

/// The page's random dungeon. Demons outweigh orbs, or nearly every need would be 1.
pub fn random(size: Size, seed: u32) -> Dungeon {
    Dice::new(seed.into()).dungeon(size, -15, 6)
}
