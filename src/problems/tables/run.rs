//! Filled tables as steps, with a method's sentences: cell by cell, or call by call.

use super::Tables;
use crate::grid::{Pos, Size};
use crate::problems::{Method, Problem};
use crate::trace::{CallGraph, Cell, Expr, Pass, Sweep, TraceStep, TrailKind, Value};
use crate::words::capitalised;

pub(crate) struct TableRun {
    pub problem: &'static Problem,
    pub method: Method,
    pub tables: Tables,
}

impl TableRun {
    pub fn heading(&self, cell: Cell) -> String {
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

    /// The step that writes a cell. It reads only what `lookup` gives.
    fn step_reading(&self, cell: Cell, lookup: &dyn Fn(Cell) -> Option<Value>) -> TraceStep {
        let tables = &self.tables;
        let axes = self.method.recurrence.axes;
        let working = tables.formula(cell).and_then(|formula| formula.for_step(lookup));
        let step = if let Some(((expr, reads), value)) = working.zip(tables.get(cell)) {
            TraceStep::write(cell, value, reads, expr)
                .say((self.method.sentence)(tables, cell, value))
        } else {
            let nothing = Expr::given("no value", Value::Unreached);
            TraceStep::write(cell, Value::Unreached, Vec::new(), nothing)
                .say("Nothing leads from the start to here.")
        };
        let step =
            TraceStep { heading: self.heading(cell), reads_behind: !axes.is_backward(), ..step };
        if axes.is_beside_input() {
            TraceStep { walkers: tables.rooms_of(cell), ..step }
        } else if self.problem.is_one_row() || self.problem.extras.retrace.is_some() {
            // Here the cells that are picked make no route from room to room.
            step
        } else {
            step.with_trail(TrailKind::Current, self.route(cell))
        }
    }

    /// The cells that a formula asks for. As in code, `any` stops at the first that is true.
    fn asked_by(&self, formula: &Expr<Cell>) -> Vec<Cell> {
        let mut cells = formula.cells();
        cells.retain(|&cell| self.tables.has_cell(cell));
        let first_true = cells.iter().position(|&cell| self.tables.is_true(cell));
        cells.truncate(first_true.map_or(usize::MAX, |place| place + 1));
        cells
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
        self.step_reading(cell, &self.tables.lookup())
    }

    fn meaning(&self) -> &'static str {
        self.method.caption
    }

    fn layer_name(&self, layer: usize) -> String {
        self.method.recurrence.axes.layers().map(|layers| (layers.name)(layer)).unwrap_or_default()
    }
}

impl CallGraph for TableRun {
    fn shape(&self) -> (Size, usize) {
        (self.tables.table_size(), self.tables.passes.len())
    }

    fn roots(&self) -> Vec<Cell> {
        self.asked_by(&self.tables.answer_formula())
    }

    fn callees(&self, cell: Cell) -> Vec<Cell> {
        self.tables.formula(cell).map(|formula| self.asked_by(&formula)).unwrap_or_default()
    }

    fn result(&self, cell: Cell) -> Value {
        self.tables.get(cell).unwrap_or(Value::Unreached)
    }

    fn label(&self, Cell { layer, at }: Cell) -> String {
        let position = self.problem.position(at);
        let indices = position.trim_matches(['(', ')']);
        match self.method.recurrence.axes.layers() {
            Some(_) => format!("{}({layer},\u{a0}{indices})", self.problem.call),
            None => format!("{}({indices})", self.problem.call),
        }
    }

    fn working(&self, cell: Cell) -> TraceStep {
        let mut is_asked = vec![false; self.count_cells()];
        for callee in self.callees(cell) {
            is_asked[self.index(callee)] = true;
        }
        let asked = |other| self.tables.get(other).filter(|_| is_asked[self.index(other)]);
        self.step_reading(cell, &asked)
    }

    fn meaning(&self) -> &'static str {
        self.method.caption
    }

    fn layer_name(&self, layer: usize) -> String {
        Sweep::layer_name(self, layer)
    }
}
