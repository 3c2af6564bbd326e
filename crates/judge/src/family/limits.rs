//! The inputs that `LeetCode` allows. The page takes more, but code must not be failed on those.

use crate::input::Input;
use dungeon_game::grid::{Dice, Dungeon, Pos, Room, Size};
use dungeon_game::problems::family::{Form, Problem, Shape};

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The shortest side.
    least: usize,
    /// The side of the large cases. It is enough to stop code that tries every route.
    pub large: usize,
    values: (i64, i64),
    /// A value that blocks the way, and so is made rare.
    block: Option<i64>,
    /// The first and the last cell are never blocked.
    open_ends: bool,
}

impl Limits {
    pub fn of(problem: &Problem) -> Self {
        let plain = Self { least: 1, large: 60, values: (0, 0), block: None, open_ends: false };
        match problem.id {
            // On a larger grid, the number of routes may not fit in 32 bits.
            "unique-paths" => Self { large: 17, block: Some(1), ..plain },
            "min-path-sum" => Self { values: (0, 200), ..plain },
            "triangle" => Self { values: (-10_000, 10_000), ..plain },
            "min-falling-path" => Self { values: (-100, 100), ..plain },
            "cherry-pickup" => {
                Self { large: 16, values: (0, 1), block: Some(-1), open_ends: true, ..plain }
            }
            "cherry-pickup-2" => Self { least: 2, large: 20, values: (0, 100), ..plain },
            _ => Self { large: 20, ..plain },
        }
    }

    pub fn allows(self, input: &Input) -> bool {
        input.grid().is_none_or(|rooms| {
            let is_blocked = |at| rooms.room(at).gain() == self.block;
            rooms.rows().min(rooms.cols()) >= self.least
                && !(self.open_ends && (is_blocked(Pos::START) || is_blocked(rooms.size().last())))
        })
    }

    /// A random input whose longest side is about `side`. Small ones have small values.
    pub fn input(self, shape: Shape, side: usize, dice: &mut Dice) -> Input {
        let shortest = if side == self.large { side } else { side.div_ceil(3) };
        let mut length = || (dice.between(shortest as i64, side as i64) as usize).max(self.least);
        let (rows, cols) = (length(), length());
        let form = match shape {
            Shape::Rows { form, .. } => form,
            Shape::Numbers { names, .. } => {
                let sides = &[rows as i64, cols as i64][..names.len() - 3];
                let start =
                    [sides[0], sides[sides.len() - 1]].map(|side| dice.between(0, side - 1));
                let moves = dice.between(shortest as i64 - 1, 2 * side as i64);
                return Input::Numbers([sides, &[moves], &start].concat());
            }
        };
        let cols = if matches!(form, Form::Square | Form::Triangle) { rows } else { cols };
        let (size, reach) = (Size { rows, cols }, if side <= 6 { 9 } else { i64::MAX });
        // A large grid must keep most of its routes, or trying them all would be fast enough.
        let blocked = if side == self.large { 0.01 } else { 0.15 };
        let room = |at: Pos| {
            let may_block = !(self.open_ends && (at == Pos::START || at == size.last()));
            let block = self.block.filter(|_| may_block && dice.happens(blocked));
            let value = dice.between(self.values.0.max(-reach), self.values.1.min(reach));
            let exists = form != Form::Triangle || at.col <= at.row;
            if exists { Room::clamped(block.unwrap_or(value)) } else { Room::WALL }
        };
        Input::Grid(Dungeon::new(size, size.positions().map(room).collect()))
    }
}
