//! The problem on screen: its statement, its fields, and the inputs that other problems keep.

use serde::Serialize;

use super::Player;
use super::document::Document;
use super::link;
use super::plain_data::views;
use super::settings::Settings;
use super::timeline::Target;
use crate::error::{Error, Result};
use crate::problems::input::{Field, read_first};
use crate::problems::{Choice, Problem, Puzzle};

views! {
    pub(crate) struct ProblemView {
        pub title: &'static str,
        pub leetcode: u32,
        pub statement: &'static str,
        /// The idea of its solution.
        pub summary: &'static str,
        pub choices: &'static [Choice],
        /// Its size, and the arguments that are not on the board.
        pub fields: Vec<Field>,
        /// The title of its well-known mistake.
        pub mistake: Option<&'static str>,
        pub example: &'static str,
        /// Whether a board shows the input and the table as two grids.
        pub has_two_grids: bool,
    }
}

impl Player {
    pub fn problem(&self) -> &'static Problem {
        self.settings.problem
    }

    /// Puts the input away, with its undo history, and takes out that of the problem just chosen.
    pub(super) fn switch_input(&mut self) {
        self.editor.switch(self.problem());
        self.camera.size = self.dungeon().size();
        self.camera.fit();
        self.timeline.pause();
    }

    /// Gives a problem the input that it will open with, as a link carries it. The problem on
    /// screen keeps its own.
    pub fn keep_input_text(&mut self, problem: &'static Problem, text: &str) -> Result<()> {
        let (document, _) = link::decode(text, problem)?;
        self.keep_document(document);
        Ok(())
    }

    pub fn keep_input(&mut self, puzzle: Puzzle) {
        self.keep_document(Document::new(puzzle, String::new()));
    }

    fn keep_document(&mut self, document: Document) {
        if document.puzzle().problem != self.problem() {
            self.editor.keep_other(document);
        }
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

    /// Sets one of [`ProblemView::fields`] to what was typed.
    pub fn set_field(&mut self, name: &str, text: &str) -> Result<()> {
        let changed = self.puzzle().with_field(name, text)?;
        if changed != *self.puzzle() {
            self.load(changed);
        }
        Ok(())
    }

    /// Compares the solution with the well-known mistake, on a small input that this gets wrong.
    pub fn show_mistake(&mut self) -> Result<()> {
        let problem = self.problem();
        let mistake = problem.mistakes.first().ok_or(Error::option("mistake", "there is none"))?;
        self.load(read_first(problem, mistake.counterexample)?.puzzle);
        self.choose("mode", Some("compare")).map(drop)
    }

    pub(super) fn problem_view(&self) -> Option<ProblemView> {
        let problem = self.problem();
        (!problem.choices.is_empty()).then(|| ProblemView {
            title: problem.title,
            leetcode: problem.leetcode,
            statement: problem.statement,
            summary: problem.solution.summary,
            choices: problem.choices,
            fields: self.puzzle().fields(),
            mistake: problem.mistakes.first().map(|mistake| mistake.method.title),
            example: problem.example,
            has_two_grids: self.camera.viewport.split.has_input,
        })
    }
}
