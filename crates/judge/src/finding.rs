//! The verdict that follows from the evidence.

use serde::Serialize;

use super::evidence::Evidence;
use super::fit::fills_forward;
use super::protocol::{Language, Returned};
use super::subject::{Diagnosis, Subject};
use super::table::{Blame, Fault, Table};
use super::wording;
use dungeon_game::problems::{Input, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Pass,
    Wrong,
    Error,
    Timeout,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Finding {
    pub verdict: Verdict,
    pub message: String,
    pub language: Language,
    /// The grid that it failed on. A list is a grid with one row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<Vec<Vec<i32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<f64>,
    /// What it returned; `null` for anything but a number of the right type.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    #[expect(clippy::option_option, reason = "JavaScript tells a missing field from a null")]
    pub got: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<&'static str>,
    /// The line of an error, or the line that returns a wrong answer from a correct table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blame: Option<Blame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed: Option<String>,
    /// The code failed, but that says nothing about whether it is correct.
    #[serde(rename = "isUnchecked", skip_serializing_if = "std::ops::Not::not", default)]
    pub is_unchecked: bool,
    /// The code answers as a known mistake does, which the message names.
    #[serde(rename = "isKnownMistake", skip_serializing_if = "std::ops::Not::not", default)]
    pub is_known_mistake: bool,
    /// The arguments that the verdict is about, as JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// Smaller arguments that it also fails on, as JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub smallest: Option<String>,
    /// The input, as the board holds it.
    #[serde(skip)]
    pub puzzle: Option<Puzzle>,
    #[serde(skip)]
    pub table: Option<Table>,
}

impl Finding {
    pub(super) fn new(
        subject: &'static dyn Subject,
        language: Language,
        evidence: &Evidence,
    ) -> Self {
        let shown = &evidence.shown;
        let mut finding = Self {
            verdict: Verdict::Pass,
            message: String::new(),
            language,
            grid: rows(&shown.input),
            expected: None,
            got: None,
            mistake: None,
            line: None,
            blame: None,
            printed: Some(shown.outcome.printed.clone()).filter(|text| !text.is_empty()),
            is_unchecked: false,
            is_known_mistake: false,
            input: Some(shown.input.json()),
            smallest: evidence.smallest.as_ref().map(Input::json),
            puzzle: subject.puzzle(&shown.input),
            table: None,
        };
        let broken_limit = subject.broken_limit(&shown.input);
        match &shown.outcome.result {
            _ if broken_limit.is_some() && !shown.passes(subject) => {
                finding.excuse(wording::failure_past_limit(subject, evidence));
            }
            _ if shown.is_too_deep() => finding.excuse(wording::too_deep(subject, evidence)),
            Returned::Timeout => {
                finding.verdict = Verdict::Timeout;
                finding.message = wording::timeout(subject, language, evidence);
            }
            Returned::Error { kind, message, line } => {
                (finding.verdict, finding.line) = (Verdict::Error, *line);
                finding.message =
                    wording::error(subject, language, evidence, *kind, message, *line);
            }
            _ if shown.passes(subject) => {
                let table = Table::find(subject, evidence);
                finding.grid = None;
                finding.message = wording::pass(subject, evidence, table.as_ref());
                finding.table = table;
            }
            _ => finding.explain_wrong_answer(subject, evidence),
        }
        finding.add_note(broken_limit.map(|limit| wording::past_limit(subject, &limit)));
        finding
    }

    fn excuse(&mut self, message: String) {
        self.verdict = Verdict::Error;
        self.is_unchecked = true;
        self.message = message;
    }

    pub(super) fn add_note(&mut self, note: Option<String>) {
        self.message.extend(note.map(|note| format!(" {note}")));
    }

    fn explain_wrong_answer(&mut self, subject: &'static dyn Subject, evidence: &Evidence) {
        let expected = subject.answer(&evidence.shown.input);
        let is_chance = subject.problem().answer.is_chance();
        let is_whole = |got: f64| got.fract() == 0.0 && got.total_cmp(&expected).is_ne();
        let fits = |&got: &f64| got.abs() < 2_f64.powi(53) && (is_chance || is_whole(got));
        self.verdict = Verdict::Wrong;
        self.expected = Some(expected);
        self.got = Some(evidence.shown.outcome.result.number().filter(fits));
        // A fresh run passes when state is kept, so no table or known mistake can explain it.
        let (diagnosis, mut table) = if evidence.keeps_state {
            (None, None)
        } else {
            (diagnose(subject, evidence), Table::find(subject, evidence))
        };
        table.take_if(|_| diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.has_own_table));
        if let Some(table) = &mut table {
            table.fork = diagnosis.as_ref().and_then(|diagnosis| diagnosis.fork.clone());
            self.blame = table.blame();
            if let Some(Fault::Return { line }) = table.fault {
                self.line = line;
            }
        }
        self.is_known_mistake = diagnosis.is_some();
        self.mistake = diagnosis.as_ref().and_then(|diagnosis| diagnosis.algorithm);
        self.message = wording::wrong(
            subject,
            self.language,
            evidence,
            expected,
            table.as_ref(),
            diagnosis.as_ref(),
        );
        self.table = table;
    }
}

pub(super) fn rows(input: &Input) -> Option<Vec<Vec<i32>>> {
    let rows = input.rooms()?.to_rows().into_iter();
    Some(rows.map(|row| row.into_iter().flatten().collect()).collect())
}

fn diagnose(subject: &dyn Subject, evidence: &Evidence) -> Option<Diagnosis> {
    // One wrong answer can match a known mistake by chance, so every probe must have an answer.
    if evidence.answers.len() < subject.probes().len() {
        return None;
    }
    let answers = [&[evidence.shown.answer()], &evidence.answers[..]].concat();
    subject.diagnose(&answers, fills_forward(subject, &evidence.faithful_recordings()))
}
