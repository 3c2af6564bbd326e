//! The public API, tested natively against the slow and plain answers of `oracle`.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod correct;
mod family;
mod follow_ups;
mod imports;
mod limits;
mod mistakes;
mod oracle;
mod reading;
mod released;
mod stepping;
mod support;
