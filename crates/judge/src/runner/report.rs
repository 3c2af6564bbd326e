//! What a runner found, and the evidence that follows from it.

use serde::Deserialize;

use super::plan::Planned;
use crate::Input;
use crate::evidence::{Evidence, Recording, Scope, Trial, same_shape};
use crate::protocol::{CodeEvent, Outcome, Returned};

/// Its lists are in the order of the plan's. A list that the runner skipped is empty.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Report {
    /// How many cases passed before the failure.
    pub passed: usize,
    #[serde(default)]
    pub failure: Option<Failure>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | null)[]"))]
    pub probes: Vec<Option<f64>>,
    pub examples: Vec<Study>,
    pub samples: Vec<Study>,
    /// The numbers of the edits with which the code passed every case.
    pub repair: Vec<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Failure {
    /// The call that came after the other cases, on the same copy of the code.
    pub first: Outcome,
    pub alone: Study,
    #[serde(default)]
    pub corner: Option<Study>,
}

/// A fresh run on one input, and what can show the learner's table for it.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Study {
    pub outcome: Outcome,
    /// The answer on the part of the grid from each cell, in reading order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | null)[]"))]
    pub parts: Vec<Option<f64>>,
    #[serde(default)]
    pub copy: Option<RecordingCopy>,
}

/// What the recording copy of the code returned and did.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct RecordingCopy {
    pub value: f64,
    pub events: Vec<CodeEvent>,
}

/// A study, with the input that it is about.
struct Studied {
    trial: Trial,
    parts: Vec<Option<f64>>,
    recording: Option<Recording>,
}

impl Study {
    fn of(self, input: &Input) -> Studied {
        let recording = self.copy.map(|copy| Recording {
            input: input.clone(),
            result: Returned::Number(copy.value),
            events: copy.events,
            truncated: false,
        });
        let trial = Trial { input: input.clone(), outcome: self.outcome };
        Studied { trial, parts: self.parts, recording }
    }
}

impl Studied {
    fn shown(self, scope: Scope) -> Evidence {
        let mut evidence = Evidence::new(scope, self.trial);
        evidence.from_rooms = self.parts;
        evidence.recordings.extend(self.recording);
        evidence
    }

    fn add_to(self, evidence: &mut Evidence) {
        if self.trial.input != evidence.shown.input {
            evidence.answers.push(self.trial.answer());
            evidence.recordings.extend(self.recording);
        }
    }
}

fn paired(studies: Vec<Study>, inputs: &[Input]) -> impl Iterator<Item = Studied> {
    studies.into_iter().zip(inputs).map(|(study, input)| study.of(input))
}

impl Report {
    /// `None` if the report does not fit the plan.
    pub fn into_evidence(self, planned: &Planned) -> Option<Evidence> {
        let is_one_input = planned.options.input.is_some();
        let scope = if is_one_input { Scope::OneInput } else { Scope::Cases(self.passed) };
        let mut samples = paired(self.samples, &planned.samples).peekable();
        let mut evidence = match self.failure {
            Some(failure) => {
                let examples = paired(self.examples, &planned.examples);
                failure.into_evidence(planned, self.passed, scope, examples)?
            }
            None if self.passed == planned.cases.len() => after_pass(planned, scope, &mut samples),
            None => return None,
        };
        evidence.answers.extend(planned.probes.iter().cloned().zip(self.probes));
        for sample in samples {
            sample.add_to(&mut evidence);
        }
        Some(evidence)
    }
}

/// Shows the first sample. That is the learner's own input, unless it was too large to be studied.
fn after_pass(
    planned: &Planned,
    scope: Scope,
    samples: &mut std::iter::Peekable<impl Iterator<Item = Studied>>,
) -> Evidence {
    let input = planned.options.input.as_ref().unwrap_or(&planned.samples[0]);
    let is_shown = |sample: &Studied| sample.trial.input == *input && !sample.trial.timed_out();
    if let Some(sample) = samples.next_if(is_shown) {
        return sample.shown(scope);
    }
    let outcome = Returned::Number(planned.subject().answer(input)).into();
    Evidence::new(scope, Trial { input: input.clone(), outcome })
}

impl Failure {
    fn into_evidence(
        self,
        planned: &Planned,
        passed: usize,
        scope: Scope,
        mut examples: impl Iterator<Item = Studied>,
    ) -> Option<Evidence> {
        let subject = planned.subject();
        let input = planned.cases().nth(passed)?;
        let first = Trial { input: input.clone(), outcome: self.first };
        let alone = self.alone.of(input);
        if let Some(evidence) = Evidence::unless_confirmed(subject, scope, first, &alone.trial) {
            return Some(evidence);
        }
        let wants_example = planned.options.example && alone.trial.needs_example(subject);
        let example = examples
            .find(|example| wants_example && example.trial.is_example_of(&alone.trial, subject));
        let mut evidence = match example {
            Some(example) => Evidence { smallest: Some(input.clone()), ..example.shown(scope) },
            None => alone.shown(scope),
        };
        evidence.passed_same_shape =
            planned.cases().take(passed).any(|case| same_shape(case, input));
        if let Some((corner, input)) = self.corner.zip(planned.corner_of(input)) {
            corner.of(&input).add_to(&mut evidence);
        }
        Some(evidence)
    }
}
