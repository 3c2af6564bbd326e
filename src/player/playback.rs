//! One story, or two side by side, on one timeline.

use std::rc::Rc;

use super::settings::{Mode, Settings};
use crate::api::Solution;
use crate::error::Result;
use crate::grid::{Pos, Size};
use crate::problems::Puzzle;
use crate::problems::dungeon::story::{Approach, Findings, Request, Solved, Telling};
use crate::problems::story::{Bookmark, ChapterId, Story};
use crate::scene::{Changes, Scale};
use crate::trace::{CallCounts, Chart, Run};
use crate::words::count;
use crate::work::Pace;

/// What is remembered of the grid before an edit.
pub(super) struct BeforeEdit {
    run: Rc<dyn Run>,
    size: Size,
    result: String,
}

pub(super) struct Playback {
    /// Shared with any figure that is being saved.
    pub stories: Rc<[Story]>,
    /// The range of each story's colours.
    pub scales: Vec<Scale>,
    /// What else is known of the first story, if it is about the dungeon.
    pub findings: Option<Findings>,
    /// The calls of each way, if they were counted.
    pub counts: Option<CallCounts>,
    /// The board whose mistake is being shown, and its room if it has one. Kept until the step
    /// changes.
    pub spotlight: Option<(usize, Option<Pos>)>,
    /// What the last edit did, on the board and in words. Kept until the step changes.
    edit: Option<(Option<Changes>, String)>,
}

impl Playback {
    pub fn of(stories: Vec<Story>) -> Self {
        let scale = |it: &Story| {
            let floor = it.table_floor.as_ref().unwrap_or(&it.floor);
            Scale::measure(&floor.rooms, &*it.run, it.run.len())
        };
        Self {
            scales: stories.iter().map(scale).collect(),
            stories: stories.into(),
            findings: None,
            counts: None,
            spotlight: None,
            edit: None,
        }
    }

    pub async fn new(
        puzzle: Puzzle,
        settings: Settings,
        before: Option<BeforeEdit>,
        pace: &Pace,
    ) -> Result<Self> {
        let approach = match (settings.slip, settings.potions) {
            (Some(slip), _) => Approach::Slippery(slip),
            (_, Some(potions)) => Approach::Potions(potions),
            _ => Approach::Algorithm(settings.first()?),
        };
        let request = Request {
            compares: settings.mode == Mode::Compare,
            way: settings.way(),
            rules: settings.rules(),
            approach,
            versus: settings.second()?,
            start: settings.start,
        };
        let tell = puzzle.problem.extras.tell;
        let Telling { stories, findings, counts } = tell(puzzle, request, pace).await?;
        let mut playback = Self { findings, counts, ..Self::of(stories) };
        if let Some(before) = before.filter(|_| playback.findings.is_some()) {
            playback.edit = Some(playback.compare(before, pace).await);
        }
        Ok(playback)
    }

    async fn compare(&self, before: BeforeEdit, pace: &Pace) -> (Option<Changes>, String) {
        let Story { result, entry_name, run, floor, .. } = &self.stories[0];
        let text = if *result == before.result {
            format!("The answer is still {result}.")
        } else {
            format!("The answer goes from {} to {result}.", before.result)
        };
        let Some(name) = entry_name.filter(|_| floor.rooms.size() == before.size) else {
            return (None, text);
        };
        let changes = Changes::find([before.run, Rc::clone(run)], before.size, pace).await;
        let text = format!("{} changed. {text}", count(changes.count, name));
        (Some(changes), text)
    }

    pub fn before_edit(&self) -> BeforeEdit {
        let Story { run, floor, result, .. } = &self.stories[0];
        BeforeEdit { run: Rc::clone(run), size: floor.rooms.size(), result: result.clone() }
    }

    pub fn changes(&self) -> Option<&Changes> {
        self.edit.as_ref()?.0.as_ref()
    }

    /// It names the answer, so it waits for that.
    pub fn edit_summary(&self, place: Bookmark) -> Option<&str> {
        self.edit.as_ref().filter(|_| self.has_told(0, place)).map(|(_, text)| &**text)
    }

    pub fn forget_edit(&mut self) {
        self.edit = None;
    }

    /// Each chapter is as long as the longer story's.
    pub fn chapter_lengths(&self) -> Vec<usize> {
        let longest = |id| self.stories.iter().map(|it| it.len(id)).max().filter(|&len| len > 0);
        ChapterId::ALL.into_iter().map_while(longest).collect()
    }

    /// Whether a board's result may be shown: its run is over, or the reader has been told the
    /// result and has asked where it goes wrong.
    pub fn has_told(&self, pane: usize, (id, done): Bookmark) -> bool {
        id > ChapterId::Solve || done >= self.stories[pane].run.len() || self.spotlight.is_some()
    }

    pub fn has_told_all(&self, place: Bookmark) -> bool {
        (0..self.stories.len()).all(|pane| self.has_told(pane, place))
    }

    /// A chapter's title, as it is shown at `place`.
    pub fn title(&self, id: ChapterId, place: Bookmark) -> String {
        let untold = self.findings.as_ref().filter(|_| !self.has_told_all(place));
        match (&self.stories[..], id) {
            ([story], _) => untold
                .and_then(|it| it.title_before_answer(id))
                .map_or_else(|| story.chapter_title(id), str::to_owned),
            ([story, ..], _) if self.findings.is_none() => story.chapter_title(id),
            (_, ChapterId::Solve) => "Solve".to_owned(),
            _ => "Walk both".to_owned(),
        }
    }

    /// Where a board is: at `place`, or at the step that fills the room in the spotlight.
    pub fn place_of(&self, pane: usize, place: Bookmark) -> Bookmark {
        let other =
            self.spotlight.filter(|&(blamed, _)| blamed != pane).zip(self.stories.get(pane));
        let writer = other.and_then(|((_, at), story)| story.run.writer(at?, story.run.len()));
        writer.map_or(place, |index| (ChapterId::Solve, index + 1))
    }

    /// The chart beside a board, with its title.
    pub fn chart(&self, pane: usize, place: Bookmark) -> Option<(&'static str, Chart<'_>)> {
        let story = self.stories.get(pane)?;
        let (id, done) = story.own_place(place);
        let findings = self.findings.as_ref().filter(|_| self.has_told(pane, place));
        story.sequel(id).and_then(|it| it.chart(done)).or_else(|| findings?.chart())
    }

    /// The first story's solution, as [`crate::solve`] gives it.
    pub fn solution(&self) -> Option<Solution> {
        let Findings { setup, solved, .. } = self.findings.as_ref()?;
        match solved {
            Solved::Health(run, kind) => Solution::new(setup, &**run, *kind).ok(),
            Solved::Chance(_) => crate::solve(&setup.dungeon, setup.rules.into()).ok(),
        }
    }
}
