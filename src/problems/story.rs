//! What any problem puts on the timeline: a run, and the chapters that follow it.

use std::borrow::Cow;
use std::rc::Rc;

use serde::Serialize;

use crate::grid::Pos;
use crate::trace::{BoardState, Chart, Floor, Journey, Run, TraceStep};

/// What an algorithm's answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AlgorithmKind {
    /// It is always right.
    Correct,
    /// It is wrong on some grids, in a way that is worth seeing.
    Mistake,
    /// It answers another question about the same grid.
    Contrast,
}

/// The chapters, in order. A story may end before the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ChapterId {
    Solve,
    Walk,
    /// A second walk: with less health, with the user's start, or on the best route.
    Retry,
}

impl ChapterId {
    pub const ALL: [Self; 3] = [Self::Solve, Self::Walk, Self::Retry];
}

/// A chapter, and how many of its steps are done.
pub(crate) type Bookmark = (ChapterId, usize);

/// A chapter that follows the run, over its finished table.
pub(crate) trait Sequel {
    fn title(&self) -> String;

    fn len(&self) -> usize;

    fn step(&self, index: usize) -> TraceStep;

    /// The walk that it shows, with one stop for each step.
    fn journey(&self) -> Option<&Journey> {
        None
    }

    /// A chart and its title, after `done` steps.
    fn chart(&self, _done: usize) -> Option<(&'static str, Chart<'_>)> {
        None
    }
}

/// One step can be a whole chapter.
impl Sequel for TraceStep {
    fn title(&self) -> String {
        self.heading.clone()
    }

    fn len(&self) -> usize {
        1
    }

    fn step(&self, _: usize) -> TraceStep {
        self.clone()
    }
}

/// The step at which a mistake goes wrong, told again with the reason.
pub(crate) struct Blame {
    pub index: usize,
    pub step: TraceStep,
    /// The part of the reason that names an answer. It waits until the answers are shown.
    pub spoiler: Option<String>,
}

impl Blame {
    /// The step with all of its reason, for a reader who knows the answers.
    pub fn in_full(self) -> TraceStep {
        self.spoiler.into_iter().fold(self.step, TraceStep::say)
    }
}

const GOES_WRONG: &str = "It goes wrong here";

/// How a mistake does on this input.
pub(crate) struct Verdict {
    pub wrong: bool,
    pub text: String,
    pub blame: Option<Blame>,
}

pub(crate) struct Story {
    pub title: Cow<'static, str>,
    /// The idea, told before the first step.
    pub summary: Cow<'static, str>,
    pub kind: AlgorithmKind,
    pub floor: Floor,
    /// Where the table is written, if not on the input.
    pub table_floor: Option<Floor>,
    pub run: Rc<dyn Run>,
    /// The title of the run's chapter.
    pub chapter: Cow<'static, str>,
    pub sequels: Vec<Box<dyn Sequel>>,
    pub result_label: String,
    pub result: String,
    pub verdict: Option<Verdict>,
    /// What one value of the table is called, if an edit should mark those that it changes.
    pub entry_name: Option<&'static str>,
}

impl Story {
    pub fn sequel(&self, id: ChapterId) -> Option<&dyn Sequel> {
        Some(&**self.sequels.get((id as usize).checked_sub(1)?)?)
    }

    pub fn chapter_title(&self, id: ChapterId) -> String {
        self.sequel(id).map_or_else(|| self.chapter.to_string(), Sequel::title)
    }

    /// The number of steps in a chapter; 0 if there is no such chapter.
    pub fn len(&self, id: ChapterId) -> usize {
        if id == ChapterId::Solve { self.run.len() } else { self.sequel(id).map_or(0, Sequel::len) }
    }

    /// Beside a longer story, this one waits at its end.
    pub fn own_place(&self, (id, done): Bookmark) -> Bookmark {
        let own = id.min(ChapterId::ALL[self.sequels.len()]);
        (own, if own == id { done.min(self.len(own)) } else { self.len(own) })
    }

    pub fn blame(&self) -> Option<&Blame> {
        self.verdict.as_ref()?.blame.as_ref()
    }

    pub fn state(&self, place: Bookmark) -> BoardState<'_> {
        let ((id, done), table) = (self.own_place(place), &*self.run);
        match (self.sequel(id), done.checked_sub(1)) {
            (_, None) => {
                let step =
                    TraceStep { line: "init", ..TraceStep::note(&*self.title, &*self.summary) };
                BoardState { step, ..BoardState::still(table, 0) }
            }
            (None, Some(index)) => {
                let step = self.blamed(index).unwrap_or_else(|| self.run.step(index));
                BoardState { step, ..BoardState::still(table, done) }
            }
            (Some(sequel), Some(index)) => {
                let journey = sequel.journey().map(|journey| (journey, done));
                BoardState { table, done: self.run.len(), step: sequel.step(index), journey }
            }
        }
    }

    /// The run's next step after `done`, as a question, if that step writes a value.
    pub fn question(&self, done: usize) -> Option<BoardState<'_>> {
        if done >= self.run.len() {
            return None;
        }
        let step = self.run.step(done).into_question()?;
        let shown = if self.run.starts_afresh(done) { 0 } else { done };
        Some(BoardState { step, ..BoardState::still(&*self.run, shown) })
    }

    fn blamed(&self, index: usize) -> Option<TraceStep> {
        let blame = self.blame().filter(|blame| blame.index == index)?;
        Some(blame.step.clone().flagged(GOES_WRONG))
    }

    /// What can be added to a step once the answers are shown.
    pub fn spoiler(&self, step: &TraceStep) -> Option<&str> {
        self.blame().filter(|_| step.flag == Some(GOES_WRONG))?.spoiler.as_deref()
    }

    /// Whether what happens at `place` is a mistake's work. After a wrong answer, the last chapter
    /// shows the true one.
    pub fn shows_mistake(&self, place: Bookmark) -> bool {
        let is_wrong = self.verdict.as_ref().is_some_and(|verdict| verdict.wrong);
        let shows_truth = is_wrong && self.own_place(place).0 == ChapterId::Retry;
        self.kind == AlgorithmKind::Mistake && !shows_truth
    }

    /// Why a room shows what it does after `done` steps of the run.
    pub fn explain(&self, at: Pos, done: usize) -> Option<TraceStep> {
        if self.table_floor.is_some() {
            return None;
        }
        let blamed = self.run.writer(at, done).and_then(|index| self.blamed(index));
        let step = TraceStep { fork: None, ..blamed.or_else(|| self.run.explain(at, done))? };
        Some(step.noting_old_reads(&*self.run, done))
    }
}
