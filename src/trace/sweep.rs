//! The first kind of run: passes over a table, one for each layer, with one step for each cell.
//!
//! A [`Sweep`] says what its cells hold and how to describe one. Seeking is done here, with no
//! replay: a pass knows the turn at which it wrote each cell.

use super::{Aside, Cell, Cost, Pass, Run, Table, TraceStep, Value};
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

    /// The words under a cell's value.
    fn cell_caption(&self, cell: Cell) -> String {
        match self.passes() {
            [_] => Sweep::meaning(self).to_owned(),
            _ => self.layer_name(cell.layer),
        }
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

/// The cell that a room shows after `done` steps, and the step that wrote it. While a layer is
/// being filled, the one before shows through.
#[inline]
fn shown<T>(passes: &[Pass<T>], at: Pos, done: usize) -> Option<(Cell, usize)> {
    let written_in = |layer: usize| {
        let pass = &passes[layer];
        Some((Cell { layer, at }, pass.first_step + pass.turn(at, done - pass.first_step)?))
    };
    let layer = current_layer(passes, done);
    match written_in(layer) {
        None if layer > 0 && done < step_count(&passes[..=layer]) => written_in(layer - 1),
        found => found,
    }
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
        shown(self.passes(), at, done).is_some_and(|(cell, index)| {
            cell.layer < current_layer(self.passes(), done)
                || self.keeps_for().is_some_and(|steps| index + steps < done)
        })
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
        let step = self.describe(Cell { layer, at: pass.room(index - pass.first_step) });
        step.noting_old_reads(self, index + 1, |cell| self.layer_name(cell.layer))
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
