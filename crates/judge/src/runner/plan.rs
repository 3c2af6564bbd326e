//! All that a runner carries.

use serde::Serialize;

use super::cases::{self, PackedCase};
use super::packing::{Packed, pack_count};
use crate::Input;
use crate::cases::count_values;
use crate::examine::Options;
use crate::protocol::Language;
use crate::repair::Repairs;
use crate::subject::Subject;
use dungeon_game::grid::Pos;
use dungeon_game::work::Pace;

/// The most values in an input that is recorded, and in one that is run from each cell. Both must
/// fit in one line that is easy to copy.
const MOST_IN_RECORDING: usize = 100;
const MOST_IN_PARTS: usize = 400;
/// The side of the corner of a grid on which slow code is recorded.
const CORNER: usize = 4;

/// What is written into a runner's source file.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Plan {
    /// The learner's code, as it goes into the file.
    pub code: String,
    /// The same, for its recording copy.
    pub noted: String,
    /// The cases and their answers, the probes, the examples and the samples.
    pub packed: String,
    /// The answers must be divided by this.
    pub scale: f64,
    /// How far from the answer a right result may be.
    pub tolerance: f64,
    /// The time for one input.
    pub seconds: usize,
    pub most_in_recording: usize,
    /// The most values in a grid that is also run from each of its cells. 0 means never.
    pub most_in_parts: usize,
    /// After a timeout, the last rows and columns of a grid are recorded: this many, or none.
    pub corner: usize,
    pub repairs: Repairs,
}

/// The inputs of a plan. A runner's line names them only by their order.
pub(crate) struct Planned {
    subject: &'static dyn Subject,
    pub(super) options: Options,
    pub(super) cases: Vec<PackedCase>,
    /// Their answers name a mistake.
    pub(crate) probes: Vec<Input>,
    /// They are studied after a wrong answer.
    pub(crate) examples: Vec<Input>,
    /// They are studied after a pass too. The first is shown then.
    pub(crate) samples: Vec<Input>,
}

impl Planned {
    pub async fn new(subject: &'static dyn Subject, options: &Options, pace: &Pace) -> Self {
        let mut samples = subject.samples();
        let mut examples = Vec::new();
        let cases = if let Some(input) = &options.input {
            if count_values(input) <= MOST_IN_PARTS {
                samples.retain(|sample| sample != input);
                samples.insert(0, input.clone());
            }
            cases::for_input(subject, input, options.shrink, pace).await
        } else {
            examples = subject.examples();
            cases::for_problem(subject, pace).await
        };
        let probes = subject.probes();
        Self { subject, options: options.clone(), cases, probes, examples, samples }
    }

    pub fn subject(&self) -> &'static dyn Subject {
        self.subject
    }

    pub fn cases(&self) -> impl Iterator<Item = &Input> {
        self.cases.iter().map(|case| &case.packed.input)
    }

    pub fn plan(&self, language: Language, [code, noted]: [String; 2], repairs: Repairs) -> Plan {
        let mut packed = pack_count(self.cases.len() as u64);
        packed.extend(self.cases.iter().map(|case| case.packed.text.as_str()));
        packed.extend(self.cases.iter().map(|case| case.packed_answer.as_str()));
        for inputs in [&self.probes, &self.examples, &self.samples] {
            packed += &pack_count(inputs.len() as u64);
            packed.extend(inputs.iter().map(|input| Packed::exact(input.clone()).text));
        }
        let scale = cases::scale(self.subject);
        let has_parts = self.part_from(&self.samples[0], Pos::START).is_some();
        Plan {
            code,
            noted,
            repairs,
            packed,
            scale,
            // The packed answers are rounded, and a runner must not stop at a result that is right.
            tolerance: self.subject.tolerance() + 1e-9,
            seconds: self
                .cases()
                .map(|case| language.time_limit(self.subject.count_cells(case)))
                .max()
                .unwrap_or(1),
            most_in_recording: MOST_IN_RECORDING,
            most_in_parts: if has_parts { MOST_IN_PARTS } else { 0 },
            corner: if has_parts { CORNER } else { 0 },
        }
    }

    /// What a runner records if it times out on this input.
    pub fn corner_of(&self, input: &Input) -> Option<Input> {
        let grid = input.grid()?;
        let row = grid.rows().checked_sub(CORNER)?;
        let col = grid.cols().checked_sub(CORNER)?;
        self.part_from(input, Pos::new(row, col))
    }

    fn part_from(&self, input: &Input, at: Pos) -> Option<Input> {
        self.subject.part_from(input.grid()?, at)
    }
}
