//! The second kind of run: a log of writes, for code that may write a room many times.

use std::num::NonZeroU32;

use super::{Cost, Mark, Run, Table, TraceStep, Value};
use crate::grid::{Grid, Pos, Size};

struct Entry<T> {
    room: u32,
    /// The room's write before this one, counted from 1.
    previous: Option<NonZeroU32>,
    value: T,
}

/// Writes in order. Each is chained to the room's earlier ones, so any moment can be looked up.
pub(crate) struct Log<T> {
    entries: Vec<Entry<T>>,
    latest: Grid<Option<NonZeroU32>>,
}

impl<T> Log<T> {
    pub fn new(size: Size, capacity: usize) -> Self {
        Self { entries: Vec::with_capacity(capacity), latest: Grid::filled(size, None) }
    }

    pub fn push(&mut self, at: Pos, value: T) {
        let previous = self.latest[at];
        self.entries.push(Entry { room: self.latest.size().index(at) as u32, previous, value });
        self.latest[at] = NonZeroU32::new(self.entries.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Where a write was, and what it wrote.
    pub fn get(&self, write: usize) -> (Pos, &T) {
        let Entry { room, value, .. } = &self.entries[write];
        (self.latest.size().pos(*room as usize), value)
    }

    /// A room's last write among the first `count`.
    pub fn last_write(&self, at: Pos, count: usize) -> Option<usize> {
        let index = |number: Option<NonZeroU32>| Some(number?.get() as usize - 1);
        let earlier = |&write: &usize| index(self.entries[write].previous);
        std::iter::successors(index(self.latest[at]), earlier).find(|&write| write < count)
    }
}

/// What a recorded step leaves in its room.
struct Written {
    step: usize,
    value: Value,
    mark: Option<Mark>,
    caption: String,
}

/// A run whose steps are all kept, such as that of a learner's code on a small grid.
pub(crate) struct Recorded {
    meaning: String,
    steps: Vec<TraceStep>,
    log: Log<Written>,
    /// The number of writes by the end of each step.
    write_counts: Vec<usize>,
}

impl Recorded {
    pub fn new(size: Size, meaning: String) -> Self {
        Self { meaning, steps: Vec::new(), log: Log::new(size, 0), write_counts: Vec::new() }
    }

    /// Adds a step. If it writes, its room also gets the mark and the caption.
    pub fn push(&mut self, step: TraceStep, mark: Option<Mark>, caption: String) {
        if let (Some(at), Some(value)) = (step.room(), step.written) {
            self.log.push(at, Written { step: self.steps.len(), value, mark, caption });
        }
        self.write_counts.push(self.log.len());
        self.steps.push(step);
    }

    fn written(&self, at: Pos, done: usize) -> Option<&Written> {
        let count = self.write_counts[..done].last()?;
        self.log.last_write(at, *count).map(|write| self.log.get(write).1)
    }
}

impl Table for Recorded {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.written(at, done).map(|it| it.value)
    }

    fn meaning(&self) -> &str {
        &self.meaning
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        self.written(at, done).map(|it| it.caption.clone()).unwrap_or_default()
    }

    fn mark(&self, at: Pos, done: usize) -> Option<Mark> {
        self.written(at, done)?.mark
    }
}

impl Run for Recorded {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        self.steps[index].clone()
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.written(at, done).map(|it| it.step)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.log.latest.size().count())
    }
}
