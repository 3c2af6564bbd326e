//! One story, or two side by side, on one timeline.

use std::rc::Rc;

use super::settings::{Mode, Settings};
use super::story::{Method, Story};
use super::timeline::ChapterId;
use crate::api::Solution;
use crate::error::Result;
use crate::problems::dungeon::Dungeon;
use crate::problems::dungeon::algorithms::AlgorithmKind;
use crate::scene::Changes;
use crate::trace::{Run, Setup};
use crate::words::count;
use crate::work::Pace;

/// What is remembered of the grid before an edit.
pub(super) struct BeforeEdit {
    run: Rc<dyn Run>,
    result: String,
    /// Whether its rooms can be compared with the new ones.
    comparable: bool,
}

pub(super) struct Playback {
    pub stories: Vec<Story>,
    /// The run before the last edit, and what the edit did. Kept until the step changes.
    edit: Option<(Option<Rc<dyn Run>>, String)>,
}

impl Playback {
    pub async fn new(
        dungeon: Rc<Dungeon>,
        settings: Settings,
        before: Option<BeforeEdit>,
        pace: &Pace,
    ) -> Result<Self> {
        let problem = Setup { dungeon, rules: settings.rules() };
        let mut stories =
            vec![Story::tell(problem.clone(), settings, settings.first()?, pace).await?];
        if settings.mode == Mode::Compare {
            stories.push(Story::tell(problem.clone(), settings, settings.second()?, pace).await?);
            for story in &mut stories {
                story.chapters.truncate(ChapterId::Retry as usize);
            }
        }
        let mut playback = Self { stories, edit: None };
        if let Some(before) = before {
            playback.edit = Some(playback.compare(before, pace).await);
        }
        Ok(playback)
    }

    async fn compare(&self, before: BeforeEdit, pace: &Pace) -> (Option<Rc<dyn Run>>, String) {
        let story = &self.stories[0];
        let mut text = match story.result() {
            (_, now) if now == before.result => format!("The answer is still {now}."),
            (_, now) => format!("The answer goes from {} to {now}.", before.result),
        };
        if !before.comparable {
            return (None, text);
        }
        let (size, changes) =
            (story.problem.dungeon.size(), Changes::new(&*before.run, &*story.run));
        let mut changed = 0;
        for row in 0..size.rows {
            changed += changes.in_row(row, size.cols);
            pace.spend(size.cols).await;
        }
        text = format!("{} changed. {text}", count(changed, "need"));
        (Some(before.run), text)
    }

    /// What to compare with, now that the grid has become `edited`.
    pub fn before_edit(&self, edited: &Dungeon) -> BeforeEdit {
        let story = &self.stories[0];
        let comparable = story.holds_needs() && story.problem.dungeon.size() == edited.size();
        BeforeEdit { run: Rc::clone(&story.run), result: story.result().1, comparable }
    }

    pub fn changes(&self) -> Option<Changes<'_>> {
        Some(Changes::new(self.edit.as_ref()?.0.as_deref()?, &*self.stories[0].run))
    }

    pub fn edit_summary(&self) -> Option<&str> {
        self.edit.as_ref().map(|(_, text)| &**text)
    }

    pub fn forget_edit(&mut self) {
        self.edit = None;
    }

    /// Each chapter is as long as the longer story's.
    pub fn chapter_lengths(&self) -> Vec<usize> {
        let longest = |id| self.stories.iter().map(|it| it.len(id)).max().filter(|&len| len > 0);
        ChapterId::ALL.into_iter().map_while(longest).collect()
    }

    pub fn title(&self, id: ChapterId) -> &str {
        match (&self.stories[..], id) {
            ([story], _) => &story.chapters[id as usize].title,
            (_, ChapterId::Solve) => "Solve",
            _ => "Walk both",
        }
    }

    /// The first story's solution, as [`crate::solve`] gives it.
    pub fn solution(&self) -> Option<Solution> {
        let Story { problem, method, run, .. } = &self.stories[0];
        let solution = match method {
            Method::Algorithm(it) => {
                Solution::new(problem, it.kind == AlgorithmKind::Correct, &**run)
            }
            Method::Potions(_) => Solution::new(problem, false, &**run),
            Method::Slippery(..) => crate::solve(&problem.dungeon, problem.rules.into()),
        };
        solution.ok()
    }
}
