//! What differs when a related problem is on screen in place of the dungeon.

use serde::Serialize;

use super::Player;
use super::document::Document;
use super::editor::Change;
use super::link;
use super::settings::Settings;
use super::timeline::Target;
use super::view::views;
use crate::error::{Error, Result};
use crate::grid::Dungeon;
use crate::problems::ProblemId;
use crate::problems::family::{Choice, Field, Problem};
use crate::problems::reading::read_now;

views! {
    pub(crate) struct ProblemView {
        pub title: &'static str,
        pub leetcode: u32,
        pub statement: &'static str,
        pub choices: Vec<Choice>,
        /// The numbers that set its size, or that are its whole input.
        pub fields: Vec<Field>,
        /// The title of its well-known mistake.
        pub mistake: &'static str,
        pub example: &'static str,
        /// Whether a board shows the input and the table as two grids.
        pub has_two_grids: bool,
    }
}

impl Player {
    pub fn problem(&self) -> ProblemId {
        self.settings.problem
    }

    fn related(&self) -> Result<&'static Problem> {
        self.problem().related().ok_or(Error::option("problem", "this is not for the dungeon"))
    }

    /// Puts the input of the problem `before` away, with its undo history, and takes out this one's.
    pub(super) fn switch_input(&mut self, before: ProblemId) {
        let problem = self.problem();
        let example = || {
            Some(Document::new(read_now(problem, problem.example()).ok()?.dungeon, String::new()))
        };
        self.editor.switch(before, problem, example);
        self.camera.size = self.dungeon().size();
        self.camera.fit();
        self.timeline.pause();
    }

    /// Gives a problem the input that it will open with, as a link carries it. The problem on
    /// screen keeps its own.
    pub fn keep_input_text(&mut self, problem: ProblemId, text: &str) -> Result<()> {
        let (parsed, recipe) = link::decode(text, problem)?;
        self.keep_input(problem, parsed.dungeon, recipe)
    }

    pub fn keep_input(&mut self, problem: ProblemId, rooms: Dungeon, recipe: String) -> Result<()> {
        if let Some(related) = problem.related() {
            related.shape.check(&rooms)?;
        }
        if problem != self.problem() {
            self.editor.keep_other(problem, Document::new(rooms, recipe));
        }
        Ok(())
    }

    /// As [`Self::configure`], but the `earlier` settings give way if they no longer fit.
    pub fn reconfigure<'a>(
        &mut self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        earlier: &[String],
    ) -> Result<()> {
        let settings = Settings::from_pairs_dropping(pairs, earlier)?;
        self.set_settings(settings, Target::Step(self.timeline.step()));
        Ok(())
    }

    /// Takes back an edit that leaves no input of this problem, and says why.
    pub(super) fn check_edit(&mut self, change: Change) -> Result<()> {
        let shape =
            self.problem().related().map(|it| it.shape).filter(|_| change == Change::Edited);
        shape.map_or(Ok(()), |it| it.check(self.dungeon())).inspect_err(|_| self.editor.take_back())
    }

    /// Sets one of [`ProblemView::fields`] to what was typed.
    pub fn set_field(&mut self, name: &str, text: &str) -> Result<()> {
        let rooms = self.related()?.shape.with_field(self.dungeon(), name, text)?;
        if rooms != **self.dungeon() {
            self.load(rooms);
        }
        Ok(())
    }

    /// Loads the problem's example, or the small input that its mistake gets wrong.
    pub fn load_related(&mut self, counterexample: bool) -> Result<()> {
        let problem = self.related()?;
        let text = if counterexample { problem.counterexample } else { problem.example };
        self.load(problem.shape.read(text)?.dungeon);
        self.choose("mode", counterexample.then_some("compare")).map(drop)
    }

    pub(super) fn problem_view(&self) -> Option<ProblemView> {
        let &Problem { title, leetcode, statement, shape, choices, mistake, example, .. } =
            self.related().ok()?;
        let (choices, fields) = (choices.into(), shape.fields(self.dungeon()));
        Some(ProblemView {
            title,
            leetcode,
            statement,
            choices,
            fields,
            mistake: mistake.title,
            example,
            has_two_grids: self.camera.viewport.split.has_input,
        })
    }
}
