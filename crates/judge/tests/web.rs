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

/// The finding on `[[0]]`, whose answer is 1, if every reply is this JavaScript expression.
fn finding(reply: &str) -> serde_json::Value {
    let mut judge = Judge::new(js("{ language: 'javascript', input: '[[[0]]]' }")).unwrap();
    judge.advance(JsValue::UNDEFINED);
    let requests = std::iter::repeat_with(|| json(&judge.advance(js(reply))));
    let done = requests.take(10_000).find(|request| request["kind"] == "done").unwrap();
    done["finding"].clone()
}

fn returning(value: &str) -> String {
    format!("{{ outcomes: [{{ result: {{ kind: 'value', value: {value} }} }}] }}")
}

#[wasm_bindgen_test]
fn the_judge_takes_only_an_exact_whole_number_for_an_answer() {
    assert_eq!(finding(&returning("1"))["verdict"], "pass");
    for value in ["1.5", "NaN", "Infinity", "2 ** 53"] {
        assert_eq!(finding(&returning(value))["verdict"], "wrong", "{value}");
    }
}

#[wasm_bindgen_test]
fn a_reply_of_the_wrong_shape_is_an_error_of_the_code() {
    for reply in [returning("undefined"), returning("'1'"), "{ outcomes: 1 }".to_owned()] {
        assert_eq!(finding(&reply)["verdict"], "error", "{reply}");
    }
}

#[wasm_bindgen_test]
fn a_reply_may_hold_undefined_fields_and_keys_of_any_kind() {
    let reply = "{
        outcomes: [{ result: { kind: 'value', value: 1 }, printed: undefined }],
        truncated: undefined,
        events: [
            { kind: 'call', line: 1, name: 'f', args: [null, undefined, 'a', 0.5, 1e300, NaN] },
            { kind: 'read', line: 2, variable: 'dp', indices: [-1, 'a'], value: undefined },
            { kind: 'return', line: 3, value: null },
        ],
    }";
    assert_eq!(finding(reply)["verdict"], "pass");
}
