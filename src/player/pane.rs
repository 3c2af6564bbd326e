//! What the cards beside one board show.

use serde::Serialize;

use super::playback::Playback;
use super::timeline::Timeline;
use super::view::views;
use crate::problems::dungeon::solve::potions::Tradeoff;
use crate::problems::story::{AlgorithmKind, ChapterId, Verdict};
use crate::trace::{Aside, BoardState, Term};
use crate::words::num;

views! {
    pub(crate) struct PaneView {
        pub title: &'static str,
        pub kind: AlgorithmKind,
        pub heading: String,
        pub equation: Vec<Term>,
        pub text: String,
        pub flag: Option<&'static str>,
        /// Whether this explains a room that is pointed at, and not the step.
        pub inspecting: bool,
        /// The marker of the listing's current line.
        pub line: &'static str,
        pub aside: Option<Aside>,
        pub counters: Vec<(&'static str, String)>,
        pub result_label: String,
        /// Held back until the timeline gets there.
        pub result: Option<String>,
        pub verdict: Option<VerdictView>,
        pub chart: Option<&'static str>,
        pub tradeoff: Vec<Tradeoff>,
        /// The start being tried, and the most that the slider offers.
        pub start: Option<(i64, i64)>,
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
        let BoardState { step, done, .. } = state;
        let (comparing, solving) = (playback.stories.len() > 1, place.0 == ChapterId::Solve);
        let told = done == story.run.len() || comparing || playback.edit_summary().is_some();

        let (cost, total) = (story.run.cost(done), story.run.cost(story.run.len()));
        let mut read = num(cost.rooms_read as i64);
        if comparing && cost.rooms_read < total.rooms_read {
            read = format!("{read} of {}", num(total.rooms_read as i64));
        }
        let mut counters = vec![("Rooms read", read), ("Numbers held", num(cost.memory as i64))];
        counters.extend(cost.more);
        let verdict = |Verdict { wrong, text, blame }: &Verdict| {
            let step = blame.as_ref().map(|blame| blame.index + 1);
            VerdictView { wrong: *wrong, text: text.clone(), step }
        };
        let findings = playback.findings.as_ref().filter(|_| !comparing);
        let walked = story.sequel(place.0.max(ChapterId::Walk)).and_then(|it| it.journey());
        Self {
            title: story.title,
            kind: story.kind,
            equation: step.terms(),
            heading: step.heading,
            text: step.text,
            flag: step.flag,
            inspecting,
            line: step.line,
            aside: story.run.aside(done).filter(|_| solving),
            counters,
            result_label: story.result_label.clone(),
            result: told.then(|| story.result.clone()),
            verdict: story.verdict.as_ref().map(verdict),
            chart: playback.chart(pane, place).map(|(title, _)| title),
            tradeoff: findings.map(|it| it.tradeoff.clone()).unwrap_or_default(),
            start: findings.and_then(|it| it.start_slider(walked)),
        }
    }
}
