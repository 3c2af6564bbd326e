//! What the judge and a language's adapter say to each other. It is the same for every problem.

use dungeon_game::problems::Input;
use serde::{Deserialize, Deserializer, Serialize};

use crate::repair::Screening;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    JavaScript,
    TypeScript,
    Cpp,
    Java,
}

impl Language {
    /// The seconds allowed for an input whose tables have this many cells, on an ordinary machine.
    /// It is many times what a plain memo takes. Python in a browser is much slower than the rest.
    pub fn time_limit(self, cells: usize) -> usize {
        match (self, cells) {
            (_, ..=2500) => 2,
            (Self::Python, ..=50_000) => 10,
            (Self::Python, _) => 30,
            (_, ..=50_000) => 2,
            _ => 6,
        }
    }
}

pub(crate) enum Request {
    /// Call the function on each input, and stop after an error or a timeout. With `fresh`, load
    /// the code again before each call.
    Run { inputs: Vec<Input>, fresh: bool },
    /// Load the code again, and call it once while recording its events.
    Record(Input),
    /// Load each of these edited copies of the code, and count its right answers.
    Screen { texts: Vec<String>, screening: Screening },
    /// Load this text in the place of the code, for the requests that follow.
    Open(String),
    /// Let the page have a turn. The judge has more work of its own.
    Pause,
}

impl Request {
    pub fn inputs(&self) -> &[Input] {
        match self {
            Self::Run { inputs, .. } => inputs,
            Self::Record(input) => std::slice::from_ref(input),
            Self::Screen { .. } | Self::Open(_) | Self::Pause => &[],
        }
    }
}

#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct JudgeReply {
    /// One for each input, ending after the first error or timeout.
    pub outcomes: Vec<Outcome>,
    #[serde(default, deserialize_with = "or_default")]
    pub events: Vec<CodeEvent>,
    /// The recording reached its limit, so its end is missing.
    #[serde(default, deserialize_with = "or_default")]
    pub truncated: bool,
    /// For each text of a screening, the number of inputs that it got right.
    #[serde(default, deserialize_with = "or_default")]
    pub counts: Vec<usize>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Outcome {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CallResult"))]
    pub result: Returned,
    #[serde(default, deserialize_with = "or_default")]
    pub printed: String,
    /// A result that is no number, as JSON, if it has that form.
    #[serde(default)]
    pub json: Option<String>,
}

impl From<Returned> for Outcome {
    fn from(result: Returned) -> Self {
        Self { result, printed: String::new(), json: None }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "CallResult")]
pub(crate) enum Returned {
    Number(f64),
    /// A number whose type is not a whole number's, in a language that tells them apart.
    Float(f64),
    Bool(bool),
    /// A promise or a coroutine, by its name in the language.
    Pending(String),
    /// `undefined`, `null` or `None`, as the language prints it.
    Nothing(String),
    Text(String),
    /// Any other value, as the language prints it.
    Other(String),
    Error {
        kind: ErrorKind,
        message: String,
        line: Option<u32>,
    },
    Timeout,
}

/// A result, as an adapter describes it.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum CallResult {
    Value {
        value: f64,
        #[serde(default, rename = "isFloat")]
        is_float: bool,
    },
    Other {
        /// The judge knows "none", "string", "boolean" and "pending".
        #[serde(rename = "type")]
        type_name: String,
        text: String,
    },
    Error {
        error: ErrorKind,
        message: String,
        #[serde(default)]
        line: Option<u32>,
    },
    Timeout,
}

impl From<CallResult> for Returned {
    fn from(described: CallResult) -> Self {
        match described {
            CallResult::Value { value, is_float: false } => Self::Number(value),
            CallResult::Value { value, is_float: true } => Self::Float(value),
            CallResult::Other { type_name, text } => match type_name.as_str() {
                "none" => Self::Nothing(text),
                "string" => Self::Text(text),
                "boolean" => Self::Bool(text.eq_ignore_ascii_case("true")),
                "pending" => Self::Pending(text),
                _ => Self::Other(text),
            },
            CallResult::Error { error, message, line } => {
                Self::Error { kind: error, message, line: line.filter(|&line| line > 0) }
            }
            CallResult::Timeout => Self::Timeout,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum ErrorKind {
    Index,
    Recursion,
    Overflow,
    Memory,
    Other,
}

impl Returned {
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) | Self::Float(number) = self { Some(*number) } else { None }
    }

    /// Whether the call came to its end.
    pub fn finished(&self) -> bool {
        !matches!(self, Self::Error { .. } | Self::Timeout)
    }
}

/// One thing that the code did while it was recorded. A write comes after the reads for its value.
/// A value that is no number is `None`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum CodeEvent {
    Call {
        line: u32,
        name: String,
        #[serde(rename = "args", deserialize_with = "keys")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | string | null)[]"))]
        arguments: Vec<Key>,
    },
    Return {
        line: u32,
        #[serde(default)]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
        value: Option<f64>,
        #[serde(default)]
        text: Option<String>,
    },
    Read(Access),
    Write(Access),
    /// What a variable holds, at one of the places where the judge has put a call of `dgNote`.
    Note {
        place: usize,
        /// The lengths of a list and of its first items. It is empty for a single value.
        shape: Vec<usize>,
        /// In reading order. There are none if there would be too many.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | string | null)[]"))]
        values: Vec<Option<Noted>>,
    },
}

/// A read or a write of one cell, such as `dp[i][j]`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the cell")]
pub(crate) struct Access {
    pub line: u32,
    pub variable: String,
    #[serde(deserialize_with = "keys")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | string)[]"))]
    pub indices: Vec<Key>,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub value: Option<f64>,
    /// A value that is not just a number, in a few letters.
    #[serde(default)]
    pub text: Option<String>,
    /// It is one field of the value that the write before it stored whole.
    #[serde(default)]
    pub part: bool,
    /// The adapter knows that the cell is in the function's argument.
    #[serde(default)]
    pub input: bool,
    /// The index is past the end of the array.
    #[serde(default)]
    pub outside: bool,
    /// An index was worked out as a negative number, which Python counts from the end.
    #[serde(default)]
    pub wraps: bool,
    /// The cell's row is in its table more than once.
    #[serde(default)]
    pub shared: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum Noted {
    Number(f64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(untagged)]
pub(crate) enum Key {
    Number(#[serde(deserialize_with = "index")] i64),
    Text(String),
}

/// Code may use any number as a key. It is cut to 32 bits, so that sums of keys cannot overflow.
fn index<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    Ok(i64::from(f64::deserialize(deserializer)? as i32))
}

/// An argument that is neither a number nor a text comes as `null`, and is left out.
fn keys<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Key>, D::Error> {
    Ok(Vec::<Option<Key>>::deserialize(deserializer)?.into_iter().flatten().collect())
}

/// For a field that JavaScript may set to `undefined`.
fn or_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Deserialize<'de>,
{
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

/// How far a chance may be from the answer, on LeetCode.
pub(super) const CHANCE_TOLERANCE: f64 = 1e-5;
/// Two ways to add up the same chances differ by less than this.
const ROUNDING: f64 = 1e-6;

/// Whether two values are equal. `NaN` equals itself, and chances may differ by rounding.
pub(super) fn same(a: Option<f64>, b: Option<f64>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => {
            (a - b).abs() < ROUNDING || a.total_cmp(&b).is_eq() || (a.is_nan() && b.is_nan())
        }
        _ => a.is_none() && b.is_none(),
    }
}
