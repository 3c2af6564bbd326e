//! An expression over the cells of a table, as a recurrence gives it. The same expression gives a
//! cell's value, the step that shows it, and the way back to the result.

use super::equation::Lookup;
use super::{Cell, Expr, Read, Value};
use crate::grid::Pos;

/// A minimum, a maximum or a sum with more parts than this is shown as its value.
const MOST_PARTS_SHOWN: usize = 9;

/// Makes the operand that stands for a cell with this value.
type Operand<'a> = &'a mut dyn FnMut(Cell, Value) -> Expr;

impl Expr<Cell> {
    pub fn min_of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::Min(cells.into_iter().map(Self::Read).collect())
    }

    pub fn max_of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::Max(cells.into_iter().map(Self::Read).collect())
    }

    pub fn sum_of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::Sum(cells.into_iter().map(Self::Read).collect())
    }

    /// A value that needs no reading, with a few words on why.
    pub fn truth(source: &'static str, is_true: bool) -> Self {
        Self::given(source, Value::Bool(is_true))
    }

    /// Every cell that it names, inside the table or not.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.add_cells(&mut cells);
        cells
    }

    fn add_cells(&self, cells: &mut Vec<Cell>) {
        match *self {
            Self::Read(cell) => cells.push(cell),
            _ => self.parts().iter().for_each(|part| part.add_cells(cells)),
        }
    }

    /// The part that a minimum or a maximum takes, unless no way leads to any part.
    fn taken(&self, table: Lookup<Cell>) -> Option<&Self> {
        let (part, value) = self.winner(table)?;
        value.has_way().then_some(part)
    }

    /// The operands that the value is built on.
    fn used(&self, table: Lookup<Cell>) -> Vec<&Self> {
        match self {
            Self::Read(_) | Self::Room(..) => vec![self],
            Self::Min(_) | Self::Max(_) => {
                self.taken(table).map(|part| part.used(table)).unwrap_or_default()
            }
            _ => self.parts().iter().flat_map(|part| part.used(table)).collect(),
        }
    }

    /// The rooms of the input that the value is built on, with their values.
    pub fn used_rooms(&self, table: Lookup<Cell>) -> Vec<(Pos, i64)> {
        let mut rooms = Vec::new();
        for operand in self.used(table) {
            if let Self::Room(at, value) = *operand {
                rooms.push((at, value));
            }
        }
        rooms
    }

    /// The cell that a minimum or a maximum goes on to. A sum picks none.
    pub fn picked(&self, table: Lookup<Cell>) -> Option<Cell> {
        if !matches!(self, Self::Min(_) | Self::Max(_)) {
            return self.parts().iter().find_map(|part| part.picked(table));
        }
        self.used(table).into_iter().find_map(|operand| match *operand {
            Self::Read(cell) => Some(cell),
            _ => None,
        })
    }

    /// The expression of a step, and what that step reads. `None` if it has no value.
    pub fn for_step(&self, table: Lookup<Cell>) -> Option<(Expr, Vec<Read>)> {
        let used = self.used(table);
        let mut reads = Vec::new();
        let expr = self.to_show(table, &mut |cell, value| {
            reads.push(Read::new(cell, value, used.contains(&&Self::Read(cell))));
            Expr::Read(reads.len() - 1)
        })?;
        Some((expr, reads))
    }

    /// The expression without the cells that hold nothing, and without a limit or a modulus that
    /// changes nothing. `None` if it has no value.
    pub fn to_show(&self, table: Lookup<Cell>, operand: Operand) -> Option<Expr> {
        let value = self.value(table)?;
        let mut parts = Vec::new();
        for part in self.parts() {
            parts.extend(part.to_show(table, operand));
        }
        Some(match *self {
            Self::Constant(number) => Expr::Constant(number),
            Self::Read(cell) => operand(cell, value),
            Self::Room(at, number) => Expr::Room(at, number),
            Self::Named(ref source, _) => Expr::Named(source.clone(), value),
            Self::Modulo(ref pair) | Self::AtMost(ref pair)
                if pair[0].value(table) == Some(value) =>
            {
                parts.swap_remove(0)
            }
            _ if parts.is_empty() => Expr::Constant(0),
            _ if parts.len() > MOST_PARTS_SHOWN => Expr::given("from the marked cells", value),
            Self::Min(_) => Expr::Min(parts),
            Self::Max(_) => Expr::Max(parts),
            Self::Sum(_) => Expr::Sum(parts),
            Self::Minus(_) => Expr::Minus(parts.try_into().ok()?),
            Self::Times(_) => Expr::Times(parts.try_into().ok()?),
            Self::Share(_) => Expr::Share(parts.try_into().ok()?),
            Self::Modulo(_) => Expr::Modulo(parts.try_into().ok()?),
            Self::AtMost(_) => Expr::AtMost(parts.try_into().ok()?),
            Self::AtLeast(_) => Expr::AtLeast(parts.try_into().ok()?),
        })
    }
}
