//! Value iteration: start every need at infinity, and sweep until nothing changes.

use super::Route;
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::problems::dungeon::{Dungeon, Moves, Need, Rules};
use crate::words::count;
use crate::work::Pace;

const MOST_SWEEPS: usize = 100_000;
const MOST_VISITS: usize = 400_000_000;
const MOST_CHANGES: usize = 5_000_000;

/// A need that was lowered.
pub(crate) struct Change {
    room: u32,
    pub need: Need,
    /// The room's change before this one.
    previous: Option<u32>,
    /// The neighbour's change that led to this one.
    source: Option<u32>,
}

pub(crate) struct Iteration {
    pub needs: Grid<Need>,
    pub changes: Vec<Change>,
    /// The number of changes made by the end of each sweep.
    pub sweeps: Vec<usize>,
    latest: Grid<Option<u32>>,
}

impl Iteration {
    /// Right-down sweeps go in reading order, the slow one, since the backward table is already
    /// the fast one. Four-way sweeps go backward and forward by turns.
    pub fn is_backward(moves: Moves, sweep: usize) -> bool {
        moves == Moves::FourWay && sweep.is_multiple_of(2)
    }

    pub async fn run(dungeon: &Dungeon, rules: Rules, pace: &Pace) -> Result<Self> {
        let size = dungeon.size();
        let mut this = Self {
            needs: Grid::filled(size, Need::INFINITE),
            changes: Vec::new(),
            sweeps: Vec::new(),
            latest: Grid::filled(size, None),
        };
        // A room can change only after a neighbour has, so a sweep skims over the others.
        let mut stale = vec![false; size.count()];
        stale[size.count() - 1] = true;
        let most_sweeps = MOST_SWEEPS.min(MOST_VISITS / size.count());
        while this.sweeps.len() < most_sweeps && this.changes.len() <= MOST_CHANGES {
            let backward = Self::is_backward(rules.moves, this.sweeps.len());
            let mut rest = 0..size.count();
            while let Some(index) = next_stale(&stale, &mut rest, backward) {
                stale[index] = false;
                let at = size.pos(index);
                if this.lower(dungeon, rules, at) {
                    for (_, to) in dungeon.exits(at, Moves::FourWay) {
                        stale[size.index(to)] = true;
                    }
                }
                pace.spend(4).await;
            }
            let settled = this.sweeps.last().copied().unwrap_or(0) == this.changes.len();
            this.sweeps.push(this.changes.len());
            if settled {
                return Ok(this);
            }
            pace.report(this.sweeps.len(), most_sweeps);
            pace.spend(size.count() / 16).await;
        }
        Err(Error::TooMuchWork(format!(
            "Value iteration has not settled after {} of {}, which is its limit. News spreads \
             slowly: by as little as one room a sweep, or one lap of a spring.",
            count(this.sweeps.len(), "sweep"),
            count(size.count(), "room"),
        )))
    }

    /// Applies the recurrence to one room, and says whether its need fell.
    fn lower(&mut self, dungeon: &Dungeon, rules: Rules, at: Pos) -> bool {
        let exits = dungeon.exits(at, rules.moves).map(|(_, to)| (self.needs[to], self.latest[to]));
        let (ahead, source) = if at == dungeon.princess() {
            (Need::ALIVE, None)
        } else {
            exits.min_by_key(|&(need, _)| need).unwrap_or((Need::INFINITE, None))
        };
        let need = rules.need(dungeon.room(at), ahead);
        if need >= self.needs[at] {
            return false;
        }
        self.needs[at] = need;
        let previous = self.latest[at].replace(self.changes.len() as u32);
        let room = dungeon.size().index(at) as u32;
        self.changes.push(Change { room, need, previous, source });
        true
    }

    pub fn room(&self, change: usize) -> Pos {
        self.needs.size().pos(self.changes[change].room as usize)
    }

    /// The room's last change among the first `done`.
    pub fn change(&self, at: Pos, done: usize) -> Option<usize> {
        let history = std::iter::successors(self.latest[at], |&change| {
            self.changes[change as usize].previous
        });
        history.map(|change| change as usize).find(|&change| change < done)
    }

    /// The room's need after `done` changes.
    pub fn need(&self, at: Pos, done: usize) -> Need {
        self.change(at, done).map_or(Need::INFINITE, |change| self.changes[change].need)
    }

    /// Following the final needs could circle in a spring for ever. Following each change to the
    /// earlier one that caused it cannot.
    pub fn route(&self) -> Route {
        let source = |&change: &u32| self.changes[change as usize].source;
        let mut route = Route::default();
        for change in std::iter::successors(self.latest[Pos::START], source) {
            route.push(self.room(change as usize));
        }
        route
    }
}

/// The next stale room in `rest`, the part of the grid that this sweep has yet to pass.
fn next_stale(stale: &[bool], rest: &mut std::ops::Range<usize>, backward: bool) -> Option<usize> {
    let mut flags = stale[rest.clone()].iter();
    if backward {
        rest.end = flags.rposition(|&stale| stale)?;
        Some(rest.end)
    } else {
        rest.start += flags.position(|&stale| stale)? + 1;
        Some(rest.start - 1)
    }
}
