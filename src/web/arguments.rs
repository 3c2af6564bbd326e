//! Reads the input of `solveProblem`: an object with LeetCode's parameters.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::input::{describe, exact, field, keys, named_dungeon, push_row, row_at};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Room, Size};
use crate::problems::ProblemId;
use crate::problems::family::{Form, Shape};
use crate::words::count;

type Argument = (String, JsValue);

/// The arguments, in LeetCode's order. There is at least one.
pub(super) fn given(problem: ProblemId, input: &JsValue) -> Result<Vec<Argument>> {
    let forms = problem.related().map_or(vec![&["dungeon"][..]], |related| related.shape.forms());
    let keys = keys(input);
    let given = keys.as_deref().unwrap_or_default();
    let mut expected = Vec::new();
    for names in forms {
        if names.len() == given.len() && given.iter().all(|key| names.contains(&key.as_str())) {
            return Ok(names.iter().map(|&name| (name.to_owned(), field(input, name))).collect());
        }
        expected.push(format!("{{ {} }}", names.join(", ")));
    }
    let got = keys.map_or_else(|| describe(input), |keys| format!("{{ {} }}", keys.join(", ")));
    let cause = format!("{} takes {}, but got {got}", problem.id(), expected.join(" or "));
    Err(Error::option("input", cause))
}

pub(super) fn grid((name, value): &Argument, flatten: &Function) -> Result<Dungeon> {
    named_dungeon(name, flatten.call1(&JsValue::NULL, value).as_ref().unwrap_or(value))
}

/// The input of a related problem, within its limits.
pub(super) fn rooms(shape: Shape, given: &[Argument], flatten: &Function) -> Result<Dungeon> {
    let [argument @ (name, value)] = given else {
        let numbers: Result<Vec<_>> =
            given.iter().map(|(name, value)| exact(name, value)).collect();
        return shape.with_numbers(&numbers?, None);
    };
    let rooms = match (shape, value.dyn_ref()) {
        (Shape::Rows { form: Form::Triangle, .. }, Some(rows)) => triangle(name, rows)?,
        _ => grid(argument, flatten)?,
    };
    shape.check(&rooms)?;
    Ok(rooms)
}

/// Fills each row up with walls. A row may also come with them.
fn triangle(name: &str, rows: &Array) -> Result<Dungeon> {
    let side = rows.length() as usize;
    let size = Size::new(side, side)?;
    let mut rooms = Vec::new();
    for row in 0..side {
        let values = row_at(name, rows, row)?;
        let found = values.length() as usize;
        let is_padded = found > row && found <= side && values.get(found as u32 - 1).is_null();
        if found != row + 1 && !is_padded {
            let cause =
                format!("row {row} has {}, but must have {}", count(found, "value"), row + 1);
            return Err(Error::option(name, cause));
        }
        push_row(&values, row, &mut rooms)?;
        rooms.resize((row + 1) * side, Room::WALL);
    }
    Ok(Dungeon::new(size, rooms))
}
