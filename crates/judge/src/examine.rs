//! Puts a learner's function through the cases, shrinks a failure, and gathers what explains it.

use super::cases::{Case, inputs_of};
use super::evidence::{Evidence, Scope, Trial, same_shape};
use super::learner::Learner;
use super::protocol::Returned;
use super::subject::Subject;
use super::table::Table;
use dungeon_game::learn::shrink::{Candidates, Tried, Weighed as _, fill_batch, shrink};
use dungeon_game::problems::Input;

/// The work of making one value of a case, in the units of `Pace`.
const MAKING: usize = 12;
/// The most work, in cells, in one batch of cases.
const CASE_BATCH: usize = 30_000;
/// The most work in shrinking a failed case, and in shrinking a grid when the user asks for that.
const SHRINK_BUDGET: usize = 400_000;
const ASKED_SHRINK_BUDGET: usize = 3_000_000;
/// A failed case that is very large still gets this many tries.
const FEWEST_SHRINK_TRIES: usize = 3;
/// The most cells in a run that is recorded, and the largest grid that is asked about from each room.
const MOST_RECORDED: usize = 10_000;
const MOST_ASKED: usize = 900;

#[derive(Clone, Default)]
pub(crate) struct Options {
    /// Check this input alone.
    pub input: Option<Input>,
    /// Shrink that input if it fails.
    pub shrink: bool,
    /// If the smallest failing input is too small to show a table, show an example that fails.
    pub example: bool,
}

pub(super) struct Examiner<'a> {
    pub subject: &'static dyn Subject,
    pub learner: &'a Learner<'a>,
    pub options: Options,
}

fn as_cases<'a>(
    subject: &'static dyn Subject,
    inputs: impl Iterator<Item = Input> + 'a,
) -> Candidates<'a, Case> {
    Box::new(inputs.map(move |input| Case::new(subject, input)))
}

/// With fewer obstacles, a grid can have more routes than LeetCode allows.
fn simpler<'a>(subject: &'static dyn Subject, input: &'a Input) -> Candidates<'a, Case> {
    as_cases(subject, subject.simpler(input).filter(|input| !subject.has_too_large_answer(input)))
}

impl Examiner<'_> {
    pub async fn examine(&self) -> Evidence {
        let mut evidence = match &self.options.input {
            Some(input) => Evidence::new(Scope::OneInput, self.learner.run_alone(input).await),
            None => self.run_cases(|done, total| self.learner.report(done, total)).await,
        };
        if evidence.keeps_state || evidence.shown.is_too_deep() {
            return evidence;
        }
        if evidence.shown.timed_out() {
            if let Scope::Cases(passed) = evidence.scope {
                let mut earlier = self.subject.cases().take(passed);
                evidence.passed_same_shape =
                    earlier.any(|case| same_shape(&case, &evidence.shown.input));
            }
            self.record_corner(&mut evidence).await;
            return evidence;
        }
        let fails = !evidence.shown.passes(self.subject);
        if fails && (self.options.input.is_none() || self.options.shrink) {
            evidence.shown = self.shrink(evidence.shown).await;
        }
        if evidence.shown.outcome.result.finished() {
            if fails && self.options.example && self.options.input.is_none() {
                self.prefer_example(&mut evidence).await;
            }
            let others = if fails { self.subject.probes() } else { self.subject.samples() };
            evidence.answers =
                self.learner.run_each(&others).await.iter().map(Trial::answer).collect();
            self.find_table(&mut evidence).await;
        } else if self.subject.count_cells(&evidence.shown.input) <= MOST_RECORDED {
            evidence.recordings.push(self.learner.record(&evidence.shown.input).await);
        }
        evidence
    }

    /// Runs the cases on one loaded copy of the code, as `LeetCode` does, until one fails.
    pub async fn run_cases(&self, report: impl Fn(usize, usize)) -> Evidence {
        let subject = self.subject;
        let mut all = Vec::new();
        for case in as_cases(subject, subject.cases()) {
            self.learner.work(MAKING * case.input.weight()).await;
            all.push(case);
        }
        let total = all.iter().map(Case::cost).sum();
        let mut cases: Candidates<Case> = Box::new(all.into_iter());
        let mut waiting = Vec::new();
        let mut untried = Vec::new();
        let mut passed = 0;
        let mut done = 0;
        while fill_batch(&mut waiting, &mut cases, CASE_BATCH) {
            report(done, total);
            for trial in self.learner.run(&inputs_of(&waiting), false).await {
                done += waiting.remove(0).cost();
                if trial.is_too_deep() {
                    untried.push(trial.input);
                    continue;
                }
                if let Some(evidence) = self.confirm(trial, passed).await {
                    return evidence;
                }
                passed += 1;
            }
        }
        report(total, total);
        let example = self.learner.run_alone(&subject.samples()[0]).await;
        Evidence { untried, ..Evidence::new(Scope::Cases(passed), example) }
    }

    /// Runs a failed case again, fresh. `None` if it passed, or was only slow once.
    async fn confirm(&self, trial: Trial, passed: usize) -> Option<Evidence> {
        if trial.passes(self.subject) {
            return None;
        }
        let again = self.learner.run_fresh(&trial.input).await;
        let scope = Scope::Cases(passed);
        if trial.timed_out() && again.passes(self.subject) {
            return None;
        }
        let unconfirmed = Evidence::unless_confirmed(self.subject, scope, trial, &again);
        Some(unconfirmed.unwrap_or_else(|| Evidence::new(scope, again)))
    }

    async fn shrink(&self, mut failure: Trial) -> Trial {
        let subject = self.subject;
        let start = Case::new(subject, failure.input.clone());
        let budget = if self.options.shrink { ASKED_SHRINK_BUDGET } else { SHRINK_BUDGET };
        let budget = budget.max(FEWEST_SHRINK_TRIES * start.cost());
        let try_batch = async |batch: &[Case]| {
            let mut trials = self.learner.run_each(&inputs_of(batch)).await;
            match trials.iter().position(|trial| trial.fails_like(&failure, subject)) {
                Some(index) => {
                    failure = trials.swap_remove(index);
                    Tried::Fails(index)
                }
                None if trials.len() < batch.len() => Tried::GiveUp,
                None => Tried::AllPass,
            }
        };
        shrink(start, |case| simpler(subject, &case.input), budget, try_batch).await;
        failure
    }

    async fn prefer_example(&self, evidence: &mut Evidence) {
        if !evidence.shown.needs_example(self.subject) {
            return;
        }
        let mut trials = self.learner.run_each(&self.subject.examples()).await.into_iter();
        if let Some(trial) = trials.find(|trial| trial.is_example_of(&evidence.shown, self.subject))
        {
            evidence.smallest = Some(std::mem::replace(&mut evidence.shown, trial).input);
        }
    }

    /// Records the code. If that shows no table, asks for its answer from each room.
    async fn find_table(&self, evidence: &mut Evidence) {
        let shown = evidence.shown.input.clone();
        let mut inputs = self.subject.samples();
        if self.subject.count_cells(&shown) <= MOST_RECORDED && !inputs.contains(&shown) {
            inputs.push(shown.clone());
        }
        for input in inputs {
            let recording = self.learner.record(&input).await;
            let timed_out = matches!(recording.result, Returned::Timeout);
            evidence.recordings.push(recording);
            if timed_out {
                break;
            }
        }
        let Some(rooms) = shown.rooms().filter(|_| !self.subject.meanings().is_empty()) else {
            return;
        };
        if shown.weight() <= MOST_ASKED && Table::recorded(self.subject, evidence).is_none() {
            let parts = rooms.size().positions().map(|at| self.subject.part_from(&rooms, at));
            let trials = self.learner.run_each(&parts.flatten().collect::<Vec<_>>()).await;
            evidence.from_rooms = trials.iter().map(|it| it.outcome.result.number()).collect();
        }
    }

    /// Records slow code on a small corner of its grid, to see whether it repeats its work.
    async fn record_corner(&self, evidence: &mut Evidence) {
        let corner = evidence.shown.input.grid().and_then(|rooms| {
            let (row, col) = (rooms.rows().checked_sub(5)?, rooms.cols().checked_sub(5)?);
            self.subject.part_from(rooms, dungeon_game::grid::Pos::new(row, col))
        });
        if let Some(corner) = corner.filter(|corner| *corner != evidence.shown.input) {
            evidence.recordings.push(self.learner.record(&corner).await);
        }
    }
}
