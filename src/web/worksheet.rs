//! A worksheet that is being made.

use wasm_bindgen::prelude::*;

use super::plain;
use crate::error;
use crate::player::worksheet::Worksheet;
use crate::work::Job;

/// Freeing it cancels the work.
#[wasm_bindgen]
pub struct WorksheetJob(pub(super) Job<error::Result<Worksheet>>);

#[wasm_bindgen]
impl WorksheetJob {
    /// Does one slice of the work, and gives the worksheet after the last.
    #[wasm_bindgen(unchecked_return_type = "Worksheet | undefined")]
    pub fn advance(&mut self) -> Result<JsValue, JsError> {
        Ok(plain(&self.0.advance().transpose()?))
    }
}
