//! Worksheets that are being made.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::plain;
use super::visualizer::Visualizer;
use crate::player::worksheet::{Handout, Question, SetFields};

/// Freeing it cancels the work.
#[wasm_bindgen]
pub struct WorksheetJob(Handout);

#[wasm_bindgen]
impl WorksheetJob {
    pub fn count(&self) -> usize {
        self.0.count
    }

    /// Does one slice of the work, and gives a sheet if that finished one.
    #[wasm_bindgen(unchecked_return_type = "Sheet | undefined")]
    pub fn advance(&mut self) -> Result<JsValue, JsError> {
        Ok(plain(&self.0.advance()?))
    }
}

#[wasm_bindgen]
impl Visualizer {
    pub fn worksheet(&self, forward: bool) -> Result<WorksheetJob, JsError> {
        let dungeon = Rc::clone(self.0.dungeon());
        Ok(WorksheetJob(Handout::single(dungeon, self.0.settings(), question(forward))?))
    }

    #[wasm_bindgen(js_name = worksheetSet)]
    pub fn worksheet_set(
        &self,
        forward: bool,
        sheets: &str,
        rows: &str,
        cols: &str,
        seed: &str,
        has_walls: bool,
    ) -> Result<WorksheetJob, JsError> {
        let fields = SetFields { sheets, rows, cols, seed, has_walls };
        Ok(WorksheetJob(Handout::set(fields, self.0.settings(), question(forward))?))
    }
}

fn question(forward: bool) -> Question {
    if forward { Question::ForwardFailure } else { Question::FillTable }
}
