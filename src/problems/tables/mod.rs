//! What is derived from a [`Recurrence`]: the filled tables, their steps, the route and the story.

mod retrace;
mod routes;
mod run;
mod story;

pub(crate) use run::TableRun;
pub(crate) use story::solution_story;
pub(super) use story::tell;

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Input, Puzzle, Recurrence};
use crate::grid::{Dungeon, Grid, Pos, Room, Size};
use crate::trace::{Cell, Expr, Order, Pass, Record, Value};
use crate::work::{Pace, finish};

/// An input and its tables. A formula reads both through this.
pub struct Tables {
    pub input: Input,
    rooms: Rc<Dungeon>,
    recurrence: Recurrence,
    passes: Vec<Pass<Option<Value>>>,
    prepared: OnceCell<Vec<i64>>,
}

impl Puzzle {
    /// The right answer, by the fastest way.
    pub fn answer(&self) -> Value {
        finish(async |pace| self.solve(pace).await)
    }

    /// [`Self::answer`], in slices.
    pub async fn solve(&self, pace: &Pace) -> Value {
        let recurrence = self.problem.solution.recurrence;
        match (self.problem.extras.fast_answer, self.problem.extras.fast_table) {
            (Some(fast_answer), _) => fast_answer(self.rooms()),
            (_, Some(fast_table)) => {
                let table = fast_table(&self.input(), self.size());
                pace.spend(self.size().count()).await;
                let formula = Tables::of(self, recurrence).answer_formula();
                self.answer_from(formula.value(&|cell| Some(self.value_of(table[cell.at]))))
            }
            _ => self.solve_by(recurrence, pace).await,
        }
    }

    fn answer_from(&self, found: Option<Value>) -> Value {
        let answer = &self.problem.answer;
        found.filter(|&found| answer.is_reached(found)).unwrap_or(answer.without_route)
    }

    /// An entry of a fast table, as a value.
    fn value_of(&self, entry: i16) -> Value {
        if self.problem.answer.is_bool() {
            Value::Bool(entry != 0)
        } else {
            Value::Number(entry.into())
        }
    }

    /// The answer that this recurrence gives, rightly or not.
    pub fn answer_by(&self, recurrence: Recurrence) -> Value {
        finish(async |pace| self.solve_by(recurrence, pace).await)
    }

    async fn solve_by(&self, recurrence: Recurrence, pace: &Pace) -> Value {
        let tables = Tables::fill(self, recurrence, pace).await;
        self.answer_from(tables.answer())
    }

    /// The number of cells in the tables of the solution.
    pub fn count_cells(&self) -> usize {
        let recurrence = self.problem.solution.recurrence;
        if recurrence.axes.layers().is_none() {
            return self.size().count();
        }
        let tables = Tables::of(self, recurrence);
        tables.count_layers() * tables.table_size().count()
    }
}

impl Tables {
    /// With nothing written, for a recurrence that reads only the rooms.
    pub fn blank(rooms: Rc<Dungeon>, recurrence: Recurrence) -> Self {
        Self {
            input: Input::default(),
            rooms,
            recurrence,
            passes: Vec::new(),
            prepared: OnceCell::new(),
        }
    }

    fn of(puzzle: &Puzzle, recurrence: Recurrence) -> Self {
        Self { input: puzzle.input(), ..Self::blank(Rc::clone(puzzle.rooms()), recurrence) }
    }

    fn count_layers(&self) -> usize {
        self.recurrence.axes.layers().map_or(1, |layers| (layers.count)(self))
    }

    pub async fn fill(puzzle: &Puzzle, recurrence: Recurrence, pace: &Pace) -> Self {
        let mut tables = Self::of(puzzle, recurrence);
        let layers = tables.count_layers();
        for layer in 0..layers {
            tables.fill_layer(pace).await;
            pace.report(layer + 1, layers);
        }
        tables
    }

    /// The tables of the solution, by the fastest way.
    pub async fn solved(puzzle: &Puzzle, pace: &Pace) -> Self {
        let recurrence = puzzle.problem.solution.recurrence;
        let Some(fast_table) = puzzle.problem.extras.fast_table else {
            return Self::fill(puzzle, recurrence, pace).await;
        };
        let mut tables = Self::of(puzzle, recurrence);
        let size = tables.size();
        let table = fast_table(&tables.input, size);
        let rooms = tables.rooms.rooms();
        let mut record = rooms.cells().contains(&Room::WALL).then(|| Record::new(size));
        let order = if recurrence.axes.is_backward() { Order::Backward } else { Order::Forward };
        let mut pass = Pass::sweep(size, order, None, pace, |_, at| {
            rooms[at].value()?;
            if let Some(record) = &mut record {
                record.push(at);
            }
            Some(puzzle.value_of(table[at]))
        })
        .await;
        pass.order = record.map_or(pass.order, Order::Recorded);
        tables.passes.push(pass);
        tables
    }

    /// Numbers that a formula works out once for the whole input.
    pub fn prepared(&self, prepare: fn(&Input) -> Vec<i64>) -> &[i64] {
        self.prepared.get_or_init(|| prepare(&self.input))
    }

    async fn fill_layer(&mut self, pace: &Pace) {
        let size = self.table_size();
        let layer = self.passes.len();
        let blank = Pass::new(Grid::filled(size, None), Order::Forward).after(self.passes.last());
        self.passes.push(blank);
        let is_backward = self.recurrence.axes.is_backward();
        let mut record = Record::new(size);
        for turn in 0..size.count() {
            let at = size.pos(if is_backward { size.count() - 1 - turn } else { turn });
            let formula = self.formula(Cell { layer, at });
            if let Some(value) = formula.and_then(|formula| formula.value(&self.lookup())) {
                self.passes[layer].values[at] = Some(value);
                record.push(at);
            }
            pace.spend(40).await;
        }
        self.passes[layer].order = Order::Recorded(record);
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.rooms.size()
    }

    fn table_size(&self) -> Size {
        let cols = self.size().cols;
        if self.recurrence.axes.is_beside_input() { Size { rows: cols, cols } } else { self.size() }
    }

    #[inline]
    pub fn has_room(&self, at: Pos) -> bool {
        self.size().contains(at) && !self.rooms.rooms()[at].is_wall()
    }

    /// A room's value. A room that is not there gives 0.
    pub fn room(&self, at: Pos) -> i64 {
        if self.has_room(at) { self.rooms.rooms()[at].gain().unwrap_or(0) } else { 0 }
    }

    /// A room's value, as a part of a formula.
    pub fn own(&self, at: Pos) -> Expr<Cell> {
        Expr::Room(at, self.room(at))
    }

    /// The rooms that a cell stands for. Two walkers in one room give it once.
    pub fn rooms_of(&self, cell: Cell) -> Vec<Pos> {
        let [first, second] = self.recurrence.axes.rooms(cell);
        if first == second { vec![first] } else { vec![first, second] }
    }

    /// `before`, plus the values of these rooms.
    pub fn add_rooms(&self, before: Option<Expr<Cell>>, rooms: &[Pos]) -> Option<Expr<Cell>> {
        let mut sum = before;
        for &at in rooms {
            sum = Some(match sum {
                Some(sum) => sum.plus(self.own(at)),
                None => self.own(at),
            });
        }
        sum
    }

    /// What a cell holds, if it has been written.
    #[inline]
    pub fn get(&self, Cell { layer, at }: Cell) -> Option<Value> {
        let values = &self.passes.get(layer)?.values;
        if values.size().contains(at) { values[at] } else { None }
    }

    /// Whether a cell has been written, and holds true.
    pub fn is_true(&self, cell: Cell) -> bool {
        self.get(cell) == Some(Value::Bool(true))
    }

    pub fn lookup(&self) -> impl Fn(Cell) -> Option<Value> {
        |cell| self.get(cell)
    }

    /// The cell of the last room.
    pub fn last(&self) -> Cell {
        self.size().last().into()
    }

    /// The cells of one row of the board.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Cell> + use<> {
        (0..self.size().cols).map(move |col| Pos::new(row, col).into())
    }

    pub fn last_row(&self) -> impl Iterator<Item = Cell> + use<> {
        self.row(self.size().rows - 1)
    }

    pub fn last_layer(&self) -> impl Iterator<Item = Cell> + use<> {
        let layer = self.passes.len() - 1;
        self.table_size().positions().map(move |at| Cell { layer, at })
    }

    /// The cells that a minimum or a maximum has picked, one after another, from this one on.
    pub fn chain(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.formula(cell)?.picked(&self.lookup()))
    }

    /// `None` for a cell that stands for no room, or that the recurrence leaves empty.
    pub fn formula(&self, cell: Cell) -> Option<Expr<Cell>> {
        self.has_rooms_for(cell).then(|| (self.recurrence.formula)(self, cell))?
    }

    fn has_rooms_for(&self, cell: Cell) -> bool {
        let [first, second] = self.recurrence.axes.rooms(cell);
        self.has_room(first) && self.has_room(second)
    }

    /// Whether the finished tables have this cell, with a value or without.
    pub fn has_cell(&self, cell: Cell) -> bool {
        cell.layer < self.passes.len()
            && self.table_size().contains(cell.at)
            && self.has_rooms_for(cell)
    }

    /// Every cell that has a value.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.passes.iter().enumerate().flat_map(|(layer, pass)| {
            (0..pass.len()).map(move |turn| Cell { layer, at: pass.room(turn) })
        })
    }

    pub fn answer_formula(&self) -> Expr<Cell> {
        (self.recurrence.answer)(self)
    }

    fn answer(&self) -> Option<Value> {
        self.answer_formula().value(&self.lookup())
    }
}
