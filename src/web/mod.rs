//! The boundary with JavaScript. It converts and paints; it decides nothing.
//!
//! None of this is public API: `www/` is its only caller.
#![allow(missing_docs, clippy::missing_errors_doc)]
// wasm-bindgen takes optional and listed arguments only by value.
#![allow(clippy::needless_pass_by_value)]

pub mod api;
mod arguments;
mod attributes;
mod canvas;
pub mod figure;
mod input;
pub mod lesson;
mod progress;
pub mod text;
pub mod visualizer;

use crate::bridge::{plain, public};
