//! What the element's attributes and a page's address give, as methods of [`Visualizer`].

use wasm_bindgen::prelude::*;

use super::input;
use super::visualizer::Visualizer;
use crate::problems::{Problem, Puzzle};

#[wasm_bindgen]
impl Visualizer {
    /// As `configure`, but the `earlier` settings give way if they no longer fit.
    pub fn reconfigure(
        &mut self,
        names: Vec<String>,
        texts: Vec<String>,
        earlier: Vec<String>,
    ) -> Result<(), JsError> {
        let pairs = names.iter().zip(&texts).map(|(name, text)| (&**name, &**text));
        Ok(self.0.reconfigure(pairs, &earlier)?)
    }

    #[wasm_bindgen(js_name = openWhere)]
    pub fn open_where(&mut self, board: Option<String>) -> Result<(), JsError> {
        Ok(self.0.open_where(board.as_deref())?)
    }

    /// Takes text or a grid, for a problem that is not on screen.
    #[wasm_bindgen(js_name = keepInput)]
    pub fn keep_input(&mut self, problem: &str, grid: &JsValue) -> Result<(), JsError> {
        let problem = Problem::find(problem)?;
        match grid.as_string() {
            Some(text) => self.0.keep_input_text(problem, &text)?,
            None => self.0.keep_input(Puzzle::on_rooms(problem, input::dungeon(grid)?)?),
        }
        Ok(())
    }
}
