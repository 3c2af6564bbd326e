//! One room's chance on the slippery floor, which rises with health like a staircase.

use crate::grid::Direction;

/// The prospects of a knight who enters a room with at least `health`, up to the next band.
/// There can be millions, so it has no padding: 17 bytes, not 24.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(Rust, packed)]
pub(crate) struct Band {
    pub health: i64,
    pub chance: f64,
    pub aim: Option<Direction>,
}

const BLOCK: usize = 4096;

/// Bands in order of health. Each room tends to have more than the one before, so they are kept
/// in blocks of one size: then the memory that one room frees is of use to the next.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Staircase {
    full: Vec<Vec<Band>>,
    last: Vec<Band>,
}

impl Staircase {
    pub fn push(&mut self, band: Band) {
        if self.last.len() == BLOCK {
            self.full.push(std::mem::replace(&mut self.last, Vec::with_capacity(BLOCK)));
        }
        self.last.push(band);
    }

    pub fn finish(mut self) -> Self {
        self.last.shrink_to_fit();
        self
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.full.len() * BLOCK + self.last.len()
    }

    /// Block `index`, counting from the lowest.
    fn block(&self, index: usize) -> &[Band] {
        self.full.get(index).unwrap_or(&self.last)
    }

    /// The band that holds `health`.
    pub fn at(&self, health: i64) -> Band {
        let starts_above = |index| self.block(index).first().is_none_or(|it| it.health > health);
        let index = (0..self.full.len()).find(|index| starts_above(index + 1));
        let block = self.block(index.unwrap_or(self.full.len()));
        let reached = block.partition_point(|band| band.health <= health);
        block[..reached].last().copied().unwrap_or_default()
    }

    pub fn bands(&self) -> Vec<Band> {
        self.full.iter().flatten().chain(&self.last).copied().collect()
    }

    pub fn climb(&self) -> Climb<'_> {
        Climb { reached: Band::default(), above: self.block(0), block: 0, staircase: self }
    }
}

/// Reads a staircase at healths that only rise, so that no band is searched for.
pub(super) struct Climb<'a> {
    pub reached: Band,
    /// What is left of the block that it is in.
    above: &'a [Band],
    block: usize,
    staircase: &'a Staircase,
}

impl Climb<'_> {
    /// Moves to the band that holds `health`, and gives the health at which the next begins.
    #[inline(always)]
    pub fn rise_to(&mut self, health: i64) -> Option<i64> {
        loop {
            match self.above {
                [band, ..] if band.health > health => return Some(band.health),
                [band, above @ ..] => (self.reached, self.above) = (*band, above),
                [] if self.block == self.staircase.full.len() => return None,
                [] => {
                    self.block += 1;
                    self.above = self.staircase.block(self.block);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_health_finds_its_band_across_blocks() {
        for len in [0, 1, BLOCK, BLOCK + 1, 3 * BLOCK] {
            let top = 2 * len as i64;
            let mut staircase = Staircase::default();
            for health in (2..=top).step_by(2) {
                staircase.push(Band { health, ..Band::default() });
            }
            assert_eq!((staircase.len(), staircase.bands().len()), (len, len));
            let mut climb = staircase.climb();
            for health in 0..top + 3 {
                let start = (health / 2 * 2).min(top);
                assert_eq!(climb.rise_to(health), (start < top).then_some(start + 2));
                assert_eq!([climb.reached.health, staircase.at(health).health], [start, start]);
            }
        }
    }
}
