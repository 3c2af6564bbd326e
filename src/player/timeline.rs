//! The current step, and how it advances while playing. Times are in milliseconds.

use super::settings::Repeat;
use crate::grid::Pos;
use crate::problems::story::{ChapterId, Place};

/// The longest time that a step takes at normal speed.
const LONGEST_STEP: f64 = 1400.0;
const PAUSE_AFTER_CHAPTER: f64 = 1400.0;
const STEP_ANIMATION: f64 = 650.0;
/// The last step of a walk has a longer animation, for the arrival or the death.
const ENDING_ANIMATION: f64 = 1400.0;

/// Where the timeline goes when the next solution is ready.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Step(usize),
    Place(Place),
    EndOf(ChapterId),
    End,
}

#[derive(Default)]
pub(crate) struct Timeline {
    /// The number of steps in each chapter. Empty while there is nothing to play.
    lengths: Vec<usize>,
    /// Set while there is no solution yet.
    target: Option<Target>,
    step: usize,
    playing: bool,
    /// How much of the step's animation is still to come, from 1 down to 0.
    animation_left: f64,
    /// The same for the end of a walk.
    ending_left: f64,
    /// Whether the step was reached by going forward to it. Predict then waits before it asks
    /// about the next.
    pub(super) is_revealed: bool,
    /// The time spent on this step.
    waited: f64,
    /// The room that is explained in place of the step.
    inspected: Option<Pos>,
    pub reduced_motion: bool,
}

/// A small grid gives time to read each step, and the largest takes about half a minute.
fn step_time(steps: usize) -> f64 {
    LONGEST_STEP.min((10_000.0 + 900.0 * f64::from(steps.ilog2())) / steps as f64)
}

impl Timeline {
    /// Drops the chapters until [`Self::load`] brings new ones.
    pub(super) fn unload(&mut self, target: Target) {
        (self.lengths, self.target, self.inspected) = (Vec::new(), Some(target), None);
    }

    pub(super) fn load(&mut self, lengths: Vec<usize>) {
        self.lengths = lengths;
        let step = match self.target.take() {
            Some(Target::Step(step)) => step,
            Some(Target::Place((id, done))) => self.start(id) + done.min(self.len(id)),
            Some(Target::EndOf(id)) => self.start(id) + self.len(id),
            Some(Target::End) | None => self.step_count(),
        };
        self.seek(step);
    }

    /// The current place, in a form that keeps its meaning if the chapters change length.
    pub(super) fn here(&self) -> Target {
        self.target.unwrap_or_else(|| match self.place() {
            (id, done) if done > 0 && done == self.len(id) => Target::EndOf(id),
            place => Target::Place(place),
        })
    }

    /// The number of steps taken. While solving, the step that has been asked for.
    pub fn step(&self) -> usize {
        if let Some(Target::Step(step)) = self.target { step } else { self.step }
    }

    pub fn step_count(&self) -> usize {
        self.lengths.iter().sum()
    }

    pub fn chapters(&self) -> impl DoubleEndedIterator<Item = ChapterId> {
        ChapterId::ALL.into_iter().take(self.lengths.len())
    }

    /// The number of steps before a chapter.
    pub fn start(&self, id: ChapterId) -> usize {
        self.lengths.iter().take(id as usize).sum()
    }

    pub fn len(&self, id: ChapterId) -> usize {
        self.lengths.get(id as usize).copied().unwrap_or(0)
    }

    pub fn place(&self) -> Place {
        self.place_at(self.step)
    }

    pub fn place_at(&self, step: usize) -> Place {
        let id = self.chapters().rfind(|&id| self.start(id) < step);
        id.map_or((ChapterId::Solve, 0), |id| (id, step - self.start(id)))
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// How far the step's animation has come, from 0 to 1.
    pub fn tween(&self) -> f64 {
        if self.reduced_motion { 1.0 } else { 1.0 - self.animation_left }
    }

    /// How far the animation at the end of a walk has come, from 0 to 1.
    pub fn ending(&self) -> f64 {
        if self.reduced_motion { 1.0 } else { 1.0 - self.ending_left }
    }

    pub fn inspected(&self) -> Option<Pos> {
        self.inspected
    }

    /// Explains this room in place of the step, and says whether that is a change.
    pub fn inspect(&mut self, at: Option<Pos>) -> bool {
        let at = at.filter(|_| !self.playing);
        std::mem::replace(&mut self.inspected, at) != at
    }

    pub fn seek(&mut self, step: usize) {
        if self.target.is_some() {
            self.target = Some(Target::Step(step));
            return;
        }
        let step = step.min(self.step_count());
        self.inspected.take_if(|_| step != self.step);
        (self.step, self.animation_left, self.waited) = (step, 0.0, 0.0);
        (self.ending_left, self.is_revealed) = (0.0, false);
    }

    /// Starts the animation of the step that has just been taken.
    fn animate(&mut self) {
        let (id, done) = self.place();
        self.animation_left = 1.0;
        self.ending_left = f64::from(id > ChapterId::Solve && done == self.len(id));
    }

    /// Pauses, and takes one step either way. A step forward is animated.
    pub fn step_once(&mut self, forward: bool) {
        let before = self.step();
        self.pause();
        self.seek(before.saturating_add_signed(if forward { 1 } else { -1 }));
        if self.step() > before {
            self.animate();
            self.is_revealed = true;
        }
    }

    /// Plays on, or from the beginning if it is at the end. The first step comes at once.
    pub(super) fn play(&mut self) {
        if self.playing {
            return;
        }
        if self.target.is_none() && self.step == self.step_count() {
            self.seek(0);
        }
        (self.playing, self.waited) = (true, f64::INFINITY);
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Lets time pass, and says whether anything is still moving.
    pub(super) fn tick(&mut self, elapsed: f64, repeat: Option<Repeat>) -> bool {
        if self.lengths.is_empty() {
            return false;
        }
        let step_time = step_time(self.len(self.place().0));
        let duration =
            if self.playing { STEP_ANIMATION.min(step_time) } else { STEP_ANIMATION / 2.0 };
        self.animation_left = (self.animation_left - elapsed / duration).max(0.0);
        self.ending_left = (self.ending_left - elapsed / ENDING_ANIMATION).max(0.0);
        if self.playing {
            self.advance(elapsed, step_time, repeat);
            self.playing = repeat.is_some() || self.step < self.step_count();
        }
        self.playing || self.tween() < 1.0 || self.ending() < 1.0
    }

    fn advance(&mut self, elapsed: f64, step_time: f64, repeat: Option<Repeat>) {
        let (first, last) = match repeat {
            Some(Repeat::Steps(first, last)) => (first, last.min(self.step_count())),
            Some(Repeat::All) | None => (0, self.step_count()),
        };
        let (chapter, done) = self.place();
        let left = self.len(chapter) - done;
        let wait = if left == 0 || self.step >= last { PAUSE_AFTER_CHAPTER } else { step_time };
        let waited = if self.waited.is_finite() { self.waited + elapsed } else { wait };
        if waited < wait {
            self.waited = waited;
        } else if (first..last).contains(&self.step) {
            let steps = ((waited / wait) as usize).min(left).min(last - self.step).max(1);
            self.seek(self.step + steps);
            self.waited = if left == 0 { 0.0 } else { (waited / wait).fract() * wait };
            self.is_revealed = true;
            if steps == 1 {
                self.animate();
            }
        } else {
            self.seek(first.min(last));
        }
    }
}
