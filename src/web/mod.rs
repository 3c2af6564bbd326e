//! The boundary with JavaScript. It converts and paints; it decides nothing.
//!
//! None of this is public API: `www/` is its only caller.
#![allow(missing_docs, clippy::missing_errors_doc, clippy::must_use_candidate)]
// wasm-bindgen takes optional and listed arguments only by value.
#![allow(clippy::needless_pass_by_value)]

pub mod api;
mod arguments;
mod attributes;
mod canvas;
pub mod checker;
pub mod figure;
mod input;
pub mod lesson;
mod progress;
mod replies;
pub mod text;
pub mod visualizer;
pub mod worksheet;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Makes the next call from JavaScript start on a new instance, with new memory. It is called
/// after a trap.
#[wasm_bindgen(js_name = restartCore)]
pub fn restart_core() {
    wasm_bindgen::handler::schedule_reinit();
}

/// A plain JavaScript value, with `None` as `null`, as the public API promises.
fn public(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// The same with `None` as `undefined`, which suits the panels.
fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new()).unwrap_throw()
}
