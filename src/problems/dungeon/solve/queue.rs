//! A priority queue of rooms that stays quick when it holds half of a large grid.
//!
//! One binary heap of that size misses the cache at every level. So only the least keys are kept in
//! a heap. The others wait unsorted, by the highest bit in which they differ from those.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A key, made unsigned, above a room's index: one number compares without a branch.
type Entry = u128;

pub(super) struct Queue {
    /// The entries whose keys are at most `threshold`.
    near: BinaryHeap<Reverse<Entry>>,
    far: Vec<Vec<Entry>>,
    threshold: u64,
}

impl Queue {
    pub fn new() -> Self {
        Self { near: BinaryHeap::new(), far: vec![Vec::new(); 64], threshold: 0 }
    }

    pub fn push(&mut self, key: i64, index: usize) {
        self.place(Entry::from(key.abs_diff(i64::MIN)) << 64 | index as Entry);
    }

    fn place(&mut self, entry: Entry) {
        let key = (entry >> 64) as u64;
        if key <= self.threshold {
            self.near.push(Reverse(entry));
        } else {
            self.far[(key ^ self.threshold).ilog2() as usize].push(entry);
        }
    }

    /// The index with the least key; of equals, the least index.
    pub fn pop(&mut self) -> Option<usize> {
        if self.near.is_empty() {
            let next = std::mem::take(self.far.iter_mut().find(|bucket| !bucket.is_empty())?);
            self.threshold = (next.iter().min()? >> 64) as u64;
            for entry in next {
                self.place(entry);
            }
        }
        self.near.pop().map(|Reverse(entry)| entry as u32 as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dice;

    #[test]
    fn it_pops_as_a_plain_heap_does_even_when_keys_fall() {
        let (mut dice, mut queue, mut plain) = (Dice::new(1), Queue::new(), BinaryHeap::new());
        for index in 0..5000 {
            let key = dice.between(-40, 40) << dice.index(40);
            queue.push(key, index);
            plain.push(Reverse((key, index)));
            while dice.happens(0.48) {
                assert_eq!(queue.pop(), plain.pop().map(|Reverse((_, index))| index));
            }
        }
    }
}
