//! The judge behind `www/code/`, which runs the learner's code and reports back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::read_input;
use crate::{ErrorKind, Finding, Input, Language, Options, Reply, Request, Returned, subject_of};
use dungeon_game::bridge::{pack, public, unpack};
use dungeon_game::problems::{Problem, Puzzle};

/// An input is the JSON text of a list of arguments, such as `[[[-2,3],[1,0]]]`.
#[derive(Deserialize, Tsify)]
struct JudgeOptions {
    language: Language,
    #[serde(default)]
    problem: Option<String>,
    /// Check this input alone.
    #[serde(default)]
    input: Option<String>,
    /// Shrink that input if it fails.
    #[serde(default)]
    shrink: Option<bool>,
    /// If the smallest failing input is too small to show a table, show an example that fails.
    #[serde(default)]
    example: Option<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum JudgeRequest<'a> {
    /// `limit` is in milliseconds for each input, and `progress` is from 0 to 1.
    Run {
        inputs: Vec<String>,
        fresh: bool,
        limit: usize,
        progress: f64,
    },
    Record {
        input: String,
        limit: usize,
        progress: f64,
    },
    Done {
        finding: &'a Finding,
    },
}

#[wasm_bindgen]
pub struct Judge(crate::Judge);

#[wasm_bindgen]
impl Judge {
    /// Throws if the input is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "JudgeOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        let JudgeOptions { language, problem, input, shrink, example } =
            serde_wasm_bindgen::from_value(options)?;
        let problem = problem.as_deref().map(Problem::find).transpose()?;
        let subject = subject_of(problem.unwrap_or_default());
        let options = Options {
            input: input.as_deref().map(read_input).transpose()?,
            shrink: shrink.unwrap_or_default(),
            example: example.unwrap_or_default(),
        };
        crate::Judge::new(subject, language, options).map(Self).map_err(|it| JsError::new(&it))
    }

    #[wasm_bindgen(unchecked_return_type = "Signature")]
    pub fn signature(&self) -> JsValue {
        public(&self.0.subject.signature())
    }

    /// Takes the reply to the last request, if there was one, and gives the next.
    #[wasm_bindgen(unchecked_return_type = "JudgeRequest")]
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "JudgeReply | undefined")] reply: JsValue,
    ) -> JsValue {
        let reply = read_reply(reply);
        let Some(request) = self.0.advance(reply) else {
            return public(&self.0.finding().map(|finding| JudgeRequest::Done { finding }));
        };
        let seconds = request.inputs().iter().map(|input| self.0.language.time_limit(input)).max();
        let (limit, progress) = (1000 * seconds.unwrap_or(1), self.0.progress());
        public(&match request {
            Request::Run { inputs, fresh } => {
                let inputs = inputs.iter().map(Input::json).collect();
                JudgeRequest::Run { inputs, fresh, limit, progress }
            }
            // Recorded code is slower, and a timeout here only loses the table.
            Request::Record(input) => {
                JudgeRequest::Record { input: input.json(), limit: 2 * limit, progress }
            }
        })
    }

    /// What the board shows for the finding, once there is one.
    pub fn exhibit(&self) -> Option<Vec<u8>> {
        Some(pack(&self.0.finding()?.exhibit()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(&self) -> JsValue {
        public(&self.0.plan())
    }

    /// `undefined` if the report does not fit the plan.
    #[wasm_bindgen(unchecked_return_type = "Finding | undefined")]
    pub fn conclude(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Report")] report: JsValue,
    ) -> Result<JsValue, JsError> {
        let report = serde_wasm_bindgen::from_value(report)?;
        Ok(self.0.conclude(report).map_or(JsValue::UNDEFINED, public))
    }
}

/// The learner's code runs beside its adapter, and can spoil a reply. That counts as its error.
fn read_reply(reply: JsValue) -> Reply {
    if let Ok(reply) = serde_wasm_bindgen::from_value::<Option<Reply>>(reply) {
        return reply.unwrap_or_default();
    }
    let message = "The code’s result could not be read".to_owned();
    let result = Returned::Error { kind: ErrorKind::Other, message, line: None };
    Reply { outcomes: vec![result.into()], ..Reply::default() }
}

/// The input on the board, as a judge takes it.
#[wasm_bindgen(js_name = inputAsJson)]
pub fn input_as_json(puzzle: &[u8]) -> String {
    unpack::<Puzzle>(puzzle).input().json()
}
