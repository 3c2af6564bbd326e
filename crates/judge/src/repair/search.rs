//! Has the edits tried in their order, until one passes every case.

use std::collections::BTreeSet;

use super::clues::Clues;
use super::edits::{Edit, MOST_LINES};
use super::fuel::{Allowance, with_fuel};
use super::outcome::{Draft, Repair};
use super::screening::Screening;
use crate::Language;
use crate::code::{Code, lean};
use crate::examine::{Examiner, Options};
use crate::learner::Learner;
use crate::protocol::Request;
use crate::signature::Signature;
use crate::sorting::OrderBy;

/// How many edits are scored, and how many of them lead on to a second edit.
const MOST_SCORED: usize = 200;
const MOST_FOLLOWED: usize = 4;
const MOST_SECOND_EDITS: usize = 500;

pub(crate) struct Search {
    pub text: String,
    pub language: Language,
    pub signature: Signature,
    pub clues: Clues,
}

/// A search that is under way.
struct Searching<'a> {
    search: &'a Search,
    learner: &'a Learner<'a>,
    screening: Screening,
    /// The texts that have been tried.
    seen: BTreeSet<String>,
    /// The drafts that failed, each with the number of inputs that it got right before that.
    hopeful: Vec<(usize, Draft)>,
}

impl Search {
    pub async fn run(&self, learner: &Learner<'_>) -> Option<Repair> {
        let start = Draft::new(lean(&self.text, self.language, &self.signature)?);
        let allowance = Allowance::of(&Code::new(&start.text, self.language, &self.signature));
        let screening = Screening::new(learner, allowance, &self.clues.failing).await;
        let seen = BTreeSet::from([start.text.clone()]);
        let mut searching =
            Searching { search: self, learner, screening, seen, hopeful: Vec::new() };
        if let Some(repair) =
            searching.try_edits(&start, &self.edits_of(&start, learner).await, 0).await
        {
            return Some(repair);
        }
        for (round, first) in (1..).zip(searching.best_first_edits(start).await) {
            let mut edits = self.edits_of(&first, learner).await;
            edits.retain(|edit| first.lines_with(edit).len() <= MOST_LINES);
            edits.truncate(MOST_SECOND_EDITS);
            if let Some(repair) = searching.try_edits(&first, &edits, round).await {
                return Some(repair);
            }
        }
        None
    }

    async fn edits_of(&self, draft: &Draft, learner: &Learner<'_>) -> Vec<Edit> {
        self.clues.rank(&Code::new(&draft.text, self.language, &self.signature), learner.pace).await
    }
}

impl Searching<'_> {
    /// The edits that are tried together. C++ is compiled for each batch, and that takes seconds
    /// even for a few. So its batches start small, with the likeliest edits, and then grow.
    fn batch_size(&self) -> usize {
        if self.search.language == Language::Cpp {
            (2 * self.hopeful.len()).clamp(14, 90)
        } else {
            40
        }
    }

    /// The first round, which tries single edits, counts for as much progress as all the others.
    async fn try_edits(&mut self, base: &Draft, edits: &[Edit], round: usize) -> Option<Repair> {
        let (before, share) =
            if round == 0 { (0, MOST_FOLLOWED) } else { (MOST_FOLLOWED + round - 1, 1) };
        let mut batch = Vec::new();
        for (done, edit) in (1..).zip(edits) {
            let draft = base.with(edit);
            if self.seen.insert(draft.text.clone()) {
                batch.push(draft);
            }
            if batch.len() >= self.batch_size() || done == edits.len() {
                if let Some(repair) = self.try_batch(std::mem::take(&mut batch)).await {
                    return Some(repair);
                }
                self.learner
                    .report(before * edits.len() + share * done, 2 * MOST_FOLLOWED * edits.len());
            }
        }
        None
    }

    async fn try_batch(&mut self, mut drafts: Vec<Draft>) -> Option<Repair> {
        while !drafts.is_empty() {
            let counts = self.screen(&drafts, self.screening.clone()).await;
            let is_survivor = |(count, _): &(usize, Draft)| *count == self.screening.cases.len();
            let (survivors, others): (Vec<_>, Vec<_>) =
                counts.into_iter().zip(drafts).partition(is_survivor);
            self.hopeful.extend(others);
            let mut survivors = survivors.into_iter().map(|(_, draft)| draft);
            if let Some(repair) = self.prove(&survivors.next()?).await {
                return Some(repair);
            }
            // The input that this one failed on may stop the others too.
            drafts = survivors.collect();
        }
        None
    }

    async fn screen(&self, drafts: &[Draft], screening: Screening) -> Vec<usize> {
        let mut texts = Vec::new();
        for draft in drafts {
            self.learner.pace.spend(30 * draft.text.len()).await;
            texts.push(with_fuel(&draft.text, self.search.language));
        }
        self.learner.ask(Request::Screen { texts, screening }).await.counts
    }

    /// Runs the learner's whole file afresh, with only the change, on every case.
    async fn prove(&mut self, draft: &Draft) -> Option<Repair> {
        let Self { search, learner, .. } = *self;
        let repair = draft.repair_of(&search.text, search.language);
        learner.ask(Request::Open(repair.applied_to(&search.text))).await;
        let examiner = Examiner { subject: learner.subject, learner, options: Options::default() };
        let evidence = examiner.run_cases(|_, _| ()).await;
        let failed = evidence
            .untried
            .first()
            .or(Some(&evidence.shown.input).filter(|_| !evidence.shown.passes(learner.subject)));
        let Some(input) = failed else { return Some(repair) };
        self.screening.add_failing(learner, input).await;
        None
    }

    /// The edits that make the most inputs right, if that is more than without any.
    async fn best_first_edits(&mut self, start: Draft) -> Vec<Draft> {
        self.hopeful.order_by(|(count, _)| std::cmp::Reverse(*count));
        let hopeful =
            self.hopeful.drain(..).map(|(_, draft)| draft).filter(Draft::keeps_line_numbers);
        let drafts: Vec<Draft> = hopeful.take(MOST_SCORED).chain([start]).collect();
        let scores = self.screen(&drafts, self.screening.for_scores()).await;
        let unchanged = scores.last().copied().unwrap_or(0);
        let mut better: Vec<_> =
            scores.into_iter().zip(drafts).filter(|(score, _)| *score > unchanged).collect();
        better.order_by(|(score, _)| std::cmp::Reverse(*score));
        better.into_iter().take(MOST_FOLLOWED).map(|(_, draft)| draft).collect()
    }
}
