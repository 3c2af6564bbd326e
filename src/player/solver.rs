//! The solution for the current grid and settings, and the work of finding it.

use super::playback::{BeforeEdit, Playback};
use super::settings::{Mode, Settings};
use crate::error::Result;
use crate::learn::practice::Practice;
use crate::problems::Puzzle;
use crate::problems::story::Story;
use crate::work::Job;

pub(super) enum Solver {
    /// The job gives the next state.
    Working(Job<Result<Self>>),
    Playback(Box<Playback>),
    Practice(Box<Practice>),
    Refused(String),
    Cancelled,
}

impl Solver {
    pub fn start(puzzle: Puzzle, settings: Settings, before: Option<BeforeEdit>) -> Self {
        Self::Working(Job::new(async move |pace| {
            Ok(if settings.mode == Mode::Practice {
                let exercise = settings.shown_exercise();
                let practice = Practice::new(exercise, settings.target()?, &puzzle, pace);
                Self::Practice(Box::new(practice.await?))
            } else {
                Self::Playback(Box::new(Playback::new(puzzle, settings, before, pace).await?))
            })
        }))
    }

    /// Does one slice of work, and says whether that was the last.
    pub fn work(&mut self) -> bool {
        let Self::Working(job) = self else { return false };
        let Some(result) = job.advance() else { return false };
        *self = result.unwrap_or_else(|error| Self::Refused(error.to_string()));
        true
    }

    /// While there is work, how much of it is done, from 0 to 1.
    pub fn progress(&self) -> Option<f64> {
        if let Self::Working(job) = self { Some(job.progress()) } else { None }
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Self::Playback(playback) = self { Some(playback) } else { None }
    }

    pub fn practice(&self) -> Option<&Practice> {
        if let Self::Practice(practice) = self { Some(practice) } else { None }
    }

    /// The story whose floors a board has.
    pub fn story(&self, pane: usize) -> Option<&Story> {
        match self {
            Self::Playback(playback) => playback.stories.get(pane),
            Self::Practice(practice) => practice.story(),
            _ => None,
        }
    }

    /// Why there is no solution.
    pub fn stopped(&self) -> Option<&str> {
        match self {
            Self::Refused(reason) => Some(reason),
            Self::Cancelled => Some("Cancelled before it was solved."),
            _ => None,
        }
    }
}
