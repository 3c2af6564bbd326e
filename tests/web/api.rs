//! The functions that JavaScript calls.

use dungeon_game::web::api::{
    Stepper, algorithms, counterexample, min_health, parse, potion_tradeoff, solve, survival,
};
use dungeon_game::web::visualizer::Visualizer;
use js_sys::Reflect;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{CLASSIC, js, json};

const NONE: JsValue = JsValue::UNDEFINED;

/// Checks that an `Error` is thrown with these parts in its message, and that all still works.
#[track_caller]
fn assert_throws<T>(result: Result<T, JsError>, parts: &[&str]) {
    let thrown = JsValue::from(result.err().unwrap_or_else(|| panic!("not thrown: {parts:?}")));
    let message = String::from(thrown.dyn_into::<js_sys::Error>().unwrap().message());
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks {parts:?}");
    assert_eq!(min_health(&js(CLASSIC), NONE).unwrap(), Some(7.0));
}

#[wasm_bindgen_test]
fn solve_gives_a_plain_object_with_the_health_the_path_and_the_table() {
    let path = [(0, 0, 5), (0, 1, 2), (0, 2, 5), (1, 2, 6), (2, 2, 1)]
        .map(|(row, col, health)| json!({ "row": row, "col": col, "health": health }));
    let expected =
        json!({ "health": 7, "path": path, "table": [[7, 5, 2], [6, 11, 5], [1, 1, 6]] });
    assert_eq!(json(&solve(&js(CLASSIC), NONE).unwrap()), expected);
}

#[wasm_bindgen_test]
fn infinity_is_null() {
    let grid = js("[[0,null,-1]]");
    let solution = solve(&grid, NONE).unwrap();
    assert_eq!(json(&solution), json!({ "health": null, "path": [], "table": [[null, null, 2]] }));
    // In an array, JSON would also write `undefined` and `Infinity` as `null`.
    let get = |from: JsValue, key: &str| Reflect::get(&from, &key.into()).unwrap();
    assert!(["table", "0", "0"].into_iter().fold(solution, get).is_null());
    assert_eq!(min_health(&grid, NONE).unwrap(), None);
}

#[wasm_bindgen_test]
fn a_flat_grid_is_read_in_rows() {
    let grid = js("{ rows: 2, cols: 3, cells: Int32Array.of(0, -2, 3, 0, -1, 0) }");
    assert_eq!(json(&solve(&grid, NONE).unwrap())["table"], json!([[2, 3, 1], [2, 2, 1]]));
    assert_eq!(min_health(&grid, NONE).unwrap(), Some(2.0));
}

#[wasm_bindgen_test]
fn health_past_32_bits_is_an_exact_number() {
    let grid = js("{ rows: 100, cols: 100, cells: new Int32Array(10000).fill(-1e9) }");
    assert_eq!(json(&solve(&grid, NONE).unwrap())["health"], 199_000_000_001_i64);
    assert_eq!(min_health(&grid, NONE).unwrap(), Some(199_000_000_001.0));
}

#[wasm_bindgen_test]
fn options_choose_the_algorithm_and_the_rules() {
    let health = |grid, options| json(&solve(&js(grid), js(options)).unwrap())["health"].clone();
    assert_eq!(health("[[0,-2,3],[0,-1,0]]", "{ algorithm: 'forward-most-health' }"), 3);
    assert_eq!(health(CLASSIC, "{ moves: 'four-way', cap: undefined }"), 6);
    assert_eq!(health("[[9,-7]]", "{ cap: 5 }"), Value::Null);
}

#[wasm_bindgen_test]
fn only_a_room_with_laps_has_that_field() {
    let solution = solve(&js("[[2,-1,-1e9]]"), js("{ moves: 'four-way' }")).unwrap();
    let path = json(&solution)["path"].as_array().unwrap().clone();
    let laps: Vec<_> = path.iter().filter_map(|visit| visit.get("laps")).collect();
    assert!(path.len() > 1 && laps.len() == 1 && laps[0].as_i64() > Some(999_999_990), "{path:?}");
}

#[wasm_bindgen_test]
fn steps_are_fills_then_the_walk_then_null() {
    let mut stepper = Stepper::new(&js("[[-2,-3]]"), NONE).unwrap();
    let read = json!({ "row": 0, "col": 1, "value": 4, "chosen": true });
    for expected in [
        json!({ "kind": "fill", "row": 0, "col": 1, "value": 4, "reads": [] }),
        json!({ "kind": "fill", "row": 0, "col": 0, "value": 6, "reads": [read] }),
        json!({ "kind": "walk", "row": 0, "col": 0, "health": 4 }),
        json!({ "kind": "walk", "row": 0, "col": 1, "health": 1 }),
    ] {
        let mut step = json(&stepper.advance());
        assert!(step.as_object_mut().unwrap().remove("text").unwrap().is_string());
        assert_eq!(step, expected);
    }
    assert!(stepper.advance().is_null());
}

#[wasm_bindgen_test]
fn the_other_calls_give_their_documented_shapes() {
    let parsed = json(&parse(&"dungeon = [[1,X],[−3,4]]".into()).unwrap());
    assert_eq!(parsed, json!({ "grid": [[1, null], [-3, 4]], "notes": [] }));

    let table = &json(&algorithms())[0];
    assert_eq!(*table, json!({ "id": "table", "title": table["title"], "kind": "correct" }));

    let found = json(&counterexample(&"no-clamp".into()).unwrap());
    let grid = js(&found["grid"].to_string());
    assert_eq!(min_health(&grid, NONE).unwrap(), found["expected"].as_f64());
    assert!(found["got"].is_number() && found["got"] != found["expected"]);

    let points = [(0, 11), (1, 8), (2, 7)]
        .map(|(potions, health)| json!({ "potions": potions, "health": health }));
    assert_eq!(json(&potion_tradeoff(&js(CLASSIC), NONE).unwrap()), json!(points));

    let best = json(&survival(&js(CLASSIC), js("{ health: 7, slip: 0.2 }")).unwrap());
    assert!((best["chance"].as_f64().unwrap() - 0.64).abs() < 1e-12);
    assert_eq!(best["policy"][0][0], "right");
}

#[wasm_bindgen_test]
fn every_call_throws_on_a_bad_grid_with_the_place_and_the_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("[]", &["empty"]),
        ("[[]]", &["empty"]),
        ("[[1,2],[3]]", &["ragged", "row 1"]),
        ("[[1],7]", &["row 1", "not an array"]),
        ("[[1,2],[3,1.5]]", &["Row 1, column 1", "1.5", "whole"]),
        ("[[1,NaN]]", &["Row 0, column 1", "NaN"]),
        ("[[1,-Infinity]]", &["Row 0, column 1", "Infinity", "limit"]),
        ("[[1,'2']]", &["Row 0, column 1", "“2”", "not a number"]),
        ("[[1,,3]]", &["Row 0, column 1", "undefined"]),
        ("[[true]]", &["Row 0, column 0", "true"]),
        ("[[1n]]", &["Row 0, column 0", "BigInt"]),
        ("[[Symbol()]]", &["Row 0, column 0", "not a number"]),
        ("[[Object.create(null)]]", &["Row 0, column 0", "an object"]),
        ("[[[1]]]", &["Row 0, column 0", "an array"]),
        ("[[1e9+1]]", &["Row 0, column 0", "1000000001", "limit"]),
        ("[[-(2**31)]]", &["Row 0, column 0", "limit"]),
        ("[Array(10001).fill(0)]", &["1 × 10001", "too large"]),
        ("Array(2001).fill(Array(2000).fill(0))", &["2001 × 2000", "too large"]),
        ("null", &["grid", "null"]),
        ("undefined", &["grid", "undefined"]),
        ("'[[1]]'", &["grid", "the text"]),
        ("{ rows: 1, cols: 1, cells: [1] }", &["grid", "Int32Array"]),
        ("{ rows: 2, cols: 2, cells: new Int32Array(3) }", &["length 3", "takes 4"]),
        ("{ rows: 0.5, cols: 2, cells: new Int32Array(1) }", &["rows", "whole"]),
        ("{ rows: 1, cells: new Int32Array(1) }", &["cols", "undefined"]),
        ("{ rows: 65536, cols: 65536, cells: new Int32Array(0) }", &["too large"]),
        ("{ rows: 1, cols: 2, cells: Int32Array.of(0, 2e9) }", &["Row 0, column 1", "limit"]),
        ("{ rows: 1, cols: 1, cells: Int32Array.of(-(2**31)) }", &["Row 0, column 0", "limit"]),
    ];
    for (grid, parts) in cases {
        let grid = js(grid);
        assert_throws(solve(&grid, NONE), parts);
        assert_throws(min_health(&grid, NONE), parts);
        assert_throws(Stepper::new(&grid, NONE), parts);
        assert_throws(potion_tradeoff(&grid, NONE), parts);
        assert_throws(survival(&grid, js("{ health: 1, slip: 0 }")), parts);
    }
}

#[wasm_bindgen_test]
fn a_bad_option_throws_with_its_name_and_the_cause() {
    let grid = js(CLASSIC);
    for (options, parts) in [
        ("'memo'", ["options", "object"]),
        ("null", ["options", "null"]),
        ("[]", ["options", "array"]),
        ("{ algorithim: 'memo' }", ["algorithim", "unknown"]),
        ("{ algorithm: 'astar' }", ["astar", "table"]),
        ("{ algorithm: 3 }", ["algorithm", "text"]),
        ("{ algorithm: 'dijkstra' }", ["dijkstra", "right-down"]),
        ("{ moves: 'up' }", ["moves", "up"]),
        ("{ cap: 0 }", ["cap", "at least 1"]),
        ("{ cap: 2.5 }", ["cap", "whole"]),
        ("{ cap: '9' }", ["cap", "not a number"]),
        ("{ cap: Infinity }", ["cap", "below"]),
    ] {
        assert_throws(solve(&grid, js(options)), &parts);
    }
    for (options, parts) in [
        ("undefined", ["health", "undefined"]),
        ("{ health: 7 }", ["slip", "undefined"]),
        ("{ health: 7, slip: NaN }", ["slip", "0 to 1"]),
        ("{ health: 0, slip: 0 }", ["health", "at least 1"]),
        ("{ health: 7, slip: 0, moves: 'four-way' }", ["slip", "cap"]),
    ] {
        assert_throws(survival(&grid, js(options)), &parts);
    }
    assert_throws(min_health(&grid, js("{ algorithm: 'memo' }")), &["algorithm", "unknown"]);
    assert_throws(counterexample(&"table".into()), &["table", "not a mistake"]);
}

#[wasm_bindgen_test]
fn bad_text_throws_with_the_place_and_the_cause() {
    assert_throws(parse(&"[[1,2],\n[3,4.5]]".into()), &["Line 2, column 4", "4.5"]);
    assert_throws(parse(&7.into()), &["text", "7"]);
    assert_throws(parse(&js("' '.repeat(2 ** 26 + 1)")), &["64 MB"]);
}

#[wasm_bindgen_test]
fn a_visualizer_keeps_its_grid_through_a_refusal_and_shares_it_with_no_other() {
    let (mut one, other) = (Visualizer::new(), Visualizer::new());
    one.open(&js("[[-4,null]]")).unwrap();
    assert_throws(one.open(&js("[[1],[]]")), &["ragged"]);
    assert_throws(one.typeRoom("many"), &["Row 0, column 0"]);
    assert_eq!(json(&one.grid()), json!([[-4, null]]));
    assert_eq!(json(&other.grid()).to_string(), CLASSIC);
}
