//! What a learner's table can hold in the problems whose state is one cell. Each can be filled in
//! either direction.

use crate::protocol::same;
use crate::subject::Meaning;
use crate::write::Write;
use dungeon_game::grid::{Dungeon, Grid, Pos};
use dungeon_game::trace::Expr;

use Kind::{Count, Sum, SumOfAnyEnd};

pub(super) fn of(problem: &str) -> &'static [&'static dyn Meaning] {
    const TO: &str = "the minimum sum of a route to each cell";
    const FROM: &str = "the minimum sum of a route from each cell";
    match problem {
        "unique-paths" => &[
            &Routes(Count, &[(0, -1), (-1, 0)], "the number of routes to each cell"),
            &Routes(Count, &[(0, 1), (1, 0)], "the number of routes from each cell"),
        ],
        "min-path-sum" => {
            &[&Routes(Sum, &[(0, -1), (-1, 0)], TO), &Routes(Sum, &[(0, 1), (1, 0)], FROM)]
        }
        "triangle" => &[
            &Routes(SumOfAnyEnd, &[(1, 0), (1, 1)], FROM),
            &Routes(SumOfAnyEnd, &[(-1, -1), (-1, 0)], TO),
        ],
        "min-falling-path" => &[
            &Routes(SumOfAnyEnd, &[(-1, -1), (-1, 0), (-1, 1)], TO),
            &Routes(SumOfAnyEnd, &[(1, -1), (1, 0), (1, 1)], FROM),
        ],
        _ => &[],
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The number of routes that avoid the cells with a 1.
    Count,
    /// The minimum sum, with the answer in one corner.
    Sum,
    /// The minimum sum, with the answer anywhere in the row that is filled last.
    SumOfAnyEnd,
}

/// What is kept, the moves from a cell to those that it reads, and that in words.
struct Routes(Kind, &'static [(isize, isize)], &'static str);

impl Routes {
    fn is_backward(&self) -> bool {
        self.1.iter().any(|&(down, _)| down > 0)
    }
}

impl Meaning for Routes {
    fn words(&self) -> &'static str {
        self.2
    }

    fn table(&self, rooms: &Dungeon) -> Grid<f64> {
        let mut order: Vec<_> = rooms.size().positions().collect();
        if self.is_backward() {
            order.reverse();
        }
        let mut table = Grid::filled(rooms.size(), 0.0);
        for at in order {
            table[at] = self.calculate(rooms, &table, at);
        }
        table
    }

    fn calculate(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> f64 {
        self.calculation(rooms, table, at).evaluate(&[]).real().unwrap_or(0.0)
    }

    fn calculation(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> Expr {
        let own = rooms.room(at).gain().unwrap_or(0);
        let read = |from: Pos| Expr::named("", table[from] as i64);
        let reads: Vec<_> = self.sources(rooms, at).into_iter().map(read).collect();
        match (self.0, reads.is_empty()) {
            (Count, _) if own == 1 => Expr::named("blocked", 0),
            (Count, true) => Expr::Constant(1),
            (Count, false) => Expr::Sum(reads),
            (_, true) => Expr::Room(at, own),
            (_, false) => Expr::Min(reads).plus(Expr::Room(at, own)),
        }
    }

    fn sources(&self, rooms: &Dungeon, at: Pos) -> Vec<Pos> {
        let moved = |&(down, right)| {
            Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right))
        };
        let exists = |&from: &Pos| rooms.size().contains(from) && !rooms.room(from).is_wall();
        self.1.iter().map(moved).filter(exists).collect()
    }

    fn last_rooms(&self, rooms: &Dungeon) -> Vec<Pos> {
        let corner = if self.is_backward() { Pos::START } else { rooms.size().last() };
        let is_end = |&at: &Pos| at == corner || self.0 == SumOfAnyEnd && at.row == corner.row;
        rooms.size().positions().filter(is_end).filter(|&at| !rooms.room(at).is_wall()).collect()
    }

    fn leads_to(&self, _: &Dungeon, held: f64, answer: f64) -> bool {
        same(Some(held), Some(answer))
    }

    fn partial_values(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> Vec<f64> {
        let own = rooms.room(at).gain().unwrap_or(0) as f64;
        let sources = self.sources(rooms, at).into_iter().map(|from| table[from]);
        sources.chain([0.0]).flat_map(|value| [value, value + own]).collect()
    }

    fn why(&self, rooms: &Dungeon, _: &Grid<f64>, write: &Write) -> Option<String> {
        let is_blocked = self.0 == Count && rooms.room(write.at).gain() == Some(1);
        is_blocked.then(|| "This cell is blocked, so no route passes through it.".to_owned())
    }

    fn how_to_answer(&self) -> String {
        let place = match (self.0, self.is_backward()) {
            (SumOfAnyEnd, true) => "the smallest value in the top row",
            (SumOfAnyEnd, false) => "the smallest value in the bottom row",
            (_, true) => "in the first cell",
            (_, false) => "in the last cell",
        };
        format!("The answer is {place}.")
    }
}
