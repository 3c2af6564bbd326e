//! The state of one visualizer. This file keeps the solution in step with the grid and the
//! settings; the others each add one kind of thing that a user does.

mod clock;
mod document;
mod drawing;
mod editing;
mod link;
mod loading;
mod playing;
mod pointing;
mod practising;
mod settings;
mod show;
mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod view;
pub(crate) mod worksheet;

use std::rc::Rc;

use crate::api::Solution;
use crate::error::Result;
use crate::grid::{Pos, Room, Size};
use crate::learn::Breakage;
use crate::learn::practice::{Practice, Progress};
use crate::problems::dungeon::Dungeon;
use crate::scene::{Theme, Viewport};
use crate::work::Job;
use clock::Clock;
use document::Document;
use loading::Incoming;
use settings::{Mode, Settings};
use show::{Before, Show};

enum Solved {
    Show(Show),
    Practice(Box<Practice>),
}

enum Stage {
    Working(Job<Result<Solved>>),
    Ready(Solved),
    /// Refused or cancelled, for this reason.
    Stopped(String),
}

/// Where the cursor goes once the new solution is ready.
#[derive(Clone, Copy)]
enum Anchor {
    Step(usize),
    /// This many steps into a chapter, or at its end.
    Chapter(usize, usize),
}

pub(crate) struct Player {
    document: Document,
    settings: Settings,
    stage: Stage,
    incoming: Option<Incoming>,
    /// A search for an edit that defeats a mistake.
    errand: Option<Job<Option<Breakage>>>,
    /// What the last errand did.
    report: Option<String>,
    clock: Clock,
    anchor: Anchor,
    viewport: Viewport,
    follows: bool,
    /// The room that the keyboard is on.
    cursor: Pos,
    /// The room being explained instead of the step.
    inspected: Option<Pos>,
    focused: bool,
    pub reduced_motion: bool,
    pub theme: Theme,
    pub progress: Progress,
    /// Rises whenever the grid changes.
    revision: u32,
}

impl Player {
    /// Opens on the first example.
    pub fn new() -> Self {
        let empty = Dungeon::new(Size { rows: 1, cols: 1 }, vec![Room::EMPTY]);
        let mut player = Self {
            document: Document::new(empty, String::new()),
            settings: Settings::default(),
            stage: Stage::Stopped(String::new()),
            incoming: None,
            errand: None,
            report: None,
            clock: Clock::START,
            anchor: Anchor::Step(0),
            viewport: Viewport::new(640.0, 480.0),
            follows: true,
            cursor: Pos::START,
            inspected: None,
            focused: false,
            reduced_motion: false,
            theme: Theme::default(),
            progress: Progress::default(),
            revision: 0,
        };
        _ = player.open_text(None);
        player
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        self.document.dungeon()
    }

    fn show(&self) -> Option<&Show> {
        if let Stage::Ready(Solved::Show(show)) = &self.stage { Some(show) } else { None }
    }

    fn practice(&self) -> Option<&Practice> {
        if let Stage::Ready(Solved::Practice(practice)) = &self.stage {
            Some(practice)
        } else {
            None
        }
    }

    /// The cursor's place, in terms that outlast a change in the chapters' lengths.
    fn here(&self) -> Anchor {
        let Some(show) = self.show() else { return self.anchor };
        let (chapter, done) = show.place(self.clock.step);
        Anchor::Chapter(chapter, if done == show.lengths[chapter] { usize::MAX } else { done })
    }

    /// Drops the solution, and starts on the next.
    fn solve(&mut self, anchor: Anchor, before: Option<Before>) {
        let (dungeon, question) = (Rc::clone(self.dungeon()), self.settings.question);
        let progress = (question.mode == Mode::Practice).then(|| self.progress.clone());
        self.stage = Stage::Working(Job::new(async move |pace| match progress {
            Some(progress) => {
                let practice =
                    Practice::new(question.exercise, question.target()?, dungeon, progress, pace);
                Ok(Solved::Practice(Box::new(practice.await?)))
            }
            None => Ok(Solved::Show(Show::new(dungeon, question, before, pace).await?)),
        }));
        (self.anchor, self.errand, self.report, self.inspected) = (anchor, None, None, None);
        self.clock.playing &= question.mode != Mode::Practice;
    }

    /// Does one slice of whatever is waiting, and says whether more is left.
    pub fn work(&mut self) -> bool {
        if let Some(Incoming::Reading(job)) = &mut self.incoming {
            if let Some(parsed) = job.advance() {
                self.incoming = Some(Incoming::Read(parsed));
            }
        } else if let Stage::Working(job) = &mut self.stage {
            match job.advance() {
                Some(Ok(solved)) => self.arrive(solved),
                Some(Err(error)) => self.stop(error.to_string()),
                None => (),
            }
        } else if let Some(found) = self.errand.as_mut().and_then(Job::advance) {
            self.errand = None;
            if let Some(breakage) = found {
                self.apply_breakage(breakage);
            }
        }
        self.work_done().is_some()
    }

    /// While there is work, how much of it is done, from 0 to 1.
    fn work_done(&self) -> Option<f64> {
        match (&self.incoming, &self.stage) {
            (Some(Incoming::Reading(job)), _) => Some(job.progress()),
            (_, Stage::Working(job)) => Some(job.progress()),
            _ => self.errand.as_ref().map(Job::progress),
        }
    }

    fn arrive(&mut self, solved: Solved) {
        match &solved {
            Solved::Show(show) => self.clock.seek(match self.anchor {
                Anchor::Step(step) => step.min(show.len()),
                Anchor::Chapter(chapter, done) => (show.start(chapter)
                    + done.min(*show.lengths.get(chapter).unwrap_or(&0)))
                .min(show.len()),
            }),
            Solved::Practice(practice) => practice.resume(&mut self.progress),
        }
        self.stage = Stage::Ready(solved);
    }

    fn stop(&mut self, reason: String) {
        (self.stage, self.clock.playing) = (Stage::Stopped(reason), false);
    }

    pub fn cancel(&mut self) {
        let was_aside = self.incoming.take().is_some() || self.errand.take().is_some();
        if !was_aside && matches!(self.stage, Stage::Working(_)) {
            self.stop("Cancelled before it was solved.".to_owned());
        }
    }

    pub fn retry(&mut self) {
        self.solve(self.here(), None);
    }

    /// Takes all the settings at once, as attributes and links give them.
    pub fn configure<'a>(
        &mut self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<()> {
        self.settle(Settings::from_pairs(pairs)?, Anchor::Step(self.step()));
        Ok(())
    }

    /// Changes one setting, as a menu does.
    pub fn choose(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        let settings = self.settings.choose(name, text)?;
        let anchor = match name {
            "algorithm" | "versus" | "mode" => Anchor::Step(0),
            // A new start is shown at its outcome, and a new number of potions is walked.
            "start" if settings.question.slip.is_some() => Anchor::Chapter(0, usize::MAX),
            "start" => Anchor::Step(usize::MAX),
            "potions" if text.is_some() && self.settings.question.potions.is_some() => {
                self.clock.playing = true;
                Anchor::Chapter(1, 1)
            }
            _ => self.here(),
        };
        self.settle(settings, anchor);
        Ok(())
    }

    fn settle(&mut self, settings: Settings, anchor: Anchor) {
        if std::mem::replace(&mut self.settings, settings).question != settings.question {
            self.solve(anchor, None);
        }
    }

    /// The first board's solution, as [`crate::solve`] gives it. Practice keeps it to itself.
    pub fn solution(&self) -> Option<Solution> {
        let story = &self.show()?.stories[0];
        match story.method {
            story::Method::Algorithm(algorithm) => Solution::new(
                &story.problem,
                algorithm.kind == crate::AlgorithmKind::Correct,
                &*story.run,
            )
            .ok(),
            story::Method::Potions(_) => Solution::new(&story.problem, false, &*story.run).ok(),
            story::Method::Slippery(..) => {
                crate::solve(self.dungeon(), story.problem.rules.into()).ok()
            }
        }
    }
}
