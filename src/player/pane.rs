//! What the cards beside one board show.

use serde::Serialize;

use super::playback::Playback;
use super::story::{Method, Part, Story};
use super::timeline::{ChapterId, Timeline};
use super::view::views;
use crate::problems::dungeon::algorithms::AlgorithmKind;
use crate::problems::dungeon::solve::potions::Tradeoff;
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

    /// How a mistake fares on this grid.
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
        frame: BoardState,
    ) -> Self {
        let (story, place) = (&playback.stories[pane], timeline.place());
        let BoardState { moment, done, .. } = frame;
        let (comparing, solving) = (playback.stories.len() > 1, place.0 == ChapterId::Solve);
        let (result_label, result) = story.result();
        let told = done == story.run.len() || comparing || playback.edit_summary().is_some();

        let (cost, total) = (story.run.cost(done), story.run.cost(story.run.len()));
        let mut read = num(cost.rooms_read as i64);
        if comparing && cost.rooms_read < total.rooms_read {
            read = format!("{read} of {}", num(total.rooms_read as i64));
        }
        let mut counters = vec![("Rooms read", read), ("Numbers held", num(cost.memory as i64))];
        counters.extend(cost.more);
        let step = story.fault().map(|fault| fault.index + 1);
        Self {
            title: story.about().0,
            kind: story.kind(),
            heading: moment.heading,
            equation: moment.equation,
            text: moment.text,
            flag: moment.flag,
            inspecting: timeline.inspected().is_some_and(|at| story.run.writer(at, done).is_some()),
            line: moment.line,
            aside: story.run.aside(done).filter(|_| solving),
            counters,
            result_label,
            result: told.then_some(result),
            verdict: story.verdict().map(|(wrong, text)| VerdictView { wrong, text, step }),
            chart: story.chart(place).map(|chart| chart.title()),
            tradeoff: if let Method::Potions(tradeoff) = &story.method {
                tradeoff.clone()
            } else {
                Vec::new()
            },
            start: start_slider(story, place.0).filter(|_| !comparing),
        }
    }
}

/// The start being tried, and a top for the slider that does not move as it is dragged.
fn start_slider(story: &Story, chapter: ChapterId) -> Option<(i64, i64)> {
    let (start, enough) =
        match (&story.method, &story.chapters.get(chapter.max(ChapterId::Walk) as usize)?.part) {
            (Method::Slippery(run, curve), _) => {
                (run.health, curve.last().map_or(1, |band| band.health))
            }
            (_, Part::Walking(walk)) => (walk.start, story.run.answer()?),
            _ => (1, story.run.answer().filter(|_| story.kind() != AlgorithmKind::Contrast)?),
        };
    Some((start, story.problem.rules.hold((enough + enough / 2).max(10)).max(start)))
}
