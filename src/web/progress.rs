//! Saved progress and homework, as methods of [`Visualizer`].

use wasm_bindgen::prelude::*;

use super::plain;
use super::visualizer::Visualizer;
use crate::learn::practice::Progress;

#[wasm_bindgen]
impl Visualizer {
    #[wasm_bindgen(js_name = saveProgress)]
    pub fn save_progress(&self, room: usize) -> String {
        self.0.learner.progress.save(room)
    }

    /// Says whether the text could be read. With `has_grid`, it was saved with the open grid.
    #[wasm_bindgen(js_name = loadProgress)]
    pub fn load_progress(&mut self, text: &str, has_grid: bool) -> bool {
        let progress = Progress::load(text, has_grid.then(|| &**self.0.dungeon()));
        progress.map(|progress| self.0.learner.progress = progress).is_some()
    }

    /// Adds the work in another copy of the progress, unless that cannot be read.
    #[wasm_bindgen(js_name = mergeProgress)]
    pub fn merge_progress(&mut self, text: &str) {
        if let Some(other) = Progress::load(text, None) {
            self.0.learner.progress.merge(&other);
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self) -> JsValue {
        plain(&self.0.learner.progress.standing())
    }

    #[wasm_bindgen(js_name = hasFilledDungeon)]
    pub fn has_filled_dungeon(&self) -> bool {
        self.0.learner.progress.has_filled()
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Result<(), JsError> {
        Ok(self.0.catch_up()?)
    }

    #[wasm_bindgen(js_name = saveAttempts)]
    pub fn save_attempts(&self, room: usize) -> String {
        self.0.learner.save_attempts(room)
    }

    #[wasm_bindgen(js_name = resumeAttempts)]
    pub fn resume_attempts(&mut self, place: Option<String>, tab: Option<String>) {
        self.0.learner.arrive(place.as_deref(), tab.as_deref());
    }

    #[wasm_bindgen(js_name = startHomework)]
    pub fn start_homework(&mut self, student: &str) {
        self.0.learner.start_homework(student);
    }

    #[wasm_bindgen(js_name = openHomework)]
    pub fn open_homework(&mut self, exercise: &str) -> Result<(), JsError> {
        Ok(self.0.open_homework(exercise)?)
    }

    #[wasm_bindgen(unchecked_return_type = "HomeworkView | undefined")]
    pub fn homework(&self) -> JsValue {
        plain(&self.0.learner.homework_view())
    }
}
