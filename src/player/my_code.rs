//! The player in My code: the judge's replay on the board, in place of an algorithm's run.

use std::rc::Rc;

use serde::Serialize;

use super::Player;
use super::call_tree::{self, CallRow};
use super::plain_data::views;
use super::playback::Playback;
use super::settings::Mode;
use super::solver::Solver;
use super::timeline::Target;
use crate::error::Result;
use crate::exhibit::{CodeStep, Exhibit, Replay};
use crate::grid::{Dungeon, Pos};
use crate::learn::Breakage;
use crate::problems::Puzzle;
use crate::problems::dungeon::Rules;
use crate::problems::story::{AlgorithmKind, Story};
use crate::trace::{Floor, Recorded, Term};

/// A learner's code is judged by the plain rules, so these settings are cleared for it.
const RULES: [&str; 5] = ["potions", "slip", "cap", "moves", "start"];

views! {
    /// The learner's side of the current step.
    pub(crate) struct CodeView {
        /// What the board shows.
        pub caption: String,
        pub line: Option<u32>,
        pub wrong: bool,
        /// The cell that was written and its value, as in `dp[0][1] = ` and `0`.
        pub wrote: Option<(String, String)>,
        pub reads: Vec<Term>,
        /// The step that shows what went wrong, and a label for it.
        pub fault: Option<(usize, String)>,
        /// The names of the tables that can be shown, and the index of the one that is.
        pub tables: Vec<String>,
        pub table: usize,
        /// `None` for code with no recursion.
        pub calls: Option<Vec<CallRow>>,
    }
}

impl Player {
    /// Opens the input of a verdict, with its replay. Outside My code, the input opens in Watch
    /// with the mistake that the code behaves like. With no exhibit, the replay is cleared.
    pub fn show_exhibit(&mut self, exhibit: Option<Exhibit>) -> Result<()> {
        let is_other = |exhibit: &Exhibit| {
            exhibit.puzzle.as_ref().is_some_and(|puzzle| puzzle.problem != self.problem())
        };
        let Some(exhibit) = exhibit.filter(|exhibit| !is_other(exhibit)) else {
            self.show_replays(Vec::new());
            return Ok(());
        };
        if let Some(puzzle) = exhibit.puzzle {
            if self.settings.mode != Mode::Check {
                self.choose("mode", None)?;
            }
            self.open_plain(puzzle)?;
            self.choose("algorithm", exhibit.mistake.as_deref())?;
        }
        self.show_replays(exhibit.replays);
        Ok(())
    }

    /// Opens an input that the judge has read, with no replay.
    pub fn show_input(&mut self, puzzle: Puzzle) -> Result<()> {
        if puzzle.problem == self.problem() {
            self.open_plain(puzzle)?;
            self.show_replays(Vec::new());
        }
        Ok(())
    }

    /// Takes what the judge found when it looked for a smaller input than the open one.
    pub fn show_shrunk(&mut self, smaller: Option<Puzzle>, report: String) {
        let breakage =
            Breakage::Shrunk(smaller.map(|puzzle| Dungeon::clone(puzzle.rooms())), report);
        let change = self.editor.apply_breakage(None, breakage);
        self.apply(change);
    }

    pub fn show_replays(&mut self, replays: Vec<Replay>) {
        self.replays = replays.into_iter().map(Rc::new).collect();
        self.choose_table(0);
    }

    pub fn choose_table(&mut self, index: usize) {
        self.chosen_replay = index;
        if self.settings.mode == Mode::Check {
            self.timeline.pause();
            self.solve(Target::Step(0), None);
        }
    }

    fn open_plain(&mut self, puzzle: Puzzle) -> Result<()> {
        for name in RULES {
            self.choose(name, None)?;
        }
        if puzzle != *self.puzzle() {
            self.load(puzzle);
        }
        Ok(())
    }

    /// The replay, while My code is open on the input that it belongs to.
    pub(super) fn open_replay(&self) -> Option<&Rc<Replay>> {
        let replay =
            self.replays.get(self.chosen_replay).filter(|_| self.settings.mode == Mode::Check)?;
        replay.puzzle.as_ref().is_none_or(|puzzle| puzzle == self.puzzle()).then_some(replay)
    }

    /// The floor of the open replay, if its cells are not just the rooms of the input.
    pub(super) fn own_floor(&self) -> Option<&Floor> {
        Some(&self.solver.playback()?.stories[0].floor).filter(|floor| floor.legend().is_some())
    }

    /// The room of the input that the cursor is on.
    pub(super) fn room_at_cursor(&self) -> Option<Pos> {
        let Some(floor) = self.own_floor() else { return Some(self.editor.cursor) };
        floor.input_room(self.editor.cursor).map(|(_, room)| room)
    }

    /// Puts the replay on the timeline, if it is open, at the step where it goes wrong.
    pub(super) fn play_replay(&mut self) {
        let legend = self.open_replay().and_then(|replay| replay.legend.as_ref());
        let size = legend.map(|legend| legend.size);
        self.editor.set_reach(size);
        if self.camera.size != self.editor.reach() {
            self.camera.size = self.editor.reach();
            self.camera.fit();
        }
        let Some(replay) = self.open_replay() else { return };
        let floor = self.puzzle().floor(Rules::default());
        let floor = replay.legend.iter().fold(floor, Floor::under);
        let playback = Playback::of(vec![story(replay, floor)]);
        let fault = replay.fault.as_ref().map(|(step, _)| *step);
        self.timeline.unload(fault.map_or(Target::End, Target::Step));
        self.timeline.load(playback.chapter_lengths());
        self.solver = Solver::Playback(Box::new(playback));
        self.split_board();
        if let Some(at) = fault.and(self.state(0).step.room()) {
            self.camera.show(at);
        }
    }

    pub(super) fn code_view(&self) -> Option<CodeView> {
        let replay = self.open_replay()?;
        let done = self.timeline.step();
        let run = &self.solver.playback()?.stories[0].run;
        let inspected = self.timeline.inspected().filter(|_| self.inspected_state(0).1);
        let current = done.checked_sub(1);
        let step = inspected
            .map_or(current, |at| run.writer(at, done))
            .and_then(|index| replay.steps.get(index));
        let caption = step.and_then(|step| step.caption.as_ref()).unwrap_or(&replay.caption);
        let CodeStep { line, wrong, wrote, reads } =
            step.map(|step| step.code.clone()).unwrap_or_default();
        let start_line = || {
            let mut contents = replay
                .contents
                .iter()
                .filter(|(since, at, _)| *since <= done && Some(*at) == inspected);
            contents.next_back()?.2.start.as_ref()?.0
        };
        let time = current.and_then(|index| replay.steps.get(index)).map(|step| step.time);
        Some(CodeView {
            caption: caption.clone(),
            line: line.or_else(|| inspected.and_then(|_| start_line())),
            wrong,
            wrote,
            reads,
            fault: replay.fault.clone(),
            tables: self.replays.iter().map(|replay| replay.name.clone()).collect(),
            table: self.chosen_replay,
            calls: (!replay.calls.is_empty())
                .then(|| time.map(|time| call_tree::rows(&replay.calls, time)).unwrap_or_default()),
        })
    }
}

fn story(replay: &Replay, floor: Floor) -> Story {
    let mut run = Recorded::new(floor.rooms.size(), replay.meaning.clone());
    let mut contents = replay.contents.iter().peekable();
    for done in 0..=replay.steps.len() {
        while let Some((_, at, held)) = contents.next_if(|(since, ..)| *since <= done) {
            run.hold(*at, held.clone());
        }
        if let Some(step) = replay.steps.get(done) {
            run.push(step.step.clone());
        }
    }
    Story {
        title: "Your table".into(),
        summary: replay.summary.clone().into(),
        kind: AlgorithmKind::Correct,
        floor,
        table_floor: None,
        run: Rc::new(run),
        chapter: replay.chapter.clone().into(),
        sequels: Vec::new(),
        result_label: String::new(),
        result: String::new(),
        verdict: None,
        entry_name: None,
    }
}
