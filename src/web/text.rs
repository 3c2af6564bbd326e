//! What the page asks the core about text and numbers, so that it has no rules of its own.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{input, plain};
use crate::error::Error;
use crate::grid::{Room, Size, check_length, parse_room};
use crate::problems::Problem;
use crate::problems::input::{Found, read};
use crate::problems::leetcode::Copied;
use crate::words;
use crate::work::finish;

/// What the paste box shows under its text.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Preview {
    /// `corner` is the top left of the grid, and `sizes` has an entry for each grid in the text.
    Grid {
        rows: usize,
        cols: usize,
        corner: Vec<Vec<String>>,
        notes: Vec<String>,
        sizes: Vec<Size>,
    },
    /// The line and the column count from 1.
    Refusal { message: String, line: usize, column: usize },
}

#[wasm_bindgen(unchecked_return_type = "Preview")]
pub fn preview(text: &JsValue, index: usize, problem: Option<String>) -> JsValue {
    let problem = problem.and_then(|id| Problem::find(&id).ok()).unwrap_or_default();
    let parse = |text: String| {
        let mut found = finish(async |pace| read(problem, &text, index, pace).await)?;
        if is_submission_result(&text, true) {
            let note =
                "This is a result from LeetCode. Load it to see what it shows about your code.";
            found.notes.push(note.to_owned());
        }
        Ok(found)
    };
    plain(&match input::text("text", text).and_then(parse) {
        Ok(Found { puzzle, notes, sizes }) => {
            let dungeon = puzzle.rooms();
            let row = |rooms: &[Room]| rooms.iter().take(8).map(ToString::to_string).collect();
            let corner = dungeon.rooms().rows().take(5).map(row).collect();
            Preview::Grid { rows: dungeon.rows(), cols: dungeon.cols(), corner, notes, sizes }
        }
        Err(error) => {
            let (line, column) =
                if let Error::Text { line, column, .. } = error { (line, column) } else { (1, 1) };
            Preview::Refusal { message: error.to_string(), line, column }
        }
    })
}

/// Whether a text is a result from LeetCode, and not an example from a statement. With
/// `may_be_code`, a program that quotes a result does not count.
#[wasm_bindgen(js_name = isSubmissionResult)]
pub fn is_submission_result(text: &str, may_be_code: bool) -> bool {
    let copied = Copied::read(text);
    if may_be_code { copied.is_result_alone() } else { copied.is_result() }
}

/// Refuses a text or a file by its length, before it is copied.
#[wasm_bindgen(js_name = checkTextLength)]
pub fn check_text_length(length: f64) -> Result<(), JsError> {
    Ok(check_length(length as usize)?)
}

/// Whether a pasted text is meant for one room and not as a grid. It may still be a bad value.
#[wasm_bindgen(js_name = isOneRoom)]
pub fn is_one_room(text: &js_sys::JsString) -> bool {
    let is_separator = |it: char| it.is_whitespace() || ",;[{".contains(it);
    (1..=40).contains(&text.length()) && {
        let text = String::from(text);
        parse_room(&text).is_ok() || !text.trim().contains(is_separator)
    }
}

#[wasm_bindgen(js_name = formatNumber)]
pub fn format_number(number: f64) -> String {
    words::num(number as i64)
}

#[wasm_bindgen(js_name = formatChance)]
pub fn format_chance(chance: f64) -> String {
    words::percent(chance)
}

#[wasm_bindgen(js_name = isCertain)]
pub fn is_certain(chance: f64) -> bool {
    chance >= words::CERTAIN
}
