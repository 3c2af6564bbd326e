//! Reads grids and options from JavaScript values, and says what is wrong with bad ones.

use js_sys::{Array, ArrayBuffer, Function, Int32Array, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::grid::{Dungeon, Room, Size};
use crate::problems::dungeon::solve::least_streamed;
use crate::problems::dungeon::{Need, Rules};
use crate::words::quote;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The name of a built-in type such as `Map`, `Promise` or `Int32Array`.
fn built_in_type(value: &JsValue) -> Option<String> {
    Reflect::get(value, &Symbol::to_string_tag()).ok()?.as_string()
}

/// A value as it would be named in a message.
pub(super) fn describe(value: &JsValue) -> String {
    match (value.as_string(), built_in_type(value)) {
        (Some(text), _) => format!("the text {}", quote(&text)),
        (_, Some(name)) => format!("an object of type {name}"),
        _ if Array::is_array(value) => "an array".to_owned(),
        _ if value.is_function() => "a function".to_owned(),
        _ if value.is_object() => "an object".to_owned(),
        _ if value.is_bigint() => format!("the BigInt {}n", to_text(value)),
        _ => to_text(value),
    }
}

/// The keys of an object that holds named values. An array or a `Map` is not one.
pub(super) fn keys(value: &JsValue) -> Option<Vec<String>> {
    let is_plain = value.is_object() && !Array::is_array(value) && built_in_type(value).is_none();
    let object = is_plain.then(|| value.unchecked_ref::<Object>())?;
    Some(Object::keys(object).iter().filter_map(|name| name.as_string()).collect())
}

fn not_a_number(value: &JsValue) -> String {
    let advice = if value.is_bigint() { "; convert it with Number()" } else { "" };
    format!("{} is not a number{advice}", describe(value))
}

/// A whole number, saturated to 64 bits; or the cause for refusing it.
pub(super) fn whole(value: &JsValue) -> std::result::Result<i64, String> {
    match value.as_f64() {
        Some(number) if number.is_infinite() || number.fract() == 0.0 => Ok(number as i64),
        Some(number) if !number.is_nan() => {
            Err(format!("{} is not a whole number", describe(value)))
        }
        _ => Err(not_a_number(value)),
    }
}

/// As [`whole`], but never saturated, so that a later message can repeat it.
pub(super) fn exact(name: &str, value: &JsValue) -> Result<i64> {
    let cause = match whole(value) {
        Ok(i64::MAX) => format!("must be below 2⁵³, not {}", describe(value)),
        Ok(i64::MIN) => format!("must not be negative, but is {}", describe(value)),
        Ok(number) => return Ok(number),
        Err(cause) => cause,
    };
    Err(Error::option(name, cause))
}

fn room(value: &JsValue) -> std::result::Result<Room, String> {
    if value.is_null() {
        return Ok(Room::WALL);
    }
    Room::open(whole(value)?).map_err(|_| Room::past_limit(&describe(value)))
}

/// Either form of a grid.
pub(super) fn dungeon(grid: &JsValue) -> Result<Dungeon> {
    named_dungeon("grid", grid)
}

/// The same, for an argument with this name.
pub(super) fn named_dungeon(name: &str, grid: &JsValue) -> Result<Dungeon> {
    match grid.dyn_ref::<Array>() {
        Some(rows) => nested(name, rows),
        None => Flat::new(name, grid)?.dungeon(),
    }
}

/// One of `rows`, which may be a typed array.
pub(super) fn row_at(name: &str, rows: &Array, row: usize) -> Result<Array> {
    let values = rows.get(row as u32);
    if Array::is_array(&values) || ArrayBuffer::is_view(&values) {
        // Only its length and its items are read, which a typed array has too.
        return Ok(values.unchecked_into());
    }
    Err(Error::option(name, format!("row {row} is {}, not an array", describe(&values))))
}

/// Adds the rooms of the row with this index.
pub(super) fn push_row(values: &Array, row: usize, rooms: &mut Vec<Room>) -> Result<()> {
    for (col, value) in values.iter().enumerate() {
        rooms.push(room(&value).map_err(|cause| Error::Room { row, col, cause })?);
    }
    Ok(())
}

/// Crosses the boundary for each room, which is slow. `www/api/flatten.ts` flattens good grids
/// first, so only bad ones come this way.
fn nested(name: &str, rows: &Array) -> Result<Dungeon> {
    let cols = if rows.length() == 0 { 0 } else { row_at(name, rows, 0)?.length() as usize };
    let size = Size::new(rows.length() as usize, cols)?;
    let mut rooms = Vec::with_capacity(size.count());
    for row in 0..size.rows {
        let values = row_at(name, rows, row)?;
        if values.length() as usize != cols {
            return Err(Error::Ragged { row, found: values.length() as usize, expected: cols });
        }
        push_row(&values, row, &mut rooms)?;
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
    fn new(name: &str, grid: &JsValue) -> Result<Self> {
        let bad_grid = |cause| Error::option(name, cause);
        let cells = field(grid, "cells").dyn_into::<Int32Array>().map_err(|cells| {
            bad_grid(if cells.is_undefined() {
                let forms = "an array of rows, or { rows, cols, cells: Int32Array }";
                format!("expected {forms}, but got {}", describe(grid))
            } else {
                format!("cells must be an Int32Array, but is {}", describe(&cells))
            })
        })?;
        let side = |side| {
            let value = field(grid, side);
            let cause = match whole(&value) {
                Ok(length @ 0..=0x7fff_ffff) => return Ok(length as usize),
                Ok(_) => format!("must be from 1 to 10,000, not {}", describe(&value)),
                Err(cause) => cause,
            };
            Err(bad_grid(format!("{side}: {cause}")))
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
    let flat = Flat::new("grid", grid).ok().filter(|_| !Array::is_array(grid))?;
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
        let Some(names) = keys(&options) else {
            let cause = format!("expected a plain object, but got {}", describe(&options));
            return Err(Error::option("options", cause));
        };
        let known = [more, &["moves", "cap"]].concat();
        match names.iter().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(Error::option(
                &quote(name),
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
        exact(name, &self.get(name).unwrap_or_default())
    }

    pub fn number(&self, name: &str) -> Result<f64> {
        let value = self.get(name).unwrap_or_default();
        value.as_f64().ok_or_else(|| Error::option(name, not_a_number(&value)))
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
