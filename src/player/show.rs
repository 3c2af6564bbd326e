//! One story, or two side by side, on one timeline.

use std::rc::Rc;

use super::settings::{Mode, Question};
use super::story::Story;
use crate::error::Result;
use crate::problems::dungeon::Dungeon;
use crate::scene::Changes;
use crate::trace::{Run, Setup};
use crate::words::count;
use crate::work::Pace;

/// What is remembered of the grid before an edit.
pub(super) struct Before {
    run: Rc<dyn Run>,
    result: String,
    /// Whether its rooms can be compared with the new ones.
    comparable: bool,
}

pub(super) struct Show {
    pub stories: Vec<Story>,
    /// Each chapter is as long as the longer story's.
    pub lengths: Vec<usize>,
    /// The run before the last edit, and what the edit did. Kept until the cursor moves.
    edit: Option<(Option<Rc<dyn Run>>, String)>,
}

impl Show {
    pub async fn new(
        dungeon: Rc<Dungeon>,
        question: Question,
        before: Option<Before>,
        pace: &Pace,
    ) -> Result<Self> {
        let problem = Setup { dungeon, rules: question.rules };
        let mut stories =
            vec![Story::tell(problem.clone(), question, question.first()?, pace).await?];
        if question.mode == Mode::Compare {
            stories.push(Story::tell(problem.clone(), question, question.second()?, pace).await?);
            for story in &mut stories {
                story.chapters.truncate(2);
            }
        }
        let longest =
            |chapter| stories.iter().map(|story| story.len(chapter)).max().filter(|&len| len > 0);
        let lengths = (0..).map_while(longest).collect();
        let mut show = Self { stories, lengths, edit: None };
        if let Some(before) = before {
            show.edit = Some(show.compare(before, pace).await);
        }
        Ok(show)
    }

    async fn compare(&self, before: Before, pace: &Pace) -> (Option<Rc<dyn Run>>, String) {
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
    pub fn before(&self, edited: &Dungeon) -> Before {
        let story = &self.stories[0];
        let comparable = story.holds_needs() && story.problem.dungeon.size() == edited.size();
        Before { run: Rc::clone(&story.run), result: story.result().1, comparable }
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

    pub fn len(&self) -> usize {
        self.lengths.iter().sum()
    }

    /// The steps before a chapter.
    pub fn start(&self, chapter: usize) -> usize {
        self.lengths.iter().take(chapter).sum()
    }

    /// The chapter that a step is in, and how many of that chapter's steps are done.
    pub fn place(&self, step: usize) -> (usize, usize) {
        let chapter = (1..self.lengths.len()).take_while(|&it| self.start(it) < step).count();
        (chapter, step - self.start(chapter))
    }

    pub fn title(&self, chapter: usize) -> &str {
        match &self.stories[..] {
            [story] => &story.chapters[chapter].title,
            _ => ["Solve", "Walk both"][chapter],
        }
    }
}
