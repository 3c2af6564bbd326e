//! Filled tables as steps, with a method's sentences.

use super::Tables;
use crate::grid::Pos;
use crate::problems::{Method, Problem};
use crate::trace::{Cell, Pass, Sweep, TraceStep, TrailKind, Value};
use crate::words::capitalised;

pub(super) struct TableRun {
    pub problem: &'static Problem,
    pub method: Method,
    pub tables: Tables,
}

impl TableRun {
    fn heading(&self, cell: Cell) -> String {
        let axes = self.method.recurrence.axes;
        let Pos { row, col } = cell.at;
        let noun = capitalised(self.problem.look.noun);
        let place = if axes.is_beside_input() {
            format!("Columns {row} and {col}")
        } else {
            format!("{noun} {}", self.problem.position(cell.at))
        };
        match axes.layers() {
            Some(layers) => format!("{place} · {}", (layers.name)(cell.layer)),
            None => place,
        }
    }

    /// The route that a cell's value belongs to, in the order of walking.
    fn route(&self, cell: Cell) -> Vec<Pos> {
        let chain = self.tables.chain(cell).take_while(|link| link.layer == cell.layer);
        let mut route: Vec<_> = chain.map(|link| link.at).collect();
        if !self.method.recurrence.axes.is_backward() {
            route.reverse();
        }
        route
    }
}

impl Sweep for TableRun {
    type Entry = Option<Value>;

    fn passes(&self) -> &[Pass<Option<Value>>] {
        &self.tables.passes
    }

    fn show(&self, value: &Option<Value>) -> Value {
        value.unwrap_or(Value::Unreached)
    }

    fn describe(&self, cell: Cell) -> TraceStep {
        let tables = &self.tables;
        let axes = self.method.recurrence.axes;
        let working = tables.formula(cell).and_then(|formula| formula.for_step(&tables.lookup()));
        let Some(((expr, reads), value)) = working.zip(tables.get(cell)) else {
            return TraceStep::about(cell);
        };
        let step = TraceStep {
            heading: self.heading(cell),
            reads_behind: !axes.is_backward(),
            ..TraceStep::write(cell, value, reads, expr)
        };
        let step = step.say((self.method.sentence)(tables, cell, value));
        if axes.is_beside_input() {
            TraceStep { walkers: tables.rooms_of(cell), ..step }
        } else if self.problem.is_one_row() {
            // Along a list, the cells that are picked make no route from room to room.
            step
        } else {
            step.with_trail(TrailKind::Current, self.route(cell))
        }
    }

    fn meaning(&self) -> &'static str {
        self.method.caption
    }

    fn layer_name(&self, layer: usize) -> String {
        self.method.recurrence.axes.layers().map(|layers| (layers.name)(layer)).unwrap_or_default()
    }
}
