//! An input and its tables, filled by a [`Method`].

use std::rc::Rc;

use super::{Formula, Layers, Layout, Method, Shape, Walker};
use crate::grid::{Dungeon, Grid, Pos, Size};
use crate::trace::{Cell, Order, Pass, Record, Sweep, TraceStep, TrailKind, Value};
use crate::work::Pace;

pub struct Tables {
    pub(super) rooms: Rc<Dungeon>,
    pub(super) method: Method,
    shape: Shape,
    /// The walker of an input that is only numbers.
    walker: Walker,
    passes: Vec<Pass<Option<Value>>>,
}

impl Tables {
    pub async fn fill(shape: Shape, method: Method, rooms: Rc<Dungeon>, pace: &Pace) -> Self {
        let walker = Walker::find(&rooms);
        let mut tables = Self { rooms, method, shape, walker, passes: Vec::new() };
        let (size, layers) =
            (tables.table_size(), tables.layers().map_or(1, |it| (it.count)(&tables)));
        for layer in 0..layers {
            let blank =
                Pass::new(Grid::filled(size, None), Order::Forward).after(tables.passes.last());
            tables.passes.push(blank);
            let mut record = Record::new(size);
            for turn in 0..size.count() {
                let is_backward = matches!(method.layout, Layout::Backward);
                let at = size.pos(if is_backward { size.count() - 1 - turn } else { turn });
                if let Some(formula) = tables.formula(Cell { layer, at }) {
                    tables.passes[layer].values[at] = Some(formula.value(&tables));
                    record.push(at);
                }
                pace.spend(40).await;
            }
            tables.passes[layer].order = Order::Recorded(record);
            pace.report(layer + 1, layers);
        }
        tables
    }

    /// The size of the input.
    pub fn size(&self) -> Size {
        self.rooms.size()
    }

    /// A room's value. A room that is not there gives 0.
    pub fn room(&self, at: Pos) -> i64 {
        self.has_room(at).then(|| self.rooms.rooms()[at].gain()).flatten().unwrap_or(0)
    }

    pub fn has_room(&self, at: Pos) -> bool {
        self.size().contains(at) && !self.rooms.rooms()[at].is_wall()
    }

    pub fn walker(&self) -> Walker {
        self.walker
    }

    /// What a cell holds, if it has been written.
    pub fn get(&self, Cell { layer, at }: Cell) -> Option<Value> {
        let values = &self.passes.get(layer)?.values;
        values.size().contains(at).then(|| values[at])?
    }

    /// Every cell of the last layer.
    pub fn last_layer(&self) -> impl Iterator<Item = Cell> + use<> {
        let layer = self.passes.len() - 1;
        self.table_size().positions().map(move |at| Cell { layer, at })
    }

    /// The cells of the bottom row.
    pub fn last_row(&self) -> impl Iterator<Item = Cell> + use<> {
        let Pos { row, col: last } = self.size().last();
        (0..=last).map(move |col| Pos::new(row, col).into())
    }

    /// The rooms of the input that a cell stands for. Two walkers in one room give it once.
    pub fn rooms_of(&self, cell: Cell) -> Vec<Pos> {
        let mut rooms = self.method.layout.rooms(cell);
        rooms.dedup();
        rooms
    }

    /// The cells that a minimum or a maximum has picked, one after another, from this one on.
    pub fn chain(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| Some(self.formula(cell)?.chosen(self)?.0))
    }

    pub(super) fn table_size(&self) -> Size {
        let cols = self.size().cols;
        if self.method.layout.is_beside_input() { Size { rows: cols, cols } } else { self.size() }
    }

    fn layers(&self) -> Option<Layers> {
        match self.method.layout {
            Layout::Layers(layers) | Layout::TwoWalkers(layers, _) => Some(layers),
            Layout::Forward | Layout::Backward => None,
        }
    }

    fn formula(&self, cell: Cell) -> Option<Formula> {
        let is_on_input = self.method.layout.rooms(cell).into_iter().all(|at| self.has_room(at));
        is_on_input.then(|| (self.method.formula)(self, cell))??.within(self)
    }

    /// The formula that gives the answer.
    pub(super) fn answer_formula(&self) -> Formula {
        let nothing = || Formula::given("no route", Value::Number(0));
        let formula = (self.method.answer.0)(self).within(self);
        formula.filter(|it| it.value(self) != Value::Unreached).unwrap_or_else(nothing)
    }

    pub fn answer(&self) -> Value {
        self.answer_formula().value(self)
    }

    fn heading(&self, cell: Cell) -> String {
        let place = match self.method.layout {
            Layout::TwoWalkers(..) => format!("Columns {} and {}", cell.at.row, cell.at.col),
            _ => self.shape.place(cell.at),
        };
        match self.layers() {
            Some(layers) => format!("{place} · {}", (layers.name)(cell.layer)),
            None => place,
        }
    }
}

impl Sweep for Tables {
    type Entry = Option<Value>;

    fn passes(&self) -> &[Pass<Option<Value>>] {
        &self.passes
    }

    fn show(&self, value: &Option<Value>) -> Value {
        value.unwrap_or(Value::Unreached)
    }

    fn describe(&self, cell: Cell) -> TraceStep {
        let (Some(formula), Some(value)) = (self.formula(cell), self.get(cell)) else {
            return TraceStep::about(cell);
        };
        let step = TraceStep {
            heading: self.heading(cell),
            reads_behind: !matches!(self.method.layout, Layout::Backward),
            ..TraceStep::write(cell, value, formula.reads(self), formula.expr(self))
        };
        let step = step.say((self.method.sentence)(self, cell, value));
        if self.method.layout.is_beside_input() {
            return TraceStep { walkers: self.rooms_of(cell), ..step };
        }
        let chain = self.chain(cell).take_while(|it| it.layer == cell.layer);
        let mut route: Vec<_> = chain.map(|cell| cell.at).collect();
        if step.reads_behind {
            route.reverse();
        }
        step.with_trail(TrailKind::Current, route)
    }

    fn meaning(&self) -> &'static str {
        self.method.meaning
    }

    fn layer_name(&self, layer: usize) -> String {
        self.layers().map(|layers| (layers.name)(layer)).unwrap_or_default()
    }
}
