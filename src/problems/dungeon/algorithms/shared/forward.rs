//! What forward algorithms share: looking left and up, and a table of one number for each room.

use crate::problems::dungeon::algorithms::prelude::*;

/// The cells to the left of `at` and above it, where they exist.
#[inline]
pub(crate) fn behind<T>(table: &Grid<T>, at: Pos) -> impl Iterator<Item = (Direction, &T)> {
    let doors = [Direction::Left, Direction::Up].into_iter();
    doors.filter_map(move |door| Some((door, table.beside(at, door)?)))
}

/// The same cells, as the reads of a step.
pub(crate) fn reads<T>(
    table: &Grid<T>,
    at: Pos,
    number: impl Fn(&T) -> Option<i64>,
    is_chosen: impl Fn(Direction) -> bool,
) -> Vec<Read> {
    let read = |(door, cell)| {
        let (number, from) = (number(cell), table.size().neighbour(at, door)?);
        Some(Read::new(from, Value::reached(number), number.is_some() && is_chosen(door)))
    };
    behind(table, at).filter_map(read).collect()
}

/// A step that writes `number` after looking left and up.
pub(crate) fn write(at: Pos, number: Option<i64>, reads: Vec<Read>, expr: Expr) -> TraceStep {
    TraceStep { reads_behind: true, ..TraceStep::write(at, Value::reached(number), reads, expr) }
}

/// Where a route came from, in words.
pub(crate) fn origin(door: Direction) -> &'static str {
    if door == Direction::Left { "from the left" } else { "from above" }
}

/// The step for a room that no route enters.
pub(crate) fn unreached(setup: &Setup, at: Pos) -> TraceStep {
    let (source, text) = if setup.dungeon.room(at).is_wall() {
        ("wall", "This is a wall.")
    } else {
        ("no route", "No route reaches this room.")
    };
    write(at, None, Vec::new(), Expr::given(source, Value::Unreached)).say(text)
}

/// The route that ends at `end`, given the door by which each room was entered.
pub(crate) fn route_to(size: Size, end: Pos, door: impl FnMut(Pos) -> Option<Direction>) -> Route {
    Route::follow(size, end, door).reversed()
}

/// Another question about the same grid: one forward pass, with the answer in the last room.
pub(crate) struct Contrast {
    pub setup: Setup,
    pub pass: Pass<Option<i64>>,
    pub meaning: &'static str,
    pub describe: fn(&Self, Pos) -> TraceStep,
}

impl Sweep for Contrast {
    type Entry = Option<i64>;

    fn passes(&self) -> &[Pass<Option<i64>>] {
        std::slice::from_ref(&self.pass)
    }

    fn show(&self, &number: &Option<i64>) -> Value {
        Value::reached(number)
    }

    fn describe(&self, cell: Cell) -> TraceStep {
        (self.describe)(self, cell.at)
    }

    fn meaning(&self) -> &'static str {
        self.meaning
    }
}

impl DungeonRun for Contrast {
    fn answer(&self) -> Option<i64> {
        self.pass.values[self.setup.dungeon.princess()]
    }
}
