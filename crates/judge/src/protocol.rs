//! What the judge and a language's adapter say to each other. It is the same for every problem.

use serde::Serialize;

use super::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    pub fn find(id: &str) -> Option<Self> {
        Some(match id {
            "python" => Self::Python,
            "javascript" => Self::JavaScript,
            "typescript" => Self::TypeScript,
            "cpp" => Self::Cpp,
            "java" => Self::Java,
            _ => return None,
        })
    }

    /// The seconds allowed for one input. Python in a browser is many times slower than the rest.
    pub fn time_limit(self, input: &Input) -> usize {
        if self == Self::Python && input.weight() > 2500 { 10 } else { 2 }
    }
}

pub(crate) enum Request {
    /// Call the function on each input, and stop after an error or a timeout. With `fresh`, load
    /// the code again before each call.
    Run { inputs: Vec<Input>, fresh: bool },
    /// Load the code again, and call it once while recording its events.
    Record(Input),
}

impl Request {
    pub fn inputs(&self) -> &[Input] {
        match self {
            Self::Run { inputs, .. } => inputs,
            Self::Record(input) => std::slice::from_ref(input),
        }
    }
}

#[derive(Default)]
pub(crate) struct Reply {
    pub outcomes: Vec<Outcome>,
    pub events: Vec<Event>,
    /// The recording reached its limit, so its end is missing.
    pub truncated: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub result: Returned,
    pub printed: String,
}

impl From<Returned> for Outcome {
    fn from(result: Returned) -> Self {
        Self { result, printed: String::new() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Returned {
    Number(f64),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    Index,
    Recursion,
    Overflow,
    Memory,
    Other,
}

impl Returned {
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Whether the call came to its end.
    pub fn finished(&self) -> bool {
        !matches!(self, Self::Error { .. } | Self::Timeout)
    }
}

/// One thing that the code did while it was recorded. A value that is no number is `None`.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Call { name: String, arguments: Vec<Key> },
    Return { line: u32, value: Option<f64> },
    Read(Access),
    Write(Access),
}

/// A read or a write of one cell, such as `dp[i][j]`.
#[derive(Clone, Debug)]
pub(crate) struct Access {
    pub line: u32,
    pub variable: String,
    pub indices: Vec<Key>,
    pub value: Option<f64>,
    /// The adapter knows that the cell is in the function's argument.
    pub input: bool,
    /// The index is past the end of the array.
    pub outside: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Number(i64),
    Text(String),
}

/// Whether two values are equal. `NaN` equals itself, and chances may differ by rounding.
pub(super) fn same(a: Option<f64>, b: Option<f64>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => {
            (a - b).abs() < 1e-6 || a.total_cmp(&b).is_eq() || (a.is_nan() && b.is_nan())
        }
        _ => a.is_none() && b.is_none(),
    }
}
