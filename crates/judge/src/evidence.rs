//! What is known about a learner's code. It is gathered request by request, or it comes whole in
//! the report of a runner.

use super::derived::marks;
use super::protocol::{CodeEvent, ErrorKind, Outcome, Returned, same};
use super::subject::{Answer, Subject};
use dungeon_game::problems::Input;

/// An input smaller than this is too small to show a table.
const LEAST_FOR_TABLE: usize = 6;
/// No recursion that ends fills a stack on an input of this size.
const MOST_FOR_SHALLOW: usize = 100;

/// One call of the function.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub input: Input,
    pub outcome: Outcome,
}

impl Trial {
    pub fn passes(&self, subject: &dyn Subject) -> bool {
        subject.is_right(&self.input, &self.outcome.result)
    }

    pub fn answer(&self) -> Answer {
        (self.input.clone(), self.outcome.result.number())
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.outcome.result, Returned::Timeout)
    }

    /// Whether it ran out of stack on an input that can need a deep recursion. The browser's stack
    /// is smaller than LeetCode's, so that says nothing about the code.
    pub fn is_too_deep(&self) -> bool {
        let is_full =
            matches!(self.outcome.result, Returned::Error { kind: ErrorKind::Recursion, .. });
        is_full && self.input.weight() > MOST_FOR_SHALLOW
    }

    /// Whether it fails as another did: both with a wrong answer, or both with an error.
    pub fn fails_like(&self, failure: &Self, subject: &dyn Subject) -> bool {
        let ends_alike = self.outcome.result.finished() == failure.outcome.result.finished();
        ends_alike && !self.passes(subject) && !self.is_too_deep()
    }

    /// Whether this failure is too small to show a table, so that an example would be better.
    pub fn needs_example(&self, subject: &dyn Subject) -> bool {
        self.input.weight() < LEAST_FOR_TABLE
            && (!subject.meanings().is_empty() || marks::is_used_for(subject.problem()))
    }

    pub fn is_example_of(&self, failure: &Self, subject: &dyn Subject) -> bool {
        self.input.weight() > failure.input.weight() && self.fails_like(failure, subject)
    }
}

pub(crate) struct Recording {
    pub input: Input,
    pub result: Returned,
    pub events: Vec<CodeEvent>,
    pub truncated: bool,
}

/// How much was tested.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// The one input that the user gave.
    OneInput,
    /// The test cases, of which this many passed.
    Cases(usize),
}

pub(super) struct Evidence {
    pub scope: Scope,
    /// The call that the verdict is about. After a pass, it is an example.
    pub shown: Trial,
    /// The shown call failed after other calls, but passed in a fresh run.
    pub keeps_state: bool,
    /// The shown call timed out, though a case of the same shape had passed.
    pub passed_same_shape: bool,
    /// The cases that were too deep for the browser's stack.
    pub untried: Vec<Input>,
    /// A smaller failing input than the one shown.
    pub smallest: Option<Input>,
    /// The answers of plain runs on other inputs.
    pub answers: Vec<Answer>,
    pub recordings: Vec<Recording>,
    /// The answer on the part of the shown grid from each room, in reading order.
    pub from_rooms: Vec<Option<f64>>,
}

impl Evidence {
    pub fn new(scope: Scope, shown: Trial) -> Self {
        Self {
            scope,
            shown,
            keeps_state: false,
            passed_same_shape: false,
            untried: Vec::new(),
            smallest: None,
            answers: Vec::new(),
            recordings: Vec::new(),
            from_rooms: Vec::new(),
        }
    }

    /// A case failed `first`, and was run again `alone`. If that second run passed, or was only
    /// slow, the evidence is about the first.
    pub fn unless_confirmed(
        subject: &dyn Subject,
        scope: Scope,
        first: Trial,
        alone: &Trial,
    ) -> Option<Self> {
        let keeps_state = alone.passes(subject);
        let was_only_slow = alone.timed_out() && !first.timed_out();
        (keeps_state || was_only_slow).then(|| Self { keeps_state, ..Self::new(scope, first) })
    }

    /// Whether a recording answers as the plain run did. Recording changes the code, so any other
    /// may show something that the learner's own code does not do.
    pub fn agrees_with(&self, recording: &Recording) -> bool {
        let number = recording.result.number();
        if recording.input == self.shown.input {
            let plain = &self.shown.outcome.result;
            return same(plain.number(), number) && plain.finished() == recording.result.finished();
        }
        let mut plain = self.answers.iter().filter(|(input, _)| *input == recording.input);
        plain.all(|(_, answer)| same(*answer, number))
    }

    /// The recordings that agree, and that are whole.
    pub fn faithful_recordings(&self) -> Vec<&Recording> {
        self.recordings
            .iter()
            .filter(|recording| self.agrees_with(recording) && !recording.truncated)
            .collect()
    }
}

/// Whether both inputs are grids, with the same rows and columns.
pub(super) fn same_shape(one: &Input, other: &Input) -> bool {
    one.grid().zip(other.grid()).is_some_and(|(one, other)| one.size() == other.size())
}
