//! The judge's boundary with JavaScript. It converts; it decides nothing.
//!
//! A `Uint8Array` that it takes or gives is one of the types in `dungeon_game::exhibit`, on its way
//! from or to the player.
#![allow(clippy::missing_errors_doc, clippy::must_use_candidate)]
// wasm-bindgen takes optional and listed arguments only by value.
#![allow(clippy::needless_pass_by_value)]

mod arguments;
pub mod judge;
pub mod play;
pub mod study;
pub mod without_code;
