//! Reads grids and options from JavaScript values, and says what is wrong with bad ones.

use js_sys::{Array, Function, Int32Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::grid::{Room, Size};
use crate::problems::ProblemId;
use crate::problems::dungeon::solve::least_streamed;
use crate::problems::dungeon::{Dungeon, Need, Rules};
use crate::words::quote;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A value as it would be named in a message.
fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => format!("the text {}", quote(&text)),
        None if Array::is_array(value) => "an array".to_owned(),
        None if value.is_object() || value.is_function() => "an object".to_owned(),
        None if value.is_bigint() => format!("the BigInt {}", to_text(value)),
        None => to_text(value),
    }
}

/// A whole number, saturated to 64 bits; or the cause for refusing it.
pub(super) fn whole(value: &JsValue) -> std::result::Result<i64, String> {
    match value.as_f64() {
        Some(number) if number.is_infinite() || number.fract() == 0.0 => Ok(number as i64),
        Some(number) if !number.is_nan() => {
            Err(format!("{} is not a whole number", describe(value)))
        }
        _ => Err(format!("{} is not a number", describe(value))),
    }
}

fn room(value: &JsValue) -> std::result::Result<Room, String> {
    if value.is_null() {
        return Ok(Room::WALL);
    }
    Room::open(whole(value)?).map_err(|_| Room::past_limit(&describe(value)))
}

fn bad_grid(cause: String) -> Error {
    Error::option("grid", cause)
}

/// Either form of a grid.
pub(super) fn dungeon(grid: &JsValue) -> Result<Dungeon> {
    match grid.dyn_ref::<Array>() {
        Some(rows) => nested(rows),
        None => Flat::new(grid)?.dungeon(),
    }
}

/// Crosses the boundary for each room, which is slow. `www/api/flatten.ts` flattens good grids
/// first, so only bad ones come this way.
fn nested(rows: &Array) -> Result<Dungeon> {
    let row_at = |row: usize| {
        let refuse = |value| bad_grid(format!("row {row} is {}, not an array", describe(&value)));
        rows.get(row as u32).dyn_into::<Array>().map_err(refuse)
    };
    let cols = if rows.length() == 0 { 0 } else { row_at(0)?.length() as usize };
    let size = Size::new(rows.length() as usize, cols)?;
    let mut rooms = Vec::with_capacity(size.count());
    for row in 0..size.rows {
        let values = row_at(row)?;
        if values.length() as usize != cols {
            return Err(Error::Ragged { row, found: values.length() as usize, expected: cols });
        }
        for (col, value) in values.iter().enumerate() {
            rooms.push(room(&value).map_err(|cause| Error::Room { row, col, cause })?);
        }
    }
    Ok(Dungeon::new(size, rooms))
}

/// `{ rows, cols, cells }`, with its shape checked and its cells still on the JavaScript side.
struct Flat {
    size: Size,
    cells: Int32Array,
    /// Set by `flatten.ts` alone: the least `i32` is then a wall, and not a value past the limit.
    walled: bool,
}

impl Flat {
    fn new(grid: &JsValue) -> Result<Self> {
        let Ok(cells) = field(grid, "cells").dyn_into::<Int32Array>() else {
            let forms = "an array of rows, or { rows, cols, cells: Int32Array }";
            return Err(bad_grid(format!("expected {forms}, but got {}", describe(grid))));
        };
        let side = |name| match whole(&field(grid, name)) {
            Ok(side) => Ok(side.clamp(0, i32::MAX.into()) as usize),
            Err(cause) => Err(bad_grid(format!("{name}: {cause}"))),
        };
        let size = Size::new(side("rows")?, side("cols")?)?;
        if cells.length() as usize != size.count() {
            let (found, expected) = (cells.length(), size.count());
            return Err(bad_grid(format!("cells has length {found}, but {size} takes {expected}")));
        }
        Ok(Self { size, cells, walled: field(grid, "walled").is_truthy() })
    }

    /// Fills `into` with the cells from `first` on.
    fn copy(&self, first: usize, into: &mut [i32]) {
        self.cells.subarray(first as u32, (first + into.len()) as u32).copy_to(into);
    }

    fn dungeon(&self) -> Result<Dungeon> {
        let Size { rows, cols } = self.size;
        let (mut cells, mut rooms) = (vec![0; cols], vec![Room::EMPTY; rows * cols]);
        for row in 0..rows {
            self.copy(row * cols, &mut cells);
            Room::unpack(&cells, self.walled, &mut rooms[row * cols..]).map_err(|col| {
                Error::Room {
                    row,
                    col,
                    cause: Room::past_limit(&i64::from(cells[col]).to_string()),
                }
            })?;
        }
        Ok(Dungeon::new(self.size, rooms))
    }
}

/// The inverse of [`Flat::dungeon`]. It copies a row at a time, so that the wasm memory does not grow.
pub(super) fn to_flat(dungeon: &Dungeon) -> std::result::Result<Object, JsValue> {
    let Size { rows, cols } = dungeon.size();
    let cells = Int32Array::new_with_length((rows * cols) as u32);
    let mut values = vec![0; cols];
    for (row, rooms) in dungeon.rooms().rows().enumerate() {
        Room::pack(rooms, &mut values);
        cells.subarray((row * cols) as u32, ((row + 1) * cols) as u32).copy_from(&values);
    }
    let flat = Object::new();
    let fields: [(_, JsValue); 4] = [
        ("rows", rows.into()),
        ("cols", cols.into()),
        ("cells", cells.into()),
        ("walled", true.into()),
    ];
    for (name, value) in fields {
        Reflect::set(&flat, &name.into(), &value)?;
    }
    Ok(flat)
}

/// The answer for a flat grid, without bringing the whole of it across. `None` if it is not for
/// this way, which includes every bad grid: [`dungeon`] then says what is wrong.
pub(super) fn streamed(grid: &JsValue, rules: Rules) -> Option<Need> {
    let flat = Flat::new(grid).ok().filter(|_| !Array::is_array(grid))?;
    least_streamed(flat.size, flat.walled, rules, &|first, into| flat.copy(first, into))
}

/// The same for rows that `band` flattens, given the first of them and the number of cells.
pub(super) fn banded(rows: usize, cols: usize, band: &Function, rules: Rules) -> Option<Need> {
    let copy = |first: usize, into: &mut [i32]| match band.call2(
        &JsValue::NULL,
        &(first / cols).into(),
        &into.len().into(),
    ) {
        Ok(cells) => cells.unchecked_into::<Int32Array>().copy_to(into),
        Err(_) => into.fill(i32::MAX),
    };
    least_streamed(Size::new(rows, cols).ok()?, true, rules, &copy)
}

/// An options object that holds the rules, and nothing else but the names allowed.
pub(super) struct Given(JsValue);

impl Given {
    pub fn new(options: JsValue, more: &[&str]) -> Result<Self> {
        if options.is_undefined() {
            return Ok(Self(options));
        }
        if !options.is_object() || Array::is_array(&options) {
            return Err(Error::option(
                "options",
                format!("expected an object, but got {}", describe(&options)),
            ));
        }
        let known = [more, &["moves", "cap"]].concat();
        let mut names = Object::keys(options.unchecked_ref::<Object>())
            .into_iter()
            .filter_map(|name| name.as_string());
        match names.find(|name| !known.contains(&&**name)) {
            Some(name) => Err(Error::option(
                &quote(&name),
                format!("unknown option; these are known: {}", known.join(", ")),
            )),
            None => Ok(Self(options)),
        }
    }

    fn get(&self, name: &str) -> Option<JsValue> {
        self.0.is_object().then(|| field(&self.0, name)).filter(|value| !value.is_undefined())
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        self.get(name).map(|value| text(name, &value)).transpose()
    }

    pub fn whole(&self, name: &str) -> Result<i64> {
        whole(&self.get(name).unwrap_or_default()).map_err(|cause| Error::option(name, cause))
    }

    pub fn number(&self, name: &str) -> Result<f64> {
        let value = self.get(name).unwrap_or_default();
        value
            .as_f64()
            .ok_or_else(|| Error::option(name, format!("{} is not a number", describe(&value))))
    }

    pub fn rules(&self) -> Result<Rules> {
        let moves = self.text("moves")?.map(|id| id.parse()).transpose()?.unwrap_or_default();
        let rules = Rules::default().with_moves(moves);
        self.get("cap").map_or(Ok(rules), |_| rules.with_cap(self.whole("cap")?))
    }
}

pub(super) fn text(name: &str, value: &JsValue) -> Result<String> {
    // Checked before the copy into wasm memory, which would be the slow part of refusing it.
    crate::grid::check_length(value.dyn_ref().map_or(0, js_sys::JsString::length) as usize)?;
    value
        .as_string()
        .ok_or_else(|| Error::option(name, format!("expected text, but got {}", describe(value))))
}

/// An object with a problem's parameters, as the text that LeetCode prints for it.
pub(super) fn arguments(problem: ProblemId, input: &JsValue) -> Result<String> {
    let forms = problem.related().map_or(vec![&["dungeon"][..]], |it| it.shape.forms());
    let given: Vec<_> = match input.dyn_ref::<Object>().filter(|_| !Array::is_array(input)) {
        Some(object) => Object::keys(object).iter().filter_map(|name| name.as_string()).collect(),
        None => Vec::new(),
    };
    let is_given = |names: &&&[&str]| {
        names.len() == given.len() && given.iter().all(|it| names.contains(&&**it))
    };
    let Some(names) = forms.iter().find(is_given) else {
        let expected: Vec<_> =
            forms.iter().map(|names| format!("{{ {} }}", names.join(", "))).collect();
        return Err(Error::option(
            "input",
            format!("{} takes {}", problem.id(), expected.join(" or ")),
        ));
    };
    let argument = |name: &&str| {
        let value = field(input, name);
        let json = js_sys::JSON::stringify(&value).ok().and_then(|it| it.as_string());
        let refuse = || {
            Error::option(
                name,
                format!("expected a number or an array, but got {}", describe(&value)),
            )
        };
        let json = json
            .filter(|_| value.as_f64().is_some() || Array::is_array(&value))
            .ok_or_else(refuse)?;
        Ok(format!("{name} = {json}"))
    };
    Ok(names.iter().map(argument).collect::<Result<Vec<_>>>()?.join(", "))
}
