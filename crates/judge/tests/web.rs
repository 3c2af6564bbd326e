//! The judge's boundary with JavaScript, tested in a real browser.
#![cfg(target_arch = "wasm32")]

use judge::web::judge::Judge;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The value of a JavaScript expression.
fn js(expression: &str) -> JsValue {
    js_sys::eval(&format!("({expression})")).unwrap()
}

/// A plain JavaScript value as JSON. A field that is `undefined` is left out, unlike `null`.
fn json(value: &JsValue) -> serde_json::Value {
    serde_json::from_str(&String::from(js_sys::JSON::stringify(value).unwrap())).unwrap()
}

#[wasm_bindgen_test]
fn the_judge_takes_only_an_exact_whole_number_for_an_answer() {
    for returned in ["undefined", "'1'", "1.5", "NaN", "Infinity", "2 ** 53"] {
        let options = js("({ language: 'javascript', input: '[[[0]]]' })");
        let mut judge = Judge::new(options.unchecked_ref()).unwrap();
        let reply =
            format!("({{ outcomes: [{{ result: {{ kind: 'value', value: {returned} }} }}] }})");
        judge.advance(None);
        let requests =
            std::iter::repeat_with(|| json(&judge.advance(Some(js(&reply).unchecked_into()))));
        let done = requests.take(10_000).find(|request| request["kind"] == "done").unwrap();
        assert_eq!(done["finding"]["verdict"], "wrong", "{returned}");
    }
}
