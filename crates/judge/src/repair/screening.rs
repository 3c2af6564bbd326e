//! The few inputs on which each edit is tried first. Nearly all wrong edits fail on one of them.

use std::collections::BTreeSet;

use serde::Serialize;

use super::fuel::Allowance;
use crate::Input;
use crate::cases::{Case, prepare_answer};
use crate::learner::Learner;

const SMALL_CASES: usize = 40;
/// An input with no more cells than this takes almost no time.
const MOST_CELLS_IN_QUICK: usize = 150;
/// One input of about this size stops an edit that only turns a memo off.
const CELLS_IN_MIDDLE: usize = 1500;

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screening {
    pub cases: Vec<ScreeningCase>,
    /// How far from the answer a right result may be.
    pub tolerance: f64,
    /// Whether the count ends at the first wrong result.
    pub stops_early: bool,
    /// Milliseconds for each text, on all the cases.
    pub limit: usize,
    #[serde(skip)]
    allowance: Allowance,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ScreeningCase {
    /// The arguments, as JSON.
    pub input: String,
    pub answer: f64,
    /// How often the code may call `dgSpend`.
    pub fuel: usize,
    #[serde(skip)]
    cells: usize,
}

impl Screening {
    pub(super) async fn new(
        learner: &Learner<'_>,
        allowance: Allowance,
        failing: &[Input],
    ) -> Self {
        let subject = learner.subject;
        let mut screening = Self {
            cases: Vec::new(),
            tolerance: subject.tolerance(),
            stops_early: true,
            limit: 1000,
            allowance,
        };
        let mut quick = Vec::new();
        let mut middle: Option<Case> = None;
        for case in subject.small_cases().map(|input| Case::new(subject, input)) {
            learner.pace.spend(2000).await;
            if case.cells <= MOST_CELLS_IN_QUICK {
                quick.push(case.input);
            } else if case.cells <= CELLS_IN_MIDDLE
                && middle.as_ref().is_none_or(|other| other.cells < case.cells)
            {
                middle = Some(case);
            }
        }
        // The answer from each cell of a failing grid is that cell of the true table.
        let parts = failing.iter().filter_map(Input::rooms).flat_map(|rooms| {
            let cells = rooms.size().positions().take(12);
            cells.filter_map(|at| subject.part_from(&rooms, at)).collect::<Vec<_>>()
        });
        let parts = parts.filter(|part| subject.count_cells(part) <= MOST_CELLS_IN_QUICK);
        let spread = quick.iter().step_by(quick.len().div_ceil(SMALL_CASES).max(1)).cloned();
        for input in parts.chain(spread).chain(middle.map(|case| case.input)) {
            let case = screening.case_of(learner, &input).await;
            screening.cases.push(case);
        }
        for input in failing.iter().rev() {
            screening.add_failing(learner, input).await;
        }
        screening
    }

    async fn case_of(&mut self, learner: &Learner<'_>, input: &Input) -> ScreeningCase {
        prepare_answer(learner.subject, input, learner.pace).await;
        let cells = learner.subject.count_cells(input);
        self.limit += cells / 20;
        ScreeningCase {
            input: input.json(),
            answer: learner.subject.answer(input),
            fuel: self.allowance.on(cells),
            cells,
        }
    }

    /// An input that has shown a fault goes first. If it is slow, a few quick ones stay before it.
    pub(super) async fn add_failing(&mut self, learner: &Learner<'_>, input: &Input) {
        let case = self.case_of(learner, input).await;
        let place =
            if case.cells <= MOST_CELLS_IN_QUICK { 0 } else { self.cases.len().saturating_sub(1) };
        self.cases.insert(place, case);
    }

    /// For measuring how near to right an edit is. Each answer counts once, so that code which
    /// always gives the most usual one does not seem near.
    pub(super) fn for_scores(&self) -> Self {
        let mut answers = BTreeSet::new();
        let counts = |case: &&ScreeningCase| {
            case.cells <= MOST_CELLS_IN_QUICK && answers.insert(case.answer.to_bits())
        };
        Self {
            cases: self.cases.iter().filter(counts).cloned().collect(),
            stops_early: false,
            ..*self
        }
    }
}
