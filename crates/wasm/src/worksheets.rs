//! Worksheets, for JavaScript. The first view does not need them, so they travel with the judge.

use std::rc::Rc;

use dungeon_game::bridge::{plain, unpack};
use dungeon_game::problems::Puzzle;
use dungeon_game::worksheet::{Attribute, Handout, Question, SetFields};
use serde::Deserialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What any sheet is made from.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SheetOrder {
    #[tsify(type = "[string, string][]")]
    attributes: Vec<Attribute>,
    is_forward: bool,
}

impl SheetOrder {
    fn question(&self) -> Question {
        if self.is_forward { Question::ForwardFailure } else { Question::FillTable }
    }
}

/// Freeing it cancels the work.
#[wasm_bindgen]
pub struct WorksheetJob(Handout);

#[wasm_bindgen]
impl WorksheetJob {
    pub fn single(
        #[wasm_bindgen(unchecked_param_type = "SheetOrder")] order: JsValue,
        board_input: &[u8],
    ) -> Result<Self, JsError> {
        let order: SheetOrder = from_value(order)?;
        let puzzle: Puzzle = unpack(board_input);
        Ok(Self(Handout::single(Rc::clone(puzzle.rooms()), &order.attributes, order.question())?))
    }

    #[wasm_bindgen(js_name = classSet)]
    pub fn class_set(
        #[wasm_bindgen(unchecked_param_type = "SheetOrder")] order: JsValue,
        sheets: &str,
        rows: &str,
        cols: &str,
        seed: &str,
        has_walls: bool,
    ) -> Result<Self, JsError> {
        let order: SheetOrder = from_value(order)?;
        let fields = SetFields { sheets, rows, cols, seed, has_walls };
        Ok(Self(Handout::set(fields, &order.attributes, order.question())?))
    }

    pub fn count(&self) -> usize {
        self.0.count
    }

    /// Does one slice of the work, and gives a sheet if that finished one.
    #[wasm_bindgen(unchecked_return_type = "Sheet | undefined")]
    pub fn advance(&mut self) -> Result<JsValue, JsError> {
        Ok(plain(&self.0.advance()?))
    }
}
