//! The calls of a recursion, ours or a learner's.

use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    /// As in `need(1, 2)`.
    pub label: String,
    pub result: String,
    pub parent: Option<usize>,
    /// The index after its last inner call.
    pub end: usize,
    /// The times at which it begins and returns.
    pub opened: usize,
    pub closed: Option<usize>,
    pub kind: CallKind,
    /// A few words for its kind.
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum CallKind {
    First,
    /// It does again what an earlier call did.
    Repeated,
    /// It returns at once what an earlier call worked out.
    Remembered,
    /// It returns what a call with other arguments stored.
    Foreign,
}

/// Calls in the order in which they begin. There may be too many to keep their words.
pub(crate) trait CallList {
    fn count(&self) -> usize;

    fn call(&self, index: usize) -> Call;
}

impl CallList for Vec<Call> {
    fn count(&self) -> usize {
        self.len()
    }

    fn call(&self, index: usize) -> Call {
        self[index].clone()
    }
}
