//! The state of one visualizer. Each part owns its state, and [`Player`] keeps the parts in step:
//! a change to the grid or the settings starts the solver, and its result fills the timeline.

mod call_tree;
mod camera;
mod document;
mod drawing;
mod edit;
pub(crate) mod editor;
pub(crate) mod figure;
pub(crate) mod film;
mod forward_trap;
mod guess;
mod homework;
mod link;
mod my_code;
mod pane;
mod plain_data;
mod playback;
mod practice;
mod practice_grid;
mod predict;
pub(crate) mod problem;
mod settings;
mod show_where;
mod solver;
mod spoken;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timeline;
pub(crate) mod view;
mod ways;
#[doc(hidden)]
pub mod worksheet;

use std::rc::Rc;

use crate::api::Solution;
use crate::error::{Error, Result};
use crate::exhibit::Replay;
use crate::grid::{Dungeon, Pos, Size, parse};
use crate::learn::practice::Learner;
use crate::problems::Puzzle;
use crate::problems::input::Found;
use crate::problems::story::ChapterId;
use crate::scene::{Point, Theme};
use camera::Camera;
use editor::{Change, Editor};
use forward_trap::RulesSetAside;
use guess::Guess;
use playback::{BeforeEdit, Playback};
use practice_grid::{Origin, PracticeGrid};
use settings::{Mode, Settings};
use solver::Solver;
use timeline::{Target, Timeline};

pub(crate) struct Player {
    settings: Settings,
    solver: Solver,
    pub editor: Editor,
    pub timeline: Timeline,
    pub camera: Camera,
    pub theme: Theme,
    pub learner: Learner,
    practice_grid: PracticeGrid,
    rules_set_aside: Option<RulesSetAside>,
    /// The board whose mistake a link asks to show, until it is solved.
    awaited_where: Option<usize>,
    guess: Option<Guess>,
    /// The tables that My code found last, and the index of the one to show.
    replays: Vec<Rc<Replay>>,
    chosen_replay: usize,
}

// The grid and the settings.
impl Player {
    /// Opens on the first example.
    pub fn new() -> Self {
        let editor = Editor::new();
        let mut player = Self {
            settings: Settings::default(),
            solver: Solver::Cancelled,
            camera: Camera::new(editor.dungeon().size()),
            editor,
            timeline: Timeline::default(),
            theme: Theme::default(),
            learner: Learner::default(),
            practice_grid: PracticeGrid::default(),
            rules_set_aside: None,
            awaited_where: None,
            guess: None,
            replays: Vec::new(),
            chosen_replay: 0,
        };
        _ = player.open_text(None);
        player
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.editor.puzzle()
    }

    /// The rooms of the board.
    pub fn dungeon(&self) -> &Rc<Dungeon> {
        self.editor.dungeon()
    }

    /// Runs an action of the editor, and solves again if it changed the grid.
    pub fn edit(&mut self, action: impl FnOnce(&mut Editor) -> Result<Change>) -> Result<()> {
        // On a learner's table with a border, the cursor is among the table's cells.
        let (cursor, reach) =
            (self.editor.cursor, self.own_floor().map(|floor| floor.rooms.size()));
        self.editor.cursor = self.room_at_cursor().unwrap_or(Pos::START);
        self.editor.set_reach(None);
        let change = action(&mut self.editor);
        if reach.is_some() && !matches!(change, Ok(change) if change != Change::None) {
            self.editor.cursor = cursor;
            self.editor.set_reach(reach);
        }
        self.apply(change?);
        Ok(())
    }

    fn apply(&mut self, change: Change) {
        self.camera.size = self.editor.reach();
        self.note_change(change);
        if change == Change::Loaded {
            self.timeline.pause();
        }
        // A start is tried on one grid. The host sets its own, with the grid.
        if matches!(change, Change::Loaded | Change::Restored | Change::Broken) {
            self.settings.start = None;
        }
        self.restore_rules(change);
        match change {
            Change::None => (),
            // A step of the learner's code means nothing on another grid.
            _ if self.settings.mode == Mode::Check && !self.replays.is_empty() => {
                self.camera.fit();
                self.solve(Target::Step(0), None);
            }
            Change::Edited | Change::Restored => {
                let before = self.solver.playback().map(Playback::before_edit);
                self.solve(self.timeline.here(), before);
            }
            Change::Broken => self.solve(Target::EndOf(ChapterId::Solve), None),
            Change::Loaded | Change::Opened => {
                self.camera.fit();
                self.solve(Target::Step(0), None);
            }
        }
    }

    /// Opens the grid of an attribute or a link, or else the first example. Returns the notes.
    pub fn open_text(&mut self, text: Option<&str>) -> Result<Vec<String>> {
        let problem = self.problem();
        let (document, notes) = link::decode(text.unwrap_or(problem.example), problem)?;
        self.edit(|editor| Ok(editor.open_document(document)))?;
        if text.is_none() {
            self.practice_grid.origin = Origin::Default;
        }
        Ok(notes)
    }

    /// Loads the grid that the editor has read, if any. Returns its notes, and the size of each
    /// grid in the text.
    pub fn load_text(&mut self) -> Result<Option<(Vec<String>, Vec<Size>)>> {
        let Some(Found { puzzle, notes, sizes }) = self.editor.take_found()? else {
            return Ok(None);
        };
        self.load(puzzle);
        Ok(Some((notes, sizes)))
    }

    pub fn load_example(&mut self, index: usize) -> Result<()> {
        let example = self
            .problem()
            .extras
            .examples
            .get(index)
            .ok_or(Error::option("example", "there is none"))?;
        let settings = self.settings.for_example(example)?;
        self.load(parse(example.grid)?.dungeon);
        self.set_settings(settings, Target::Step(0));
        Ok(())
    }

    fn load(&mut self, puzzle: impl Into<Puzzle>) {
        let change = self.editor.load(puzzle.into(), String::new());
        self.apply(change);
    }

    /// The grid as a link carries it.
    pub fn link(&self) -> String {
        link::encode(&self.editor.document).unwrap_or_else(|| link::TOO_LARGE.to_owned())
    }

    /// Takes all the settings at once, as attributes and links give them.
    pub fn configure<'a>(
        &mut self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<()> {
        self.reconfigure(pairs, &[])
    }

    /// Changes one setting, as a menu does. Returns a note if that switches another off.
    pub fn choose(&mut self, name: &str, text: Option<&str>) -> Result<Option<String>> {
        let settings = self.settings.choose(name, text)?;
        let target = match name {
            "problem" | "algorithm" | "versus" | "mode" => Target::Step(0),
            // A new start is shown at its outcome, and a new number of potions is walked.
            "start" if settings.slip.is_some() => Target::EndOf(ChapterId::Solve),
            "start" => Target::End,
            "potions" if text.is_some() && self.settings.potions.is_some() => {
                self.timeline.play();
                Target::Bookmark((ChapterId::Walk, 1))
            }
            _ => self.timeline.here(),
        };
        let note = settings.dropped_since(&self.settings, name);
        self.practice_grid.is_chosen = true;
        self.set_settings(settings, target);
        Ok(note)
    }

    fn set_settings(&mut self, settings: Settings, target: Target) {
        let before = std::mem::replace(&mut self.settings, settings);
        if !before.solves_like(&settings) {
            self.editor.report = None;
            self.note_new_settings();
            if before.problem != settings.problem {
                self.switch_input();
            }
            self.solve(target, None);
        }
    }
}

// Solving.
impl Player {
    fn solve(&mut self, target: Target, before: Option<BeforeEdit>) {
        self.solver = Solver::start(self.puzzle().clone(), self.settings, before);
        self.editor.cancel_search();
        self.timeline.unload(target);
        if !self.settings.mode.has_timeline() {
            self.timeline.pause();
        }
        self.play_replay();
    }

    /// Does one slice of any work that is waiting, and says whether more is left.
    pub fn work(&mut self) -> bool {
        if self.editor.progress().is_some() {
            let change = self.editor.work();
            self.apply(change);
        } else if self.solver.work() {
            match &self.solver {
                Solver::Playback(playback) => self.timeline.load(playback.chapter_lengths()),
                Solver::Practice(_) => {
                    self.timeline.load(Vec::new());
                    self.open_exercise();
                }
                _ => self.timeline.pause(),
            }
            self.split_board();
            self.show_awaited_where();
        }
        self.work_done().is_some()
    }

    /// While there is work, how much of it is done, from 0 to 1.
    fn work_done(&self) -> Option<f64> {
        self.editor.progress().or(self.solver.progress())
    }

    pub fn cancel(&mut self) {
        if !self.editor.cancel() && self.solver.progress().is_some() {
            self.solver = Solver::Cancelled;
            self.timeline.pause();
        }
    }

    pub fn retry(&mut self) {
        self.solve(self.timeline.here(), None);
    }

    /// The first board's solution, as [`crate::solve`] gives it. There is none in practice.
    pub fn solution(&self) -> Option<Solution> {
        match self.open_replay().filter(|_| self.problem().has_algorithms()) {
            Some(_) => crate::solve(self.dungeon(), crate::Options::default()).ok(),
            None => self.solver.playback()?.solution(),
        }
    }
}

// The timeline, the cursor and the camera.
impl Player {
    /// Runs an action of the timeline, and takes the camera along.
    pub fn navigate<T>(&mut self, action: impl FnOnce(&mut Timeline) -> T) -> T {
        let before = (self.timeline.step(), self.moment());
        let result = action(&mut self.timeline);
        if let Solver::Playback(playback) = &mut self.solver {
            if self.timeline.step() != before.0 {
                playback.forget_edit();
                playback.spotlight = None;
                self.editor.report = None;
            }
            if (self.timeline.step(), self.moment()) != before {
                self.follow_step();
            }
        }
        result
    }

    pub fn seek(&mut self, step: usize) {
        self.navigate(|timeline| timeline.seek(step));
    }

    /// Goes to the step at which a board's mistake goes wrong, and zooms to its room. Beside it,
    /// the other board explains the same room.
    pub fn show_where(&mut self, pane: usize) {
        let blame = self.solver.playback().and_then(|it| it.stories.get(pane)?.blame());
        let Some((index, room)) = blame.map(|blame| (blame.index, blame.step.room())) else {
            return;
        };
        self.timeline.pause();
        self.timeline.inspect(None);
        self.seek(index + 1);
        self.timeline.is_revealed = true;
        if let Solver::Playback(playback) = &mut self.solver {
            playback.spotlight = Some((pane, room));
        }
        if let Some(at) = room {
            self.camera.show(at);
        }
    }

    pub fn seek_text(&mut self, text: &str) -> Result<()> {
        settings::natural("step", text).map(|step| self.seek(step))
    }

    pub fn play(&mut self) {
        if self.settings.mode.has_timeline() && self.solver.stopped().is_none() {
            self.navigate(Timeline::play);
        }
    }

    /// Lets `elapsed` milliseconds pass, and says whether anything is still moving.
    pub fn tick(&mut self, elapsed: f64) -> bool {
        let Settings { speed, r#loop, .. } = self.settings;
        self.navigate(|timeline| timeline.tick(elapsed * speed.unwrap_or(1.0), r#loop))
    }

    pub fn toggle_follow(&mut self) {
        self.camera.toggle_follow();
        self.follow_step();
    }

    fn follow_step(&mut self) {
        if self.camera.is_following()
            && let Some(point) = self.with_board(0, |board| board.action(&self.camera.layout()))
        {
            self.camera.follow(point);
        }
    }

    /// The board has gained or lost the keyboard's focus.
    pub fn set_focused(&mut self, focused: bool) {
        self.editor.focused = focused;
        self.timeline.inspect(focused.then_some(self.editor.cursor));
    }

    /// Puts the cursor on the room nearest to this row and column, and brings it into view.
    pub fn select(&mut self, row: usize, col: usize) {
        self.editor.select(Pos::new(row, col));
        self.timeline.inspect(Some(self.editor.cursor));
        self.camera.reveal(self.editor.cursor);
    }

    /// Brings the cursor into view, and keeps it there, before its room is changed.
    pub fn reveal_cursor(&mut self) {
        if self.camera.is_following() {
            self.timeline.pause();
        }
        self.camera.reveal(self.editor.cursor);
    }

    /// Moves the cursor. With `wraps`, a move past the last row or column goes on in the next.
    pub fn move_cursor(&mut self, down: isize, right: isize, wraps: bool) {
        let Pos { row, col } = self.editor.cursor_moved(down, right, wraps);
        self.select(row, col);
    }

    /// Zooms about a point, or else about the cursor if the board has the focus.
    pub fn zoom(&mut self, factor: f64, centre: Option<Point>) {
        let (layout, cursor) = (self.camera.layout(), self.editor.cursor);
        let cursor = (self.editor.focused && layout.shows(cursor)).then(|| layout.centre(cursor));
        self.camera.zoom(factor, centre.or(cursor));
    }
}
