//! What forward algorithms share: looking left and up, and a table of one number a room.

use crate::grid::Size;
use crate::problems::dungeon::algorithms::prelude::*;
use crate::trace::Read;

/// The doors that lead back towards the entrance.
pub(in crate::problems::dungeon::algorithms) const BEHIND: [Direction; 2] =
    [Direction::Left, Direction::Up];

/// The cells to the left of `at` and above it, where they exist.
#[inline]
pub(in crate::problems::dungeon::algorithms) fn behind<T>(
    table: &Grid<T>,
    at: Pos,
) -> impl Iterator<Item = (Direction, &T)> {
    BEHIND.into_iter().filter_map(move |door| Some((door, table.beside(at, door)?)))
}

/// The same as the reads of a step.
pub(in crate::problems::dungeon::algorithms) fn reads<T>(
    table: &Grid<T>,
    at: Pos,
    number: impl Fn(&T) -> Option<i64>,
    chosen: impl Fn(Direction) -> bool,
) -> Vec<Read> {
    let read = |(door, cell)| {
        let number = number(cell);
        Read { door, figure: Value::reached(number), chosen: number.is_some() && chosen(door) }
    };
    behind(table, at).map(read).collect()
}

/// Where a route came from, in words.
pub(in crate::problems::dungeon::algorithms) fn origin(door: Direction) -> &'static str {
    if door == Direction::Left { "from the left" } else { "from above" }
}

/// The step for a room that no route enters.
pub(in crate::problems::dungeon::algorithms) fn unreached(problem: &Setup, at: Pos) -> TraceStep {
    let wall = problem.dungeon.room(at).is_wall();
    let text = if wall { "This is a wall." } else { "No route gets as far as this room." };
    TraceStep::fill(problem.dungeon.size(), at, None, Vec::new(), text.to_owned())
}

/// The route that ends at `end`, given the door by which each room was entered.
pub(in crate::problems::dungeon::algorithms) fn route_to(
    size: Size,
    end: Pos,
    door: impl FnMut(Pos) -> Option<Direction>,
) -> Route {
    Route::follow(size, end, door).reversed()
}

/// A neighbouring problem: one forward pass, with the answer in the last room.
pub(in crate::problems::dungeon::algorithms) struct Neighbour {
    pub problem: Setup,
    pub pass: Pass<Option<i64>>,
    pub meaning: &'static str,
    pub explain: fn(&Self, Pos) -> TraceStep,
}

impl Table for Neighbour {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.pass.seen(at, done).map(|&number| Value::reached(number))
    }

    fn meaning(&self) -> &'static str {
        self.meaning
    }
}

impl Run for Neighbour {
    fn len(&self) -> usize {
        self.pass.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        (self.explain)(self, self.pass.room(index))
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.pass.turn(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.len())
    }

    fn answer(&self) -> Option<i64> {
        self.pass.values[self.problem.dungeon.princess()]
    }
}
