//! Reads the input of `solveProblem`: an object with LeetCode's parameters.

use js_sys::{Array, ArrayBuffer, Function};
use wasm_bindgen::prelude::*;

use super::input::{describe, exact, field, keys, named_dungeon, push_row, row_at, text};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Room, Size};
use crate::problems::input::{Form, Kind, Parameter};
use crate::problems::{Argument, Input, Problem, Puzzle};
use crate::words::count;

/// `flatten` makes a grid quick to read.
pub(super) fn puzzle(
    problem: &'static Problem,
    input: &JsValue,
    flatten: &Function,
) -> Result<Puzzle> {
    let names = given_names(problem, input)?;
    if names.len() != problem.parameters.len() {
        let rows = exact(names[0], &field(input, names[0]))?;
        let cols = exact(names[1], &field(input, names[1]))?;
        return Puzzle::of_size(problem, rows, cols);
    }
    let mut arguments = Vec::new();
    for parameter in problem.parameters {
        arguments.push(argument(parameter, &field(input, parameter.name), flatten)?);
    }
    Puzzle::new(problem, Input { arguments })
}

/// The problem's list of names that the object has.
fn given_names(problem: &Problem, input: &JsValue) -> Result<Vec<&'static str>> {
    let keys = keys(input);
    let given = keys.as_deref().unwrap_or_default();
    let mut expected = Vec::new();
    for names in problem.name_lists() {
        if names.len() == given.len() && given.iter().all(|key| names.contains(&key.as_str())) {
            return Ok(names);
        }
        expected.push(format!("{{ {} }}", names.join(", ")));
    }
    let got = keys.map_or_else(|| describe(input), |keys| format!("{{ {} }}", keys.join(", ")));
    let cause = format!("{} takes {}, but got {got}", problem.id, expected.join(" or "));
    Err(Error::option("input", cause))
}

fn argument(parameter: &Parameter, value: &JsValue, flatten: &Function) -> Result<Argument> {
    let name = parameter.name;
    Ok(match (parameter.kind, value.dyn_ref()) {
        (Kind::Number | Kind::Below(_), _) => Argument::Number(exact(name, value)?),
        (Kind::Text, _) => Argument::Text(text(name, value)?),
        (Kind::List, _) => Argument::List(list(parameter, value)?),
        (Kind::Grid(Form::Triangle), Some(rows)) => triangle(name, rows)?.into(),
        (Kind::Grid(_), _) => {
            let flat = flatten.call1(&JsValue::NULL, value);
            named_dungeon(name, flat.as_ref().unwrap_or(value))?.into()
        }
    })
}

fn list(parameter: &Parameter, value: &JsValue) -> Result<Vec<i64>> {
    if !Array::is_array(value) && !ArrayBuffer::is_view(value) {
        let cause = format!("expected an array of numbers, but got {}", describe(value));
        return Err(Error::option(parameter.name, cause));
    }
    // Only its length and its items are read, which a typed array has too.
    let items: &Array = value.unchecked_ref();
    parameter.check_length(items.length() as usize, &parameter.page)?;
    items
        .iter()
        .enumerate()
        .map(|(index, item)| exact(&parameter.item_name(index), &item))
        .collect()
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
