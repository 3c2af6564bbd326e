//! Reads an input from the JSON text of a list of arguments, such as `[[[-2,3],[1,0]]]`.

use dungeon_game::grid::Dungeon;
use wasm_bindgen::prelude::*;

use crate::Input;

pub(super) fn read_input(json: &str) -> Result<Input, JsError> {
    let refusal = || JsError::new("The input must be a grid of whole numbers.");
    let arguments = js_sys::JSON::parse(json).map_err(|_| refusal())?;
    if let Ok(numbers) = serde_wasm_bindgen::from_value::<Vec<i32>>(arguments.clone()) {
        return Ok(Input::Numbers(numbers.into_iter().map(i64::from).collect()));
    }
    let [grid]: [Vec<Vec<i32>>; 1] =
        serde_wasm_bindgen::from_value(arguments).map_err(|_| refusal())?;
    let height = grid.len();
    let is_triangle = grid.iter().zip(1..).all(|(row, length)| row.len() == length);
    let mut rows = Vec::new();
    for row in grid {
        let mut row: Vec<_> = row.into_iter().map(Some).collect();
        // A triangle is kept as a square whose upper right is walls.
        if is_triangle {
            row.resize(height, None);
        }
        rows.push(row);
    }
    Ok(Input::Grid(Dungeon::from_rows(rows)?))
}
