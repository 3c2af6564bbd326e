//! The numbers that give an input its size and its start, as fields to type in.

use serde::Serialize;

use super::{Form, Shape, Walker, build, whole, within};
use crate::error::Result;
use crate::grid::Dungeon;

/// A number that can be typed in a field beside the board.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Field {
    pub name: &'static str,
    pub value: i64,
}

impl Shape {
    fn field_names(&self) -> &[&'static str] {
        match self {
            Self::Rows { form: Form::Square | Form::Triangle, .. } => &["rows"],
            Self::Rows { .. } => &["rows", "columns"],
            Self::Numbers { names, .. } => names,
        }
    }

    /// The values of the fields.
    pub(super) fn numbers(self, rooms: &Dungeon) -> Vec<i64> {
        let (Walker { start, moves }, margin) = (Walker::find(rooms), self.margin() as i64);
        let [rows, cols] = [rooms.rows(), rooms.cols()].map(|it| it as i64 - 2 * margin);
        let [row, col] = [start.row, start.col].map(|it| it as i64 - margin);
        match self.field_names().len() {
            4 => vec![rows, moves as i64, row, col],
            len => [rows, cols, moves as i64, row, col][..len].to_vec(),
        }
    }

    pub fn fields(self, rooms: &Dungeon) -> Vec<Field> {
        let named = self.field_names().iter().zip(self.numbers(rooms));
        named.map(|(&name, value)| Field { name, value }).collect()
    }

    /// The input with these numbers. With `old`, they are its fields after an edit, and its values
    /// stay where they fit. Without, they are LeetCode's arguments, and a refusal uses their names.
    pub fn with_numbers(self, numbers: &[i64], old: Option<&Dungeon>) -> Result<Dungeon> {
        let names = match (self, old) {
            (Self::Rows { form: Form::RectangleOrSize, .. }, None) => &["m", "n"],
            _ => self.field_names(),
        };
        let number = |index: usize, range| within(names[index], numbers[index], range);
        let (Self::Rows { side, .. } | Self::Numbers { side, .. }) = self;
        // A square's size is one number.
        let second = usize::from(![1, 4].contains(&names.len()));
        let (rows, cols) = (number(0, (1, side))?, number(second, (1, side))?);
        match self {
            Self::Rows { form, .. } => Ok(build(rows, cols, |at| {
                let kept =
                    old.filter(|it| it.size().contains(at)).and_then(|it| it.room(at).gain());
                (form != Form::Triangle || at.col <= at.row).then_some(kept.unwrap_or(0))
            })),
            Self::Numbers { moves, .. } => {
                let (moves, margin) = (number(second + 1, (0, moves))?, self.margin() as i64);
                let start =
                    (number(second + 2, (0, rows - 1))?, number(second + 3, (0, cols - 1))?);
                Ok(build(rows + 2 * margin, cols + 2 * margin, |at| {
                    let (row, col) = (at.row as i64 - margin, at.col as i64 - margin);
                    match ((0..rows).contains(&row), (0..cols).contains(&col)) {
                        (true, true) => Some(if (row, col) == start { moves + 1 } else { 0 }),
                        (false, false) => None,
                        _ => Some(Walker::OUTSIDE),
                    }
                }))
            }
        }
    }

    /// The input with one field changed to what was typed.
    pub fn with_field(self, rooms: &Dungeon, name: &str, text: &str) -> Result<Dungeon> {
        let mut numbers = self.numbers(rooms);
        for (_, number) in self.field_names().iter().zip(&mut numbers).filter(|it| *it.0 == name) {
            *number = whole(name, text)?;
        }
        self.with_numbers(&numbers, Some(rooms))
    }
}
