//! The player in My code: a learner's table on the board, in place of an algorithm's.

use std::rc::Rc;

use super::Player;
use super::playback::Playback;
use super::settings::Mode;
use super::solver::Solver;
use super::timeline::Target;
use crate::error::Error;
use crate::learn::code::{CodeView, DungeonGame, Finding, Submission, Suspects, Table, subject_of};
use crate::problems::dungeon::{Dungeon, Rules, Setup};

/// A learner's code is judged by the plain rules, so these settings are cleared for it.
const RULES: [&str; 5] = ["potions", "slip", "cap", "moves", "start"];

impl Player {
    /// Opens the grid of a finding, with the learner's table. Outside My code, the grid opens in
    /// Watch with the mistake that the code behaves like. With no finding, the table is cleared.
    pub fn show_code(&mut self, finding: Option<&Finding>) -> Result<(), Error> {
        let Some(finding) = finding.filter(|it| it.problem == self.problem().id()) else {
            self.show_table(None);
            return Ok(());
        };
        if self.settings.mode != Mode::Check {
            self.choose("mode", None)?;
        }
        self.open_plain(finding.rooms.as_ref())?;
        self.choose("algorithm", finding.mistake)?;
        self.show_table(finding.table.clone());
        Ok(())
    }

    /// The input on the board, as the judge takes it.
    pub fn code_input(&self) -> String {
        subject_of(self.problem()).input(self.dungeon()).json()
    }

    /// Reads a failed submission or a typed answer, and opens its grid. Fails with the cause.
    pub fn find_suspects(&mut self, text: &str, output: &str) -> Result<Suspects, String> {
        let suspects = match self.problem().related() {
            Some(problem) => {
                let submission = Submission::read(self.problem(), text)?;
                let message = submission.describe(problem)?;
                Suspects { message, mistakes: Vec::new(), dungeon: submission.rooms }
            }
            None => Suspects::find(text, output, self.dungeon())?,
        };
        self.open_plain(Some(&suspects.dungeon)).map_err(|error| error.to_string())?;
        self.show_table(None);
        Ok(suspects)
    }

    /// Fits a printed table to the open grid, and gives the verdict. Fails with the cause.
    pub fn paste_table(&mut self, text: &str) -> Result<String, String> {
        let table = Table::pasted(&DungeonGame, self.dungeon(), text)?;
        let summary = table.summary();
        self.show_table(Some(Rc::new(table)));
        Ok(summary)
    }

    fn open_plain(&mut self, dungeon: Option<&Dungeon>) -> Result<(), Error> {
        RULES.into_iter().try_for_each(|name| self.choose(name, None).map(drop))?;
        if let Some(dungeon) = dungeon.filter(|&dungeon| *dungeon != **self.dungeon()) {
            self.load(dungeon.clone());
        }
        Ok(())
    }

    fn show_table(&mut self, table: Option<Rc<Table>>) {
        self.learner_table = table;
        if self.settings.mode == Mode::Check {
            self.timeline.pause();
            self.solve(Target::Step(0), None);
        }
    }

    /// The learner's table, while My code is open on the grid that it belongs to.
    pub(super) fn open_table(&self) -> Option<&Table> {
        let table = self.learner_table.as_deref().filter(|_| self.settings.mode == Mode::Check)?;
        (table.subject.id() == self.problem().id() && table.rooms == **self.dungeon())
            .then_some(table)
    }

    /// Puts the learner's table on the timeline, if it is open, at the step where it goes wrong.
    pub(super) fn play_learner_table(&mut self) {
        let Some(table) = self.open_table() else { return };
        let dungeon = Rc::clone(self.dungeon());
        let floor = match self.problem().related() {
            Some(problem) => problem.floor(dungeon),
            None => Setup { dungeon, rules: Rules::default() }.floor(false),
        };
        let (playback, fault) = (Playback::of(vec![table.story(floor)]), table.fault_step());
        self.timeline.unload(fault.map_or(Target::End, |(step, _)| Target::Step(step)));
        self.timeline.load(playback.chapter_lengths());
        self.solver = Solver::Playback(Box::new(playback));
        self.split_board();
        if let Some(at) = fault.and(self.state(0).step.room()) {
            self.camera.show(at);
        }
    }

    pub(super) fn code_view(&self) -> Option<CodeView> {
        let (table, done) = (self.open_table()?, self.timeline.step());
        let run = &self.solver.playback()?.stories[0].run;
        let inspected = self.timeline.inspected().filter(|_| self.inspected_state(0).1);
        Some(table.view(inspected.and_then(|at| run.writer(at, done)).or(done.checked_sub(1))))
    }
}
