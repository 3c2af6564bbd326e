//! A run made of a log of writes, for code that may write a room many times.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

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

/// What a cell holds from some step on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Held {
    pub value: Value,
    pub mark: Option<Mark>,
    pub caption: String,
    /// For a value that no step wrote: the line that put it there, and a few words on that.
    pub start: Option<(Option<u32>, String)>,
    /// The pass of a rolling row that it belongs to. The passes before the current one are faint.
    pub pass: usize,
}

/// A run whose steps are all kept, such as that of a learner's code.
pub(crate) struct Recorded {
    meaning: String,
    steps: Vec<TraceStep>,
    /// For each cell, what it holds after each of these numbers of steps.
    cells: Grid<Vec<(usize, Held)>>,
    /// The latest pass after each number of steps.
    passes: Vec<usize>,
}

impl Recorded {
    pub fn new(size: Size, meaning: String) -> Self {
        Self { meaning, steps: Vec::new(), cells: Grid::filled(size, Vec::new()), passes: vec![0] }
    }

    /// Adds a step. What it writes must follow through [`Self::hold`].
    pub fn push(&mut self, step: TraceStep) {
        self.steps.push(step);
        self.passes.push(self.passes[self.passes.len() - 1]);
    }

    /// From now on, a cell holds this.
    pub fn hold(&mut self, at: Pos, held: Held) {
        let done = self.steps.len();
        self.passes[done] = self.passes[done].max(held.pass);
        self.cells[at].push((done, held));
    }

    fn entry(&self, at: Pos, done: usize) -> Option<&(usize, Held)> {
        let entries = &self.cells[at];
        entries[..entries.partition_point(|(since, _)| *since <= done)].last()
    }

    fn held(&self, at: Pos, done: usize) -> Option<&Held> {
        self.entry(at, done).map(|(_, held)| held)
    }
}

impl Table for Recorded {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.held(at, done).map(|held| held.value)
    }

    fn meaning(&self) -> &str {
        &self.meaning
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        self.held(at, done).map(|held| held.caption.clone()).unwrap_or_default()
    }

    fn mark(&self, at: Pos, done: usize) -> Option<Mark> {
        self.held(at, done)?.mark
    }

    fn is_old(&self, at: Pos, done: usize) -> bool {
        self.held(at, done)
            .is_some_and(|held| held.start.is_some() || held.pass < self.passes[done])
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
        let (since, _) = self.entry(at, done).filter(|(_, held)| held.start.is_none())?;
        since.checked_sub(1)
    }

    fn explain(&self, at: Pos, done: usize) -> Option<TraceStep> {
        match &self.held(at, done)?.start {
            Some((_, text)) => Some(
                TraceStep { heading: "A starting value".to_owned(), ..TraceStep::about(at) }
                    .say(text),
            ),
            None => self.writer(at, done).map(|index| self.step(index)),
        }
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.cells.size().count())
    }
}
