//! What the cards beside one board show.

use serde::Serialize;

use super::call_tree::{self, CallRow};
use super::plain_data::views;
use super::playback::Playback;
use super::timeline::Timeline;
use crate::problems::dungeon::solve::potions::Tradeoff;
use crate::problems::story::{AlgorithmKind, ChapterId, Story, Verdict};
use crate::trace::{Aside, BoardState, Cost, Term};
use crate::words::{capitalised, num};

views! {
    pub(crate) struct PaneView {
        pub title: String,
        pub kind: AlgorithmKind,
        /// Whether what the board shows now is a mistake's work.
        pub mistaken: bool,
        pub introduction: Option<Introduction>,
        pub heading: String,
        pub equation: Vec<Term>,
        pub text: String,
        pub flag: Option<&'static str>,
        /// Whether this explains a room that is pointed at, and not the step.
        pub inspecting: bool,
        /// Whether the board is split in two, to show two routes.
        pub forked: bool,
        /// The marker of the listing's current line.
        pub line: &'static str,
        pub aside: Option<Aside>,
        /// For a recursion, its call tree.
        pub calls: Option<Vec<CallRow>>,
        /// What the run has cost so far. Two runs are compared by their reads and memory too.
        pub counters: Vec<(String, String)>,
        pub result_label: String,
        /// Held back until the timeline gets there.
        pub result: Option<String>,
        /// It names the true answer, so it is held back until every run is over.
        pub verdict: Option<VerdictView>,
        pub chart: Option<&'static str>,
        pub tradeoff: Vec<Tradeoff>,
        /// The start being tried, and the most that the slider offers.
        pub start: Option<(i64, i64)>,
    }

    /// What is said before the first step of a dungeon.
    pub(crate) struct Introduction {
        /// Whether to ask LeetCode's question, which holds only for right-down moves.
        pub problem: bool,
        /// The first view is the question alone. A method is described once the reader picks one.
        pub method: bool,
    }

    /// How a mistake does on this grid.
    pub(crate) struct VerdictView {
        pub wrong: bool,
        pub text: String,
        /// The step at which it goes wrong.
        pub step: Option<usize>,
    }
}

impl PaneView {
    pub(super) fn new(
        playback: &Playback,
        pane: usize,
        timeline: &Timeline,
        (state, inspecting): (BoardState, bool),
    ) -> Self {
        let (story, place) = (&playback.stories[pane], timeline.place());
        let (id, done) = story.own_place(playback.place_of(pane, place));
        let done = if id == ChapterId::Solve { done } else { story.run.len() };
        let mut step = state.step;
        if let Some(spoiler) = story.spoiler(&step).filter(|_| playback.has_told_all(place)) {
            step = step.say(spoiler);
        }
        let aside =
            if step.is_question { story.run.aside_before(done) } else { story.run.aside(done) };
        let (comparing, solving) = (playback.stories.len() > 1, place.0 == ChapterId::Solve);
        // Two boards leave no space for a tree.
        let calls = story.run.calls().filter(|_| !comparing).map(|calls| {
            done.checked_sub(1).map(|time| call_tree::rows(calls, time)).unwrap_or_default()
        });
        let told = playback.has_told(pane, place);
        let counters = if done == 0 { Vec::new() } else { counters(story, done, comparing) };
        let verdict = |Verdict { wrong, text, blame }: &Verdict| {
            let step = blame.as_ref().map(|blame| blame.index + 1);
            VerdictView { wrong: *wrong, text: text.clone(), step }
        };
        let findings = playback.findings.as_ref().filter(|_| !comparing);
        let walked = story.sequel(place.0.max(ChapterId::Walk)).and_then(|it| it.journey());
        Self {
            title: story.title.to_string(),
            kind: story.kind,
            // A room that is pointed at is explained from the mistake's table, in any chapter.
            mistaken: story.shows_mistake(if inspecting {
                (ChapterId::Solve, done)
            } else {
                place
            }),
            introduction: None,
            equation: step.terms(),
            heading: step.heading,
            text: step.text,
            flag: step.flag,
            inspecting,
            forked: step.fork.is_some(),
            line: step.line,
            aside: aside.filter(|_| solving && calls.is_none()),
            calls,
            counters,
            result_label: story.result_label.clone(),
            result: told.then(|| story.result.clone()),
            verdict: story.verdict.as_ref().filter(|_| playback.has_told_all(place)).map(verdict),
            chart: playback.chart(pane, place).map(|(title, _)| title),
            tradeoff: findings.filter(|_| told).map(|it| it.tradeoff.clone()).unwrap_or_default(),
            start: findings.and_then(|it| it.start_slider(walked, told)),
        }
    }
}

fn counters(story: &Story, done: usize, comparing: bool) -> Vec<(String, String)> {
    let Cost { rooms_read, memory, more } = story.run.cost(done);
    let read = format!("{}s read", capitalised(story.floor.look.noun));
    let shared = [(&*read, num(rooms_read as i64)), ("Numbers held", num(memory as i64))];
    let shared = shared.into_iter().filter(|_| comparing);
    shared.chain(more).map(|(label, amount)| (label.to_owned(), amount)).collect()
}
