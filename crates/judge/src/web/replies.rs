//! Reads what a language's adapter tells the judge. The learner's code may have changed it, so a
//! field of the wrong type counts as missing.
//!
//! A derived deserializer would bring the standard float formatter into the download.

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use crate::{Access, ErrorKind, Event, Input, Key, Outcome, Recording, Report, Returned, Trial};
use dungeon_game::grid::Dungeon;

const MOST_EVENTS: usize = 20_000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("replies.d.ts");

macro_rules! fields {
    ($($name:ident)*) => {
        #[wasm_bindgen]
        extern "C" {
            #[wasm_bindgen(typescript_type = "JudgeReply")]
            pub type Reply;

            /// Any object of the protocol.
            pub type Fields;
            #[wasm_bindgen(method, getter, js_name = "type")]
            fn type_name(this: &Fields) -> JsValue;
            #[wasm_bindgen(method, getter, js_name = "fromRooms")]
            fn room_answers(this: &Fields) -> JsValue;
            $(
                #[wasm_bindgen(method, getter)]
                pub fn $name(this: &Fields) -> JsValue;
            )*
        }
    };
}

fields! {
    language problem input shrink example outcomes events truncated result printed kind value text error
    message line name args variable indices outside passed failure outcome alone probes recordings
}

fn object(value: &JsValue) -> Option<&Fields> {
    value.is_object().then(|| value.unchecked_ref())
}

fn list(value: &JsValue) -> impl Iterator<Item = JsValue> + use<> {
    value.dyn_ref::<Array>().cloned().into_iter().flatten()
}

pub(super) fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn line(fields: &Fields) -> Option<u32> {
    fields.line().as_f64().map(|line| line as u32).filter(|&line| line > 0)
}

/// Reads a list of arguments from JSON text.
pub(super) fn input(json: &JsValue) -> Result<Input, JsError> {
    let refusal = || JsError::new("The input must be a grid of whole numbers.");
    let arguments: Vec<_> = list(&JSON::parse(&text(json)).map_err(|_| refusal())?).collect();
    let whole = |value: &JsValue| {
        let number = value.as_f64().filter(|it| it.fract() == 0.0 && it.abs() <= i32::MAX.into());
        number.map(|number| number as i32).ok_or_else(refusal)
    };
    match &arguments[..] {
        [grid] if grid.is_array() => {
            let row = |row: JsValue| list(&row).map(|cell| whole(&cell).map(Some)).collect();
            let mut rows = list(grid).map(row).collect::<Result<Vec<Vec<_>>, _>>()?;
            let height = rows.len();
            // A triangle is kept as a square whose upper right is walls.
            if rows.iter().zip(1..).all(|(row, length)| row.len() == length) {
                for row in &mut rows {
                    row.resize(height, None);
                }
            }
            Ok(Input::Grid(Dungeon::from_rows(rows)?))
        }
        numbers => {
            let numbers = numbers.iter().map(|number| whole(number).map(i64::from));
            Ok(Input::Numbers(numbers.collect::<Result<_, _>>()?))
        }
    }
}

fn outcome(value: &JsValue) -> Option<Outcome> {
    let fields = object(value)?;
    Some(Outcome { result: returned(object(&fields.result())?), printed: text(&fields.printed()) })
}

fn returned(result: &Fields) -> Returned {
    match text(&result.kind()).as_str() {
        "value" => Returned::Number(result.value().as_f64().unwrap_or(f64::NAN)),
        "timeout" => Returned::Timeout,
        "error" => {
            let kind = match text(&result.error()).as_str() {
                "index" => ErrorKind::Index,
                "recursion" => ErrorKind::Recursion,
                "overflow" => ErrorKind::Overflow,
                "memory" => ErrorKind::Memory,
                _ => ErrorKind::Other,
            };
            Returned::Error { kind, message: text(&result.message()), line: line(result) }
        }
        _ => match text(&result.type_name()).as_str() {
            "none" => Returned::Nothing(text(&result.text())),
            "string" => Returned::Text(text(&result.text())),
            _ => Returned::Other(text(&result.text())),
        },
    }
}

fn keys(value: &JsValue) -> Vec<Key> {
    let key = |key: JsValue| match key.as_f64() {
        Some(number) => Some(Key::Number(i64::from(number as i32))),
        None => key.as_string().map(Key::Text),
    };
    list(value).filter_map(key).collect()
}

fn event(value: JsValue) -> Option<Event> {
    let event = object(&value)?;
    let (line, value) = (line(event).unwrap_or(1), event.value().as_f64());
    let access = || Access {
        line,
        variable: text(&event.variable()),
        indices: keys(&event.indices()),
        value,
        input: event.input().is_truthy(),
        outside: event.outside().is_truthy(),
    };
    Some(match text(&event.kind()).as_str() {
        "call" => Event::Call { name: text(&event.name()), arguments: keys(&event.args()) },
        "return" => Event::Return { line, value },
        "read" => Event::Read(access()),
        "write" => Event::Write(access()),
        _ => return None,
    })
}

/// The events, and whether their end is missing.
fn events(fields: &Fields) -> (Vec<Event>, bool) {
    let events: Vec<_> = list(&fields.events()).take(MOST_EVENTS).filter_map(event).collect();
    let truncated = fields.truncated().is_truthy() || events.len() == MOST_EVENTS;
    (events, truncated)
}

pub(super) fn reply(value: &JsValue) -> crate::Reply {
    object(value).map_or_else(crate::Reply::default, |reply| {
        let (events, truncated) = events(reply);
        let outcomes = list(&reply.outcomes()).map_while(|it| outcome(&it)).collect();
        crate::Reply { outcomes, events, truncated }
    })
}

pub(super) fn report(value: &JsValue) -> Result<Report, JsError> {
    let incomplete = || JsError::new("The runner’s report is incomplete.");
    let trial = |value: &JsValue| -> Result<Trial, JsError> {
        let fields = object(value).ok_or_else(incomplete)?;
        let outcome = outcome(&fields.outcome()).ok_or_else(incomplete)?;
        Ok(Trial { input: input(&fields.input())?, outcome })
    };
    let recording = |value: JsValue| {
        let Trial { input, outcome } = trial(&value)?;
        let (events, truncated) = events(value.unchecked_ref());
        Ok(Recording { input, result: outcome.result, events, truncated })
    };
    let numbers = |value: &JsValue| list(value).map(|number| number.as_f64()).collect();
    let report = object(value).ok_or_else(incomplete)?;
    let failure = report.failure();
    let example = |it: &Fields| Ok::<_, JsError>((trial(it)?, numbers(&it.room_answers())));
    Ok(Report {
        example: object(&report.example()).map(example).transpose()?,
        passed: report.passed().as_f64().unwrap_or(0.0) as usize,
        failure: failure.is_object().then(|| trial(&failure)).transpose()?,
        alone: object(&failure).and_then(|failure| outcome(&failure.alone())),
        probes: numbers(&report.probes()),
        from_rooms: numbers(&report.room_answers()),
        recordings: list(&report.recordings()).map(recording).collect::<Result<_, JsError>>()?,
    })
}
