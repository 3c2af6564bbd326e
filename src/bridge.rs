//! What every wasm file needs to talk with JavaScript, and through it with the other file.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Runs when an instance is made.
pub fn start() {
    console_error_panic_hook::set_once();
}

/// Makes the next call from JavaScript start on a new instance, with new memory. It is called
/// after a trap.
#[wasm_bindgen(js_name = endInstance)]
pub fn end_instance() {
    wasm_bindgen::handler::schedule_reinit();
}

/// Must be that next call. wasm-bindgen copies a call's texts and lists into memory before it
/// changes the instance, so a call with such arguments would look for them in the wrong memory.
#[wasm_bindgen(js_name = beginInstance)]
pub fn begin_instance() {}

/// A plain JavaScript value, with `None` as `null`, as the public API promises.
pub fn public(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// The same with `None` as `undefined`, which suits the panels.
pub fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new()).unwrap_throw()
}

/// Bytes for the other wasm file to [`unpack`]. Both files come from one build, and the bytes are
/// never stored, so their form may change freely.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_throw()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).unwrap_throw()
}
