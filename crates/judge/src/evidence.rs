//! What is known about a learner's code. It is gathered request by request, or it comes whole in
//! the report of a runner.

use serde::Serialize;

use super::protocol::{CodeEvent, Outcome, Returned, same};
use super::subject::{Answer, Subject};
use dungeon_game::problems::Input;

/// One call of the function.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub input: Input,
    pub outcome: Outcome,
}

impl Trial {
    pub fn passes(&self, subject: &dyn Subject) -> bool {
        same(self.outcome.result.number(), Some(subject.answer(&self.input)))
    }

    pub fn answer(&self) -> Answer {
        (self.input.clone(), self.outcome.result.number())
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
        let (answers, recordings, from_rooms) = Default::default();
        Self { scope, shown, keeps_state: false, smallest: None, answers, recordings, from_rooms }
    }

    /// The recordings that are whole, and that answer as the plain run did. Recording changes the
    /// code, so any other may show something that the learner's own code does not do.
    pub fn faithful_recordings(&self) -> Vec<&Recording> {
        let faithful = |recording: &&Recording| {
            let number = recording.result.number();
            let agrees = if recording.input == self.shown.input {
                let plain = &self.shown.outcome.result;
                same(plain.number(), number) && plain.finished() == recording.result.finished()
            } else {
                let mut plain = self.answers.iter().filter(|(input, _)| *input == recording.input);
                plain.all(|(_, answer)| same(*answer, number))
            };
            agrees && !recording.truncated
        };
        self.recordings.iter().filter(faithful).collect()
    }
}

/// What a runner must carry, because it cannot ask the judge.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Plan {
    cases: Vec<PlannedCase>,
    probes: Vec<String>,
    samples: Vec<String>,
    examples: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct PlannedCase {
    input: String,
    expected: f64,
}

impl Plan {
    /// With `asked`, that input is the only case.
    pub(super) fn new(subject: &dyn Subject, asked: Option<&Input>) -> Self {
        let case = |it: Input| PlannedCase { input: it.json(), expected: subject.answer(&it) };
        let json = |inputs: Vec<Input>| inputs.iter().map(Input::json).collect();
        Self {
            cases: asked
                .map_or_else(|| subject.cases().map(case).collect(), |it| vec![case(it.clone())]),
            probes: json(subject.probes()),
            samples: json(subject.samples()),
            examples: json(subject.examples()),
        }
    }
}

/// What a runner found.
#[derive(Default)]
pub(crate) struct Report {
    pub passed: usize,
    pub failure: Option<Trial>,
    /// The failing input in a fresh run.
    pub alone: Option<Outcome>,
    pub probes: Vec<Option<f64>>,
    pub from_rooms: Vec<Option<f64>>,
    pub recordings: Vec<Recording>,
    /// An example that fails too, where the failing input is too small to show a table, with the
    /// answers from its rooms.
    pub example: Option<(Trial, Vec<Option<f64>>)>,
}

impl Report {
    /// `asked` is the input that the runner was told to check alone, if any.
    pub(super) fn into_evidence(self, subject: &dyn Subject, asked: Option<&Input>) -> Evidence {
        let shown = self.failure.unwrap_or_else(|| {
            let input = asked.cloned().unwrap_or_else(|| subject.samples().remove(0));
            Trial { outcome: Returned::Number(subject.answer(&input)).into(), input }
        });
        let alone = self.alone.map(|outcome| Trial { input: shown.input.clone(), outcome });
        let keeps_state = alone.as_ref().is_some_and(|alone| alone.passes(subject));
        let scope = if asked.is_some() { Scope::OneInput } else { Scope::Cases(self.passed) };
        let mut evidence = Evidence {
            keeps_state,
            answers: subject.probes().into_iter().zip(self.probes).collect(),
            recordings: self.recordings,
            from_rooms: self.from_rooms,
            ..Evidence::new(scope, alone.filter(|_| !keeps_state).unwrap_or(shown))
        };
        if let Some((example, from_rooms)) = self.example {
            evidence.smallest = Some(std::mem::replace(&mut evidence.shown, example).input);
            evidence.from_rooms = from_rooms;
        }
        evidence
    }
}
