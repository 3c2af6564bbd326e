//! Makes a mistake fail on a grid that it gets right, by changing as little as can be found.

use super::refute::{Judged, counterexample};
use crate::grid::{Dungeon, Pos, Room};
use crate::problems::dungeon::algorithms::Algorithm;
use crate::work::Pace;

/// The most rooms solved while trying edits of one room, and again of two.
const BUDGET: usize = 6_000_000;

pub(crate) enum Breakage {
    /// New values for one or two rooms of the grid.
    Edits(Vec<(Pos, Room)>),
    /// No edit was found, but this other grid does it.
    Other(Dungeon),
    /// The mistake already failed. This is a smaller grid for it, if any was found, and a report.
    Shrunk(Option<Dungeon>, String),
}

/// `None` if the algorithm is not a mistake.
pub(crate) async fn break_it(
    mistake: &Algorithm,
    dungeon: &Dungeon,
    pace: &Pace,
) -> Option<Breakage> {
    if let Some(edits) = smallest_edit(mistake, dungeon, 2, pace).await {
        return Some(Breakage::Edits(edits));
    }
    Some(Breakage::Other(counterexample(mistake, pace).await?.dungeon))
}

/// Tries the fewest rooms first, up to `most_rooms`, and among those the smallest change.
pub(super) async fn smallest_edit(
    mistake: &Algorithm,
    dungeon: &Dungeon,
    most_rooms: usize,
    pace: &Pace,
) -> Option<Vec<(Pos, Room)>> {
    let tries = BUDGET / (50 + dungeon.size().count());
    // Each edit of one room: by 1 to 20, then by ever larger strides.
    let strides = std::iter::successors(Some(1_i64), |by| Some(by + 1 + by / 20 * by / 4));
    let edits = strides.take_while(|&by| by <= 2000).flat_map(|by| {
        dungeon.size().positions().flat_map(move |at| {
            let gain = dungeon.room(at).gain();
            [-by, by].into_iter().filter_map(move |by| Some((at, Room::clamped(gain? + by))))
        })
    });
    let edits: Vec<_> = edits.take(tries).collect();
    let ones = edits.iter().map(|&edit| vec![edit]);
    // Pairs in the order of their larger edit.
    let twos = edits.iter().enumerate().flat_map(|(index, &larger)| {
        let others = edits[..index].iter().filter(move |other| other.0 != larger.0);
        others.map(move |&other| vec![other, larger])
    });
    let twos = twos.take(if most_rooms > 1 { tries } else { 0 });
    for (tried, candidate) in ones.chain(twos).enumerate() {
        let mut edited = dungeon.clone();
        for &(at, room) in &candidate {
            edited.set(at, room);
        }
        if Judged::new(mistake, edited, pace).await.fails() {
            return Some(candidate);
        }
        pace.report(tried, edits.len() + tries);
    }
    None
}
