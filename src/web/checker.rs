//! The judge behind `www/checker/`, which runs the learner's code and reports back.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::public;
use crate::grid::{Format, write};
use crate::learn::check::{Check, Next, Verdict};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Ruling {
    /// Run the function on this grid, given as JSON.
    Ask {
        json: String,
        rows: usize,
        cols: usize,
    },
    Pass {
        text: String,
    },
    Wrong {
        text: String,
        json: String,
        expected: Option<i64>,
        got: Option<i64>,
        mistake: Option<&'static str>,
    },
}

#[wasm_bindgen]
pub struct Judge(Check);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(Check::new())
    }

    /// Takes what the function returned for the last grid, if there was one.
    #[wasm_bindgen(unchecked_return_type = "Ruling")]
    pub fn advance(&mut self, returned: &JsValue) -> JsValue {
        let exact = |number: &i64| number.unsigned_abs() < 1 << 53;
        public(&match self.0.advance(super::input::whole(returned).ok().filter(exact)) {
            Next::Ask(it) => {
                Ruling::Ask { json: write(&it, Format::Array), rows: it.rows(), cols: it.cols() }
            }
            Next::Done(verdict) => verdict.into(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Ruling | null")]
    pub fn abandon(&mut self) -> JsValue {
        public(&self.0.abandon().map(Ruling::from))
    }
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Self {
        let text = verdict.text();
        match verdict {
            Verdict::Pass { .. } => Self::Pass { text },
            Verdict::Wrong { failure, likeness } => Self::Wrong {
                text,
                json: write(&failure.dungeon, Format::Array),
                expected: failure.expected,
                got: failure.got,
                mistake: likeness.and_then(|likeness| likeness.algorithm),
            },
        }
    }
}

#[wasm_bindgen(js_name = casesAsJson)]
pub fn cases_as_json() -> String {
    crate::learn::cases_as_json()
}
