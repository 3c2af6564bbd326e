//! One cell's recurrence, as data. The same formula gives the value and the step that shows it.

use std::cmp::Ordering;

use super::Tables;
use crate::grid::Pos;
use crate::trace::{Cell, Expr, Read, Value};

/// An equation with more reads than this shows their total in their place.
const MOST_READS_SHOWN: usize = 9;

#[derive(Clone, Copy)]
enum Start {
    /// A value that comes from no other cell, and a word for where it does come from.
    Given(&'static str, Value),
    /// The best of the cells, in this direction.
    Best(Ordering),
    Sum,
}

#[derive(Clone, Copy)]
enum End {
    Modulo(i64),
    /// A count above this is not kept exactly, and shows as infinite.
    AtMost(i64),
}

/// Cells that are outside the table, or were never written, are left out of a formula. A formula
/// with none of its cells left writes nothing. So a recurrence needs no edge cases.
pub struct Formula {
    start: Start,
    /// Each cell, and what its value is divided by, if anything.
    cells: Vec<(Cell, Option<i64>)>,
    /// The rooms whose values are added.
    rooms: Vec<Pos>,
    end: Option<End>,
}

impl Formula {
    fn new(start: Start, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            start,
            cells: cells.into_iter().map(|it| (it, None)).collect(),
            rooms: Vec::new(),
            end: None,
        }
    }

    pub fn given(source: &'static str, value: Value) -> Self {
        Self::new(Start::Given(source, value), [])
    }

    /// The sum of these rooms of the input.
    pub fn rooms(rooms: impl IntoIterator<Item = Pos>) -> Self {
        Self::new(Start::Sum, []).plus(rooms)
    }

    pub fn min(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(Start::Best(Ordering::Less), cells)
    }

    pub fn max(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(Start::Best(Ordering::Greater), cells)
    }

    pub fn sum(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(Start::Sum, cells)
    }

    /// The sum of the cells, each divided by its own number.
    pub fn shares(cells: impl IntoIterator<Item = (Cell, i64)>) -> Self {
        Self {
            cells: cells.into_iter().map(|(cell, by)| (cell, Some(by))).collect(),
            ..Self::sum([])
        }
    }

    /// Adds the values of these rooms of the input.
    pub fn plus(mut self, rooms: impl IntoIterator<Item = Pos>) -> Self {
        self.rooms.extend(rooms);
        self
    }

    pub fn modulo(self, modulus: i64) -> Self {
        Self { end: Some(End::Modulo(modulus)), ..self }
    }

    pub fn exact_up_to(self, limit: i64) -> Self {
        Self { end: Some(End::AtMost(limit)), ..self }
    }

    /// Drops the cells that hold nothing. `None` if that leaves nothing to start from.
    pub(super) fn within(mut self, tables: &Tables) -> Option<Self> {
        let reads_cells = !self.cells.is_empty() || matches!(self.start, Start::Best(_));
        self.cells.retain(|&(cell, _)| tables.get(cell).is_some());
        (!reads_cells || !self.cells.is_empty()).then_some(self)
    }

    fn values<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = (Cell, Value)> + 'a {
        self.cells.iter().filter_map(|&(cell, _)| Some((cell, tables.get(cell)?)))
    }

    /// The cell that a minimum or a maximum picks. On a tie it is the first.
    pub(super) fn chosen(&self, tables: &Tables) -> Option<(Cell, Value)> {
        let Start::Best(wanted) = self.start else { return None };
        let better = |best: (_, Value), next: (_, Value)| {
            if next.1.beats(best.1, wanted) { next } else { best }
        };
        self.values(tables).reduce(better).filter(|it| it.1 != Value::Unreached)
    }

    /// The value before the rooms are added.
    fn of_cells(&self, tables: &Tables) -> Value {
        let share =
            |(&(_, by), (_, value)): (&(_, Option<i64>), (_, Value))| match by.zip(value.real()) {
                Some((by, chance)) => Value::Chance(chance / by as f64),
                None => value,
            };
        match self.start {
            Start::Given(_, value) => value,
            Start::Best(_) => self.chosen(tables).map_or(Value::Unreached, |it| it.1),
            Start::Sum => self
                .cells
                .iter()
                .zip(self.values(tables))
                .map(share)
                .fold(Value::Number(0), Value::plus),
        }
    }

    pub(super) fn value(&self, tables: &Tables) -> Value {
        let rooms = self.rooms.iter().map(|&at| Value::Number(tables.room(at)));
        match (rooms.fold(self.of_cells(tables), Value::plus), self.end) {
            (Value::Number(number), Some(End::Modulo(modulus))) => Value::Number(number % modulus),
            (Value::Number(number), Some(End::AtMost(limit))) if number > limit => Value::Infinite,
            (value, _) => value,
        }
    }

    pub(super) fn reads(&self, tables: &Tables) -> Vec<Read> {
        let chosen = self.chosen(tables).map(|it| it.0);
        let is_chosen = |cell| matches!(self.start, Start::Sum) || Some(cell) == chosen;
        self.values(tables).map(|(cell, value)| Read::new(cell, value, is_chosen(cell))).collect()
    }

    pub(super) fn expr(&self, tables: &Tables) -> Expr {
        let reads = Expr::reads(self.cells.len());
        let share = |expr, by: Option<i64>| match by {
            Some(by) => Expr::Share(Box::new([expr, Expr::Constant(by)])),
            None => expr,
        };
        let of_cells = match self.start {
            Start::Given(source, value) => Some(Expr::given(source, value)),
            _ if reads.is_empty() => None,
            _ if reads.len() > MOST_READS_SHOWN => {
                Some(Expr::given("from the marked cells", self.of_cells(tables)))
            }
            Start::Best(Ordering::Less) => Some(Expr::Min(reads)),
            Start::Best(_) => Some(Expr::Max(reads)),
            Start::Sum if self.cells.iter().all(|it| it.1 == self.cells[0].1) => {
                Some(share(Expr::Sum(reads), self.cells[0].1))
            }
            Start::Sum => Some(Expr::Sum(
                reads.into_iter().zip(&self.cells).map(|(read, it)| share(read, it.1)).collect(),
            )),
        };
        let rooms = self.rooms.iter().map(|&at| Expr::Room(at, tables.room(at)));
        let expr =
            of_cells.into_iter().chain(rooms).reduce(Expr::plus).unwrap_or(Expr::Constant(0));
        // The end is shown only where it changes the value.
        match self.end.filter(|_| self.of_cells(tables) != self.value(tables)) {
            Some(End::Modulo(modulus)) => Expr::Modulo(Box::new([expr, Expr::Constant(modulus)])),
            Some(End::AtMost(limit)) => Expr::AtMost(Box::new([expr, Expr::named("limit", limit)])),
            None => expr,
        }
    }
}
