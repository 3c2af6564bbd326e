//! Reads an input from the JSON text of a list of arguments, such as `[[[-2,3],[1,0]]]`.

use dungeon_game::problems::{Argument, Input};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

pub(super) fn read_input(json: &str) -> Result<Input, JsError> {
    let values = js_sys::JSON::parse(json).and_then(JsCast::dyn_into::<js_sys::Array>);
    let arguments = values.map_err(|_| refusal())?.into_iter().map(read_argument);
    Ok(Input { arguments: arguments.collect::<Result<_, _>>()? })
}

fn read_argument(value: JsValue) -> Result<Argument, JsError> {
    if let Some(text) = value.as_string() {
        Ok(Argument::Text(text))
    } else if let Ok(number) = from_value::<i32>(value.clone()) {
        Ok(Argument::Number(number.into()))
    } else if let Ok(values) = from_value::<Vec<i32>>(value.clone()) {
        Ok(Argument::List(values.into_iter().map(i64::from).collect()))
    } else {
        Ok(Argument::from_rows(from_value(value).map_err(|_| refusal())?)?)
    }
}

fn refusal() -> JsError {
    JsError::new("The input must be a grid of whole numbers.")
}
