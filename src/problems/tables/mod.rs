//! What is derived from a [`Recurrence`]: the filled tables, their steps, the route and the story.

mod routes;
mod run;
mod story;

pub(super) use story::tell;

use std::rc::Rc;

use super::{Input, Puzzle, Recurrence};
use crate::grid::{Dungeon, Grid, Pos, Size};
use crate::trace::{Cell, Expr, Order, Pass, Record, Value};
use crate::work::{Pace, finish};

/// An input and its tables. A formula reads both through this.
pub struct Tables {
    pub input: Input,
    rooms: Rc<Dungeon>,
    recurrence: Recurrence,
    passes: Vec<Pass<Option<Value>>>,
}

impl Puzzle {
    /// The right answer, by the fastest way.
    pub fn answer(&self) -> Value {
        finish(async |pace| self.solve(pace).await)
    }

    /// [`Self::answer`], in slices.
    pub async fn solve(&self, pace: &Pace) -> Value {
        match self.problem.extras.fast_answer {
            Some(fast_answer) => fast_answer(self.rooms()),
            None => self.solve_by(self.problem.solution.recurrence, pace).await,
        }
    }

    /// The answer that this recurrence gives, rightly or not.
    pub fn answer_by(&self, recurrence: Recurrence) -> Value {
        finish(async |pace| self.solve_by(recurrence, pace).await)
    }

    async fn solve_by(&self, recurrence: Recurrence, pace: &Pace) -> Value {
        let tables = Tables::fill(self, recurrence, pace).await;
        tables.answer().unwrap_or(self.problem.answer.without_route)
    }

    /// The number of cells in the tables of the solution.
    pub fn count_cells(&self) -> usize {
        let tables = Tables::of(self, self.problem.solution.recurrence);
        tables.count_layers() * tables.table_size().count()
    }
}

impl Tables {
    /// With nothing written, for a recurrence that reads only the rooms.
    pub fn blank(rooms: Rc<Dungeon>, recurrence: Recurrence) -> Self {
        Self { input: Input::default(), rooms, recurrence, passes: Vec::new() }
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

    fn lookup(&self) -> impl Fn(Cell) -> Option<Value> {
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
        let [first, second] = self.recurrence.axes.rooms(cell);
        if !self.has_room(first) || !self.has_room(second) {
            return None;
        }
        (self.recurrence.formula)(self, cell)
    }

    pub fn answer_formula(&self) -> Expr<Cell> {
        (self.recurrence.answer)(self)
    }

    /// `None` if nothing reaches the cells that hold it.
    fn answer(&self) -> Option<Value> {
        self.answer_formula().value(&self.lookup()).filter(|&value| value != Value::Unreached)
    }
}
