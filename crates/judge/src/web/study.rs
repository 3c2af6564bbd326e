//! Each problem's `Study`, and the path through the problems. The first view needs none of it.

use dungeon_game::bridge::plain;
use dungeon_game::learn::path::{self, Earned};
use dungeon_game::problems::{Hint, Problem, Study};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct StudyNotes {
    why: &'static str,
    cost: &'static str,
    hints: &'static [Hint],
}

#[wasm_bindgen(js_name = studyNotes, unchecked_return_type = "StudyNotes")]
pub fn study_notes(problem: &str) -> Result<JsValue, JsError> {
    let Study { why, cost, hints, .. } = Problem::find(problem)?.study();
    Ok(plain(&StudyNotes { why, cost, hints }))
}

#[wasm_bindgen(js_name = listingOf, unchecked_return_type = "ListingView | undefined")]
pub fn listing_of(problem: &str, language: &str) -> Result<JsValue, JsError> {
    Ok(plain(&Problem::find(problem)?.study().listing(language)))
}

#[wasm_bindgen(js_name = wrongSample)]
pub fn wrong_sample(problem: &str, language: &str) -> Result<Option<String>, JsError> {
    Ok(Problem::find(problem)?.study().wrong_sample(language))
}

#[wasm_bindgen(js_name = pathCards, unchecked_return_type = "PathCard[]")]
pub fn path_cards() -> JsValue {
    plain(&path::cards())
}

/// What Continue leads to or, after a pass, the next problem.
#[wasm_bindgen(js_name = nextStep, unchecked_return_type = "NextStep | undefined")]
pub fn next_step(
    #[wasm_bindgen(unchecked_param_type = "Earned[]")] earned: JsValue,
    passed: Option<String>,
) -> Result<JsValue, JsError> {
    let earned: Vec<Earned> = from_value(earned)?;
    Ok(plain(&passed.map_or_else(|| path::next(&earned), |id| path::after(&id, &earned))))
}
