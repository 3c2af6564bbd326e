//! The judge behind `www/code/`, which runs the learner's code and reports back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::read_input;
use crate::repair::Screening;
use crate::source::Source;
use crate::{
    ErrorKind, Finding, Input, JudgeReply, Language, Options, Request, Returned, subject_of,
};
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
    /// `limit` is in milliseconds for each input.
    Run {
        inputs: Vec<String>,
        fresh: bool,
        limit: usize,
    },
    Record {
        input: String,
        limit: usize,
    },
    Screen {
        texts: Vec<String>,
        screening: Screening,
    },
    Open {
        source: String,
    },
    Pause,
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
        public(&self.0.signature)
    }

    /// Finds the function to call, which changes the signature. Gives the cause if there is none.
    pub fn read(&mut self, source: String) -> Option<String> {
        self.0.read(source).err()
    }

    /// Takes the reply to the last request, if there was one, and gives the next.
    #[wasm_bindgen(unchecked_return_type = "JudgeRequest")]
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "JudgeReply | undefined")] reply: JsValue,
    ) -> JsValue {
        let request = self.0.advance(read_reply(reply));
        self.describe(request)
    }

    /// The code that is given to a language's recorder. Its lines have the same numbers.
    pub fn noted(&self) -> String {
        self.0.noted().to_owned()
    }

    /// From 0 to 1: how far the check has come, or the search after it.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Whether the code has failed in a way that a repair can be looked for.
    #[wasm_bindgen(js_name = canRepair)]
    pub fn can_repair(&self) -> bool {
        self.0.can_repair()
    }

    /// As `advance`, for the search for a repair.
    #[wasm_bindgen(js_name = advanceRepair, unchecked_return_type = "JudgeRequest")]
    pub fn advance_repair(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "JudgeReply")] reply: JsValue,
    ) -> JsValue {
        let request = self.0.advance_repair(read_reply(reply));
        self.describe(request)
    }

    #[wasm_bindgen(unchecked_return_type = "Repair | undefined")]
    pub fn repair(&self) -> JsValue {
        self.0.repair().map_or(JsValue::UNDEFINED, public)
    }

    /// What the board shows for the finding, once there is one.
    pub fn exhibit(&self) -> Option<Vec<u8>> {
        Some(pack(&self.0.exhibit()?))
    }

    /// Does one turn of the work for `plan`. Says whether that work is done.
    #[wasm_bindgen(js_name = preparePlan)]
    pub fn prepare_plan(&mut self) -> bool {
        self.0.prepare_plan()
    }

    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(&mut self) -> JsValue {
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

impl Judge {
    fn describe(&self, request: Option<Request>) -> JsValue {
        let Some(request) = request else {
            return public(&self.0.finding().map(|finding| JudgeRequest::Done { finding }));
        };
        let cells = request.inputs().iter().map(|input| self.0.subject.count_cells(input)).max();
        let limit = 1000 * self.0.language.time_limit(cells.unwrap_or(0));
        public(&match request {
            Request::Run { inputs, fresh } => {
                JudgeRequest::Run { inputs: inputs.iter().map(Input::json).collect(), fresh, limit }
            }
            // Recorded code is slower, and a timeout here only loses the table.
            Request::Record(input) => {
                JudgeRequest::Record { input: input.json(), limit: 2 * limit }
            }
            Request::Screen { texts, screening } => JudgeRequest::Screen { texts, screening },
            Request::Open(source) => JudgeRequest::Open { source },
            Request::Pause => JudgeRequest::Pause,
        })
    }
}

/// The learner's code runs beside its adapter, and can spoil a reply. That counts as its error.
pub(super) fn read_reply(reply: JsValue) -> JudgeReply {
    if let Ok(reply) = serde_wasm_bindgen::from_value::<Option<JudgeReply>>(reply) {
        return reply.unwrap_or_default();
    }
    let message = "The code’s result could not be read".to_owned();
    let result = Returned::Error { kind: ErrorKind::Other, message, line: None };
    JudgeReply { outcomes: vec![result.into()], ..JudgeReply::default() }
}

/// C++ that means in 32-bit WebAssembly what it means on LeetCode.
#[wasm_bindgen(js_name = forClang)]
pub fn for_clang(source: &str) -> String {
    Source::new(source, Language::Cpp).for_clang()
}

/// The input on the board, as a judge takes it.
#[wasm_bindgen(js_name = inputAsJson)]
pub fn input_as_json(puzzle: &[u8]) -> String {
    unpack::<Puzzle>(puzzle).input().json()
}
