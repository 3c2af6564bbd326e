//! Help for a learner who gives a result or a table, and no code.

use dungeon_game::bridge::{pack, plain, unpack};
use dungeon_game::learn::refute::shrink_for;
use dungeon_game::problems::Puzzle;
use dungeon_game::work::Job;
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::subject::Subject as _;
use crate::suspects::known_mistake;
use crate::{DungeonGame, Suspects, Table, subject_of};

/// Packed bytes, as a field of an object. They reach JavaScript as a `Uint8Array`.
#[derive(Tsify)]
#[tsify(type = "Uint8Array")]
struct Packed(Vec<u8>);

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

#[derive(Serialize, Tsify)]
struct ReadResult {
    suspects: Suspects,
    /// The input that the result is about.
    input: Packed,
}

/// Reads a failed submission, or an `output` that was typed for the input on the board.
#[wasm_bindgen(js_name = readResult, unchecked_return_type = "ReadResult")]
pub fn read_result(puzzle: &[u8], text: &str, output: &str) -> Result<JsValue, JsError> {
    let open: Puzzle = unpack(puzzle);
    let found = Suspects::in_result(&open, text, output);
    let suspects = found.map_err(|cause| JsError::new(&cause))?;
    let input = Packed(pack(&suspects.puzzle));
    Ok(plain(&ReadResult { suspects, input }))
}

#[derive(Serialize, Tsify)]
struct ReadTable {
    verdict: String,
    replay: Packed,
}

/// Fits a printed table to the grid on the board.
#[wasm_bindgen(js_name = readTable, unchecked_return_type = "ReadTable")]
pub fn read_table(puzzle: &[u8], text: &str) -> Result<JsValue, JsError> {
    let puzzle: Puzzle = unpack(puzzle);
    let table = Table::pasted(subject_of(puzzle.problem), puzzle.rooms(), text)
        .map_err(|cause| JsError::new(&cause))?;
    let replay =
        table.replay(None).ok_or(JsError::new("This problem has no table on its input."))?;
    Ok(plain(&ReadTable { verdict: table.summary(), replay: Packed(pack(&replay)) }))
}

/// The search for a smaller grid on which a suspect still fails. Freeing it cancels the work.
#[wasm_bindgen]
pub struct Shrinking(Job<Shrunk>);

#[derive(Serialize, Tsify)]
struct Shrunk {
    smaller: Option<Packed>,
    report: String,
}

#[wasm_bindgen]
impl Shrinking {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &[u8], suspect: usize) -> Result<Self, JsError> {
        let puzzle: Puzzle = unpack(puzzle);
        let mistake = known_mistake(suspect).ok_or(JsError::new("There is no such mistake."))?;
        Ok(Self(Job::new(async move |pace| {
            let (smaller, report) = shrink_for(&mistake, puzzle.rooms(), pace).await;
            let smaller = smaller.map(|rooms| Packed(pack(&Puzzle::from(rooms))));
            Shrunk { smaller, report }
        })))
    }

    /// Does one slice of the work. Do not call it again after it has given the result.
    #[wasm_bindgen(unchecked_return_type = "Shrunk | undefined")]
    pub fn advance(&mut self) -> JsValue {
        plain(&self.0.advance())
    }
}

/// Every case of the dungeon with its answer, for testing a solution in any language.
#[wasm_bindgen(js_name = casesAsJson)]
pub fn cases_as_json() -> String {
    let lines = DungeonGame.cases().map(|case| {
        let answer = DungeonGame.answer(&case) as i64;
        format!("{{\"dungeon\":{},\"expected\":{answer}}}", case.arguments[0].json())
    });
    format!("[\n{}\n]\n", lines.collect::<Vec<_>>().join(",\n"))
}
