//! The player's state as plain data, for the panels around the board to print.

use serde::Serialize;

use super::Player;
use super::guess::GuessView;
use super::my_code::CodeView;
use super::pane::{Introduction, PaneView};
use super::plain_data::views;
use super::problem::ProblemView;
use super::settings::{Mode, RuleView, Settings};
use super::solver::Solver;
use super::ways::WayView;
use crate::grid::{Format, Pos, Size, write};
use crate::learn::practice::PracticeView;
use crate::listing::ListingView;
use crate::problems::dungeon::Moves;
use crate::problems::story::AlgorithmKind;
use crate::scene::Rect;

views! {
    #[expect(clippy::struct_excessive_bools, reason = "each is the state of one button")]
    pub(crate) struct View {
        pub rows: usize,
        pub cols: usize,
        /// That of the grid, or of a learner's table that is shown in its place.
        pub board_size: Size,
        /// Rises whenever the grid changes.
        pub revision: u32,
        /// Rises whenever another grid takes its place.
        pub replacements: u32,
        /// The example that the grid is, if it is one.
        pub example: Option<&'static str>,
        /// Set for a problem that opens with a question about its state.
        pub problem: Option<ProblemView>,
        pub mode: Mode,
        pub settings: Settings,
        /// The settings that are not defaults, as text.
        pub attributes: Vec<(&'static str, String)>,
        pub rules: Vec<RuleView>,
        /// The algorithms on the boards, or the mistake in practice. Empty where a rule decides.
        pub algorithms: Vec<&'static str>,
        pub ways: Vec<WayView>,
        /// Whether a correct run has been watched from its start to its answer.
        pub has_watched: bool,
        /// The algorithms that fit the rules.
        pub fitting: Vec<&'static str>,
        /// While there is work, how much of it is done, from 0 to 1.
        pub working: Option<f64>,
        /// Whether that work is the reading of a text.
        pub reading: bool,
        /// Why there is no solution.
        pub stopped: Option<String>,
        /// Whether the reason is that the user cancelled the work.
        pub cancelled: bool,
        /// What the last edit did.
        pub report: Option<String>,
        /// The board that the report is about.
        pub report_pane: usize,
        pub step: usize,
        pub step_count: usize,
        /// The board whose mistake Show where is showing.
        pub shown_where: Option<&'static str>,
        pub playing: bool,
        /// Whether Predict is asking about the next step.
        pub asking: bool,
        pub chapters: Vec<ChapterView>,
        pub panes: Vec<PaneView>,
        /// Set while the question on screen is the minimum starting health.
        pub guess: Option<GuessView>,
        pub practice: Option<PracticeView>,
        /// Set while the board shows a learner's table.
        pub code: Option<CodeView>,
        /// Whether the grid is large enough for shrinking to be of use.
        pub shrinkable: bool,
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

    pub(crate) struct CursorView {
        pub at: Pos,
        /// The room's value, as it is typed.
        pub value: String,
        pub is_wall: bool,
        /// The room's position, value and need, for a screen reader.
        pub description: String,
        pub rect: Rect,
    }
}

impl Player {
    pub fn view(&self) -> View {
        let Self { settings, solver, editor, timeline, camera, .. } = self;
        let size = self.dungeon().size();
        let extras = &settings.problem.extras;
        let fitting =
            extras.algorithms.iter().filter(|algorithm| (algorithm.fits)(settings.rules()));
        let algorithms = match settings.mode {
            _ if !settings.problem.has_algorithms() => Vec::new(),
            Mode::Practice => vec![settings.target()],
            Mode::Compare => vec![settings.first(), settings.second()],
            _ if settings.rule_has_own_method() => Vec::new(),
            _ => vec![settings.first()],
        };
        let written = (size.count() <= 16).then(|| write(self.dungeon(), Format::Array));
        let (mut chapters, mut panes) = (Vec::new(), Vec::new());
        if let Some(playback) = solver.playback() {
            chapters.extend(timeline.chapters().map(|id| ChapterView {
                title: playback.title(id, timeline.place()),
                start: timeline.start(id),
                len: timeline.len(id),
            }));
            let pane = |pane| {
                let view = PaneView::new(playback, pane, timeline, self.inspected_state(pane));
                PaneView { introduction: self.introduction(&view), ..view }
            };
            panes.extend((0..playback.stories.len()).map(pane));
        }
        let (report, report_pane) = match &editor.report {
            Some((mistake, text)) => (
                Some(&**text),
                algorithms.iter().position(|it| it.as_ref().ok() == mistake.as_ref()),
            ),
            None => (solver.playback().and_then(|it| it.edit_summary(timeline.place())), None),
        };
        View {
            rows: size.rows,
            cols: size.cols,
            board_size: camera.size,
            revision: editor.revision,
            replacements: editor.replacements,
            example: extras
                .examples
                .iter()
                .find(|it| Some(it.grid) == written.as_deref())
                .map(|it| it.title),
            problem: self.problem_view(),
            mode: settings.mode,
            settings: *settings,
            attributes: settings.pairs(),
            rules: settings.rules_menu(),
            algorithms: algorithms.into_iter().flatten().map(|it| it.id).collect(),
            fitting: fitting.map(|algorithm| algorithm.id).collect(),
            ways: self.ways_view(),
            has_watched: self.has_watched(),
            working: self.work_done(),
            reading: editor.is_reading(),
            stopped: solver.stopped().map(str::to_owned),
            cancelled: matches!(solver, Solver::Cancelled),
            report: report.map(str::to_owned),
            report_pane: report_pane.unwrap_or(0),
            step: timeline.step(),
            step_count: timeline.step_count(),
            shown_where: self.shown_where(),
            playing: timeline.is_playing(),
            asking: self.is_asking(),
            chapters,
            panes,
            guess: self.guess_view(),
            practice: solver.practice().map(|practice| self.learner.view(practice)),
            code: self.code_view(),
            shrinkable: size.count() > 12,
            cursor: self.cursor_view(),
            editable: self.is_editable(),
            can_undo: editor.document.can_undo(),
            can_redo: editor.document.can_redo(),
            crowded: camera.viewport.is_crowded(camera.size),
            zoomed: camera.viewport.is_zoomed(camera.size),
            following: camera.is_following(),
        }
    }

    fn has_watched(&self) -> bool {
        let is_correct =
            self.solver.story(0).is_some_and(|story| story.kind == AlgorithmKind::Correct);
        self.settings.mode == Mode::Watch && is_correct && self.timeline.has_watched()
    }

    fn introduction(&self, pane: &PaneView) -> Option<Introduction> {
        let settings = &self.settings;
        let is_opening = self.timeline.step() == 0 && !pane.inspecting && !self.is_asking();
        // A problem with choices opens with its own statement and question.
        let is_introduced = settings.mode == Mode::Watch && settings.problem.choices.is_empty();
        let asks_health = pane.kind != AlgorithmKind::Contrast && settings.slip.is_none();
        let problem = asks_health && settings.rules().moves() == Moves::RightDown;
        let method = !problem || settings.algorithm.is_some() || settings.rule_has_own_method();
        (is_opening && is_introduced).then_some(Introduction { problem, method })
    }

    fn cursor_view(&self) -> CursorView {
        let at = self.editor.cursor;
        let room = self.dungeon().room(self.room_at_cursor().unwrap_or(Pos::START));
        CursorView {
            at,
            value: room.to_string(),
            is_wall: room.is_wall(),
            description: self.spoken_room(at),
            rect: self.camera.layout().tile(at),
        }
    }

    /// The code of the dungeon's method, as it is for this grid and these rules. The other problems'
    /// listings are in their `Study`.
    pub fn listing(&self) -> Option<ListingView> {
        let (listings, conditions) = self.solver.playback()?.findings.as_ref()?.listing()?;
        ListingView::new(listings, self.settings.language.0, &conditions)
    }
}
