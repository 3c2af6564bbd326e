//! A run made of passes over a table, one for each layer, with one step for each cell.
//!
//! A [`Sweep`] says what its cells hold and how to describe one. Seeking is done here, with no
//! replay: a pass knows the turn at which it wrote each cell.

use super::{Aside, Cell, Cost, Layer, Pass, Run, Table, TraceStep, Value};
use crate::grid::{Direction, Pos};

pub(crate) trait Sweep {
    /// What the algorithm keeps for each cell.
    type Entry;

    /// What the finished table shows in a cell that was never written.
    const LEFT_OVER: Option<Value> = None;

    fn passes(&self) -> &[Pass<Self::Entry>];

    fn show(&self, entry: &Self::Entry) -> Value;

    /// The step that writes this cell.
    fn describe(&self, cell: Cell) -> TraceStep;

    /// See [`Table::meaning`].
    fn meaning(&self) -> &'static str;

    /// A few words for a layer, where there are several.
    fn layer_name(&self, _layer: usize) -> String {
        String::new()
    }

    /// See [`Table::caption`].
    fn cell_caption(&self, _cell: Cell) -> String {
        String::new()
    }

    fn cell_arrow(&self, _cell: Cell) -> Option<Direction> {
        None
    }

    /// For an algorithm that forgets: how many steps it keeps a value for.
    fn keeps_for(&self) -> Option<usize> {
        None
    }

    /// See [`Table::border`].
    fn border(&self, _at: Pos) -> Option<Value> {
        None
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, step_count(self.passes()))
    }

    /// See [`Run::aside`].
    fn aside(&self, _done: usize) -> Option<Aside> {
        None
    }

    /// See [`Run::aside_before`].
    fn aside_before(&self, _index: usize) -> Option<Aside> {
        None
    }
}

#[inline]
fn step_count<T>(passes: &[Pass<T>]) -> usize {
    passes.last().map_or(0, |pass| pass.first_step + pass.len())
}

/// The layer that the last of `done` steps is in.
#[inline]
fn current_layer<T>(passes: &[Pass<T>], done: usize) -> usize {
    if passes.len() == 1 { 0 } else { passes[1..].partition_point(|pass| pass.first_step < done) }
}

/// The cell that a room shows after `done` steps, and the step that wrote it.
#[inline]
fn shown<T>(passes: &[Pass<T>], at: Pos, done: usize) -> Option<(Cell, usize)> {
    let layer = current_layer(passes, done);
    let pass = &passes[layer];
    Some((Cell { layer, at }, pass.first_step + pass.turn(at, done - pass.first_step)?))
}

impl<S: Sweep> Table for S {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        let passes = self.passes();
        match shown(passes, at, done) {
            Some((cell, _)) => Some(self.show(&passes[cell.layer].values[at])),
            None => S::LEFT_OVER.filter(|_| done >= step_count(passes)),
        }
    }

    fn meaning(&self) -> &str {
        Sweep::meaning(self)
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        self.cell_caption(shown(self.passes(), at, done).map_or(at.into(), |(cell, _)| cell))
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        let (cell, _) = shown(self.passes(), at, done).filter(|_| !self.is_old(at, done))?;
        self.cell_arrow(cell)
    }

    fn is_old(&self, at: Pos, done: usize) -> bool {
        let written = shown(self.passes(), at, done).zip(self.keeps_for());
        written.is_some_and(|((_, index), steps)| index + steps < done)
    }

    fn layer_at(&self, done: usize) -> usize {
        current_layer(self.passes(), done)
    }

    fn layer(&self, index: usize) -> Option<Layer> {
        let pass = self.passes().get(index).filter(|_| self.passes().len() > 1)?;
        let steps = pass.first_step..pass.first_step + pass.len();
        Some(Layer { name: self.layer_name(index), steps })
    }

    fn border(&self, at: Pos) -> Option<Value> {
        Sweep::border(self, at)
    }
}

impl<S: Sweep> Run for S {
    fn len(&self) -> usize {
        step_count(self.passes())
    }

    fn step(&self, index: usize) -> TraceStep {
        let layer = current_layer(self.passes(), index + 1);
        let pass = &self.passes()[layer];
        self.describe(Cell { layer, at: pass.room(index - pass.first_step) })
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        shown(self.passes(), at, done).map(|(_, index)| index)
    }

    fn cost(&self, done: usize) -> Cost {
        Sweep::cost(self, done)
    }

    fn final_value(&self, at: Pos) -> Option<Value> {
        Some(self.show(&self.passes().last()?.values[at]))
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        Sweep::aside(self, done)
    }

    fn aside_before(&self, index: usize) -> Option<Aside> {
        Sweep::aside_before(self, index)
    }
}
