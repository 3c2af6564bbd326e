//! Value iteration: start every need at infinity, and sweep until nothing changes.

use std::ops::Range;

use super::Route;
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Grid, Pos};
use crate::problems::dungeon::{Moves, Need, Rules};
use crate::trace::Log;
use crate::words::count;
use crate::work::Pace;

const MOST_SWEEPS: usize = 100_000;
const MOST_VISITS: usize = 400_000_000;
const MOST_CHANGES: usize = 5_000_000;

pub(super) enum SweepEvent {
    /// A room's need falls, by way of this neighbour.
    Lowered(Pos, Need, Option<Pos>),
    SweepEnds,
}

/// Gives the final needs, and tells `listen` how it found them.
pub(super) async fn iterate(
    dungeon: &Dungeon,
    rules: Rules,
    pace: &Pace,
    listen: &mut dyn FnMut(SweepEvent),
) -> Result<Grid<Need>> {
    let size = dungeon.size();
    let mut needs = Grid::filled(size, Need::INFINITE);
    // A room can change only after a neighbour has, so a sweep skips the others.
    let mut stale = vec![false; size.count()];
    stale[size.count() - 1] = true;
    let (mut sweeps, mut changes) = (0, 0);
    let most_sweeps = MOST_SWEEPS.min(MOST_VISITS / size.count());
    while sweeps < most_sweeps && changes <= MOST_CHANGES {
        let (mut rest, changes_before) = (0..size.count(), changes);
        while let Some(index) = next_stale(&stale, &mut rest, is_backward(rules.moves, sweeps)) {
            stale[index] = false;
            let at = size.pos(index);
            let exits = dungeon.exits(at, rules.moves).map(|(_, to)| to);
            let best = exits.filter(|_| at != dungeon.princess()).min_by_key(|&to| needs[to]);
            let outside = if at == dungeon.princess() { Need::ALIVE } else { Need::INFINITE };
            let need = rules.need(dungeon.room(at), best.map_or(outside, |to| needs[to]));
            if need < needs[at] {
                needs[at] = need;
                changes += 1;
                listen(SweepEvent::Lowered(at, need, best));
                dungeon.exits(at, Moves::FourWay).for_each(|(_, to)| stale[size.index(to)] = true);
            }
            pace.spend(4).await;
        }
        sweeps += 1;
        listen(SweepEvent::SweepEnds);
        if changes == changes_before {
            return Ok(needs);
        }
        pace.report(sweeps, most_sweeps);
        pace.spend(size.count() / 16).await;
    }
    Err(Error::TooMuchWork(format!(
        "Value iteration has not settled after {} of {}, which is its limit. A change can spread \
         as slowly as one room in each sweep, or one lap of a spring.",
        count(sweeps, "sweep"),
        count(size.count(), "room"),
    )))
}

/// Right-down sweeps go in reading order, the slow one, since the backward table is already the
/// fast one. Four-way sweeps go backward and forward by turns.
pub(crate) fn is_backward(moves: Moves, sweep: usize) -> bool {
    moves == Moves::FourWay && sweep.is_multiple_of(2)
}

/// The next stale room in `rest`, the part of the grid that this sweep has yet to pass.
fn next_stale(stale: &[bool], rest: &mut Range<usize>, backward: bool) -> Option<usize> {
    let mut flags = stale[rest.clone()].iter();
    if backward {
        rest.end = flags.rposition(|&stale| stale)?;
        Some(rest.end)
    } else {
        rest.start += flags.position(|&stale| stale)? + 1;
        Some(rest.start - 1)
    }
}

/// Value iteration with its history.
pub(crate) struct Iteration {
    pub needs: Grid<Need>,
    /// Each need that fell, with the neighbour's change that caused it.
    pub changes: Log<(Need, Option<u32>)>,
    /// The number of changes made by the end of each sweep.
    pub sweeps: Vec<usize>,
}

impl Iteration {
    /// It runs once without the history, so that a dungeon past the limit is refused in little
    /// memory.
    pub async fn run(dungeon: &Dungeon, rules: Rules, pace: &Pace) -> Result<Self> {
        let mut events = 0;
        iterate(dungeon, rules, pace, &mut |_| events += 1).await?;
        let (mut changes, mut sweeps) = (Log::new(dungeon.size(), events), Vec::new());
        let mut keep = |event| match event {
            SweepEvent::Lowered(at, need, by) => {
                let cause = by.and_then(|to| changes.last_write(to, changes.len()));
                changes.push(at, (need, cause.map(|change| change as u32)));
            }
            SweepEvent::SweepEnds => sweeps.push(changes.len()),
        };
        let needs = iterate(dungeon, rules, pace, &mut keep).await?;
        Ok(Self { needs, changes, sweeps })
    }

    /// The room's need after this many changes.
    pub fn need(&self, at: Pos, changes: usize) -> Need {
        let last = self.changes.last_write(at, changes);
        last.map_or(Need::INFINITE, |change| self.changes.get(change).1.0)
    }

    /// Following the final needs could circle in a spring for ever. Following each change to the
    /// earlier one that caused it cannot.
    pub fn route(&self) -> Route {
        let first = self.changes.last_write(Pos::START, self.changes.len());
        let cause = |&change: &usize| Some(self.changes.get(change).1.1? as usize);
        let mut route = Route::default();
        for change in std::iter::successors(first, cause) {
            route.push(self.changes.get(change).0);
        }
        route
    }
}
