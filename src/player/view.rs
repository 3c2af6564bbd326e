//! The player's state as plain data, for the panels around the board to print.

use serde::Serialize;

use super::loading::Incoming;
use super::settings::Mode;
use super::show::Show;
use super::story::{Method, Part, Story};
use super::{Player, Stage};
use crate::grid::{Format, Pos};
use crate::learn::practice::{Asks, Reply, Score};
use crate::problems::dungeon::EXAMPLES;
use crate::problems::dungeon::algorithms::listing::{LANGUAGES, Line};
use crate::problems::dungeon::algorithms::{Algorithm, AlgorithmKind};
use crate::problems::dungeon::solve::potions::Tradeoff;
use crate::scene::Rect;
use crate::trace::{Aside, BoardState, Term};
use crate::words::num;

/// Declares structs that cross to TypeScript with generated types.
macro_rules! views {
    ($($item:item)*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

views! {
    #[expect(clippy::struct_excessive_bools, reason = "each is the state of one button")]
    pub(crate) struct View {
        pub rows: usize,
        pub cols: usize,
        /// Rises whenever the grid changes.
        pub revision: u32,
        /// The example that the grid is, if it is one.
        pub example: Option<&'static str>,
        pub mode: Mode,
        /// The settings that are not defaults.
        pub settings: Vec<(&'static str, String)>,
        /// The algorithms on the boards, or the mistake in practice. Empty where a rule decides.
        pub algorithms: Vec<&'static str>,
        /// The algorithms that fit the rules.
        pub fitting: Vec<&'static str>,
        /// While there is work, how much of it is done, from 0 to 1.
        pub working: Option<f64>,
        /// Whether that work is the reading of a text.
        pub reading: bool,
        /// Why there is no solution.
        pub stopped: Option<String>,
        /// What the last edit did.
        pub report: Option<String>,
        /// The board that the report is about.
        pub report_pane: usize,
        pub step: usize,
        pub step_count: usize,
        pub playing: bool,
        pub chapters: Vec<ChapterView>,
        pub panes: Vec<PaneView>,
        pub practice: Option<PracticeView>,
        pub cursor: CursorView,
        pub editable: bool,
        pub can_undo: bool,
        pub can_redo: bool,
        /// Whether zooming is of use.
        pub crowded: bool,
        pub zoomed: bool,
        pub following: bool,
    }

    pub(crate) struct ChapterView {
        pub title: String,
        /// The steps before it.
        pub start: usize,
        pub len: usize,
    }

    /// One board's side of things.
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

    pub(crate) struct PracticeView {
        pub asks: Asks,
        pub prompt: String,
        pub reply: Option<Reply>,
        /// False on a grid that has been tried before.
        pub scored: bool,
        pub score: Score,
    }

    pub(crate) struct CursorView {
        pub at: Pos,
        /// The room's value, as it is typed.
        pub value: String,
        /// The room's position, value and need, for a screen reader.
        pub description: String,
        pub rect: Rect,
    }

    pub(crate) struct ListingView {
        pub language: &'static str,
        /// Each language's id and name.
        pub languages: Vec<(&'static str, &'static str)>,
        pub lines: Vec<Line>,
    }
}

impl Player {
    pub fn view(&self) -> View {
        let (question, size) = (self.settings.question, self.dungeon().size());
        let algorithms = match question.mode {
            Mode::Practice => vec![question.target()],
            Mode::Compare => vec![question.first(), question.second()],
            _ if question.potions.is_some() || question.slip.is_some() => Vec::new(),
            _ => vec![question.first()],
        };
        let written = (size.count() <= 16).then(|| self.export(Format::Array));
        let chapter = |show: &Show, (index, &len)| ChapterView {
            title: show.title(index).to_owned(),
            start: show.start(index),
            len,
        };
        let (mut chapters, mut panes) = (Vec::new(), Vec::new());
        if let Some(show) = self.show() {
            chapters.extend(show.lengths.iter().enumerate().map(|it| chapter(show, it)));
            panes.extend((0..show.stories.len()).map(|pane| self.pane(show, pane)));
        }
        View {
            rows: size.rows,
            cols: size.cols,
            revision: self.revision,
            example: EXAMPLES
                .iter()
                .find(|it| Some(it.grid) == written.as_deref())
                .map(|it| it.title),
            mode: question.mode,
            settings: self.settings.pairs(),
            algorithms: algorithms.into_iter().flatten().map(|it| it.id).collect(),
            fitting: Algorithm::fitting(question.rules).map(|it| it.id).collect(),
            working: self.work_done(),
            reading: matches!(self.incoming, Some(Incoming::Reading(_))),
            stopped: if let Stage::Stopped(reason) = &self.stage {
                Some(reason.clone())
            } else {
                None
            },
            report: self
                .report
                .as_deref()
                .or(self.show().and_then(Show::edit_summary))
                .map(str::to_owned),
            report_pane: self
                .report
                .as_ref()
                .and(panes.iter().rposition(|it| it.verdict.is_some()))
                .unwrap_or(0),
            step: self.step(),
            step_count: self.step_count(),
            playing: self.clock.playing,
            chapters,
            panes,
            practice: self.practice().map(|practice| PracticeView {
                asks: practice.asks(),
                prompt: practice.prompt(),
                reply: practice.reply.clone(),
                scored: practice.is_scored(),
                score: self.progress.summary(practice.exercise),
            }),
            cursor: self.cursor_view(),
            editable: self.is_editable(),
            can_undo: self.document.can_undo(),
            can_redo: self.document.can_redo(),
            crowded: self.viewport.is_crowded(size),
            zoomed: self.viewport.is_zoomed(size),
            following: self.is_following(),
        }
    }

    fn pane(&self, show: &Show, pane: usize) -> PaneView {
        let (story, place) = (&show.stories[pane], show.place(self.clock.step));
        let BoardState { moment, done, .. } = self.frame(pane);
        let (comparing, solving) = (show.stories.len() > 1, place.0 == 0);
        let (result_label, result) = story.result();
        let told = done == story.run.len() || comparing || show.edit_summary().is_some();

        let (cost, total) = (story.run.cost(done), story.run.cost(story.run.len()));
        let mut read = num(cost.rooms_read as i64);
        if comparing && cost.rooms_read < total.rooms_read {
            read = format!("{read} of {}", num(total.rooms_read as i64));
        }
        let mut counters = vec![("Rooms read", read), ("Numbers held", num(cost.memory as i64))];
        counters.extend(cost.more);
        let step = story.fault().map(|fault| fault.index + 1);
        PaneView {
            title: story.about().0,
            kind: story.kind(),
            heading: moment.heading,
            equation: moment.equation,
            text: moment.text,
            flag: moment.flag,
            inspecting: self.inspected.is_some_and(|at| story.run.writer(at, done).is_some()),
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

    fn cursor_view(&self) -> CursorView {
        let (at @ Pos { row, col }, frame) = (self.cursor, self.frame(0));
        let room = self.dungeon().room(at);
        let content = match room.gain() {
            None => "a wall".to_owned(),
            Some(0) => "empty, 0".to_owned(),
            Some(gain) => format!("{}, {}", if gain < 0 { "a demon" } else { "an orb" }, num(gain)),
        };
        let written =
            frame.sheet.value(at, frame.done).map_or("Not filled yet".to_owned(), |figure| {
                format!("{} {}", figure.text(), frame.sheet.meaning())
            });
        let stops = frame.walk.map_or(&[][..], |(walk, done)| &walk.stops[..done]);
        let visit = stops.iter().rfind(|stop| stop.leg.at == at);
        let health = visit.map(|stop| format!(" His health here is {}.", num(stop.health)));
        let description =
            format!("Row {row}, column {col}: {content}. {written}.{}", health.unwrap_or_default());
        CursorView { at, value: room.to_string(), description, rect: self.layout().tile(at) }
    }

    /// An algorithm's code in the chosen language, or else in Python.
    pub fn listing(&self, id: &str) -> Option<ListingView> {
        let listings = Algorithm::find(id).ok()?.listings;
        let written =
            |[_, _, extension]: [&str; 3]| listings.iter().find(|it| it.extension == extension);
        let chosen = [LANGUAGES[self.settings.language], LANGUAGES[0]];
        let (language, listing) = chosen.into_iter().find_map(|it| Some((it[0], written(it)?)))?;
        let languages = LANGUAGES.into_iter().filter(|&it| written(it).is_some());
        let languages = languages.map(|[id, name, _]| (id, name)).collect();
        Some(ListingView { language, languages, lines: listing.lines().collect() })
    }
}

/// The start being tried, and a top for the slider that does not move as it is dragged.
fn start_slider(story: &Story, chapter: usize) -> Option<(i64, i64)> {
    let (start, enough) = match (&story.method, &story.chapters.get(chapter.max(1))?.part) {
        (Method::Slippery(run, curve), _) => {
            (run.health, curve.last().map_or(1, |band| band.health))
        }
        (_, Part::Walking(walk)) => (walk.start, story.run.answer()?),
        _ => (1, story.run.answer().filter(|_| story.kind() != AlgorithmKind::Contrast)?),
    };
    Some((start, story.problem.rules.hold((enough + enough / 2).max(10)).max(start)))
}
