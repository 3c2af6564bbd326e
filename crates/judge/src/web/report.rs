//! What a runner found, for the inputs of the judge's plan.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::read_input;
use crate::{CodeEvent, Outcome, Recording, Trial};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Report {
    passed: usize,
    #[serde(default)]
    failure: Option<ReportedCall>,
    #[serde(default)]
    #[tsify(type = "(number | null)[]")]
    probes: Option<Vec<Option<f64>>>,
    #[serde(default)]
    #[tsify(type = "(number | null)[]")]
    from_rooms: Option<Vec<Option<f64>>>,
    #[serde(default)]
    example: Option<ReportedCall>,
    #[serde(default)]
    recordings: Option<Vec<ReportedCall>>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ReportedCall {
    input: String,
    outcome: Outcome,
    /// The outcome of the same input in a fresh run.
    #[serde(default)]
    alone: Option<Outcome>,
    /// The answers on the part of the grid from each room, row by row.
    #[serde(default)]
    #[tsify(type = "(number | null)[]")]
    from_rooms: Option<Vec<Option<f64>>>,
    #[serde(default)]
    events: Option<Vec<CodeEvent>>,
    #[serde(default)]
    truncated: Option<bool>,
}

impl ReportedCall {
    fn trial(&self) -> Result<Trial, JsError> {
        Ok(Trial { input: read_input(&self.input)?, outcome: self.outcome.clone() })
    }

    fn recording(self) -> Result<Recording, JsError> {
        Ok(Recording {
            input: read_input(&self.input)?,
            result: self.outcome.result,
            events: self.events.unwrap_or_default(),
            truncated: self.truncated.unwrap_or_default(),
        })
    }
}

pub(super) fn read_report(value: JsValue) -> Result<crate::Report, JsError> {
    let report: Report = serde_wasm_bindgen::from_value(value)
        .map_err(|_| JsError::new("The runner’s report is incomplete."))?;
    let example = match report.example {
        Some(call) => Some((call.trial()?, call.from_rooms.unwrap_or_default())),
        None => None,
    };
    let recordings = report.recordings.into_iter().flatten().map(ReportedCall::recording);
    Ok(crate::Report {
        passed: report.passed,
        failure: report.failure.as_ref().map(ReportedCall::trial).transpose()?,
        alone: report.failure.and_then(|call| call.alone),
        probes: report.probes.unwrap_or_default(),
        from_rooms: report.from_rooms.unwrap_or_default(),
        recordings: recordings.collect::<Result<_, _>>()?,
        example,
    })
}
