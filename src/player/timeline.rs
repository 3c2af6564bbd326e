//! The current step, and how it advances while playing. Times are in milliseconds.

use super::settings::Repeat;
use crate::grid::Pos;
use crate::problems::story::{Bookmark, ChapterId};
use crate::scene::Moment;

/// The longest time that a step of the fill, and a step of a walk, takes at normal speed.
const LONGEST_FILL_STEP: f64 = 2600.0;
const LONGEST_WALK_STEP: f64 = 1700.0;
/// The share of a step's time in which it moves. For the rest it stands still, to be read.
const MOVING: f64 = 0.85;
/// The motion of a step that is taken by hand.
const MOTION_BY_HAND: f64 = 1800.0;
/// The motion of the last step of a walk, with the rescue or the fall.
const ENDING_MOTION: f64 = 2600.0;
/// How long the last picture of a chapter stays, once it has settled.
const PAUSE_AFTER_CHAPTER: f64 = 1400.0;

const FEWEST_STEPS_WATCHED: usize = 4;

/// Where the timeline goes when the next solution is ready.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Step(usize),
    Bookmark(Bookmark),
    EndOf(ChapterId),
    End,
}

/// The motion of the current step.
#[derive(Clone, Copy)]
struct Motion {
    elapsed: f64,
    duration: f64,
}

#[derive(Default)]
pub(crate) struct Timeline {
    /// The number of steps in each chapter. Empty while there is nothing to play.
    lengths: Vec<usize>,
    /// Set while there is no solution yet.
    target: Option<Target>,
    step: usize,
    playing: bool,
    /// `None` once the step has settled.
    motion: Option<Motion>,
    /// Whether the step was reached by going forward to it. Predict then waits before it asks
    /// about the next.
    pub(super) is_revealed: bool,
    /// The time spent on this step.
    waited: f64,
    /// The room that is explained in place of the step.
    inspected: Option<Pos>,
    pub reduced_motion: bool,
    /// How many steps from the start have been played or stepped through, with none jumped over.
    watched: usize,
}

impl Timeline {
    /// Drops the chapters until [`Self::load`] brings new ones.
    pub(super) fn unload(&mut self, target: Target) {
        (self.lengths, self.target, self.inspected) = (Vec::new(), Some(target), None);
        self.watched = 0;
    }

    pub(super) fn load(&mut self, lengths: Vec<usize>) {
        self.lengths = lengths;
        let step = match self.target.take() {
            Some(Target::Step(step)) => step,
            Some(Target::Bookmark((id, done))) => self.start(id) + done.min(self.len(id)),
            Some(Target::EndOf(id)) => self.start(id) + self.len(id),
            Some(Target::End) | None => self.step_count(),
        };
        self.seek(step);
    }

    /// The current place, in a form that keeps its meaning if the chapters change length.
    pub(super) fn here(&self) -> Target {
        self.target.unwrap_or_else(|| match self.place() {
            (id, done) if done > 0 && done == self.len(id) => Target::EndOf(id),
            place => Target::Bookmark(place),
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

    pub fn place(&self) -> Bookmark {
        self.place_at(self.step)
    }

    pub fn place_at(&self, step: usize) -> Bookmark {
        let id = self.chapters().rfind(|&id| self.start(id) < step);
        id.map_or((ChapterId::Solve, 0), |id| (id, step - self.start(id)))
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Where the step's motion is, when time passes at this speed.
    pub fn moment(&self, speed: f64) -> Moment {
        match self.motion.filter(|_| !self.reduced_motion) {
            Some(Motion { elapsed, duration }) => Moment::new(elapsed / duration, duration / speed),
            None => Moment::REST,
        }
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
        (self.step, self.motion, self.waited, self.is_revealed) = (step, None, 0.0, false);
    }

    /// Goes on to a later step, by way of those between.
    fn go_on_to(&mut self, step: usize) {
        let has_seen_all = self.target.is_none() && self.step <= self.watched;
        self.seek(step);
        if has_seen_all {
            self.watched = self.watched.max(self.step);
        }
    }

    /// Whether the whole of the first chapter has been seen, and had enough steps to teach anything.
    pub fn has_watched(&self) -> bool {
        (FEWEST_STEPS_WATCHED..=self.watched).contains(&self.len(ChapterId::Solve))
    }

    /// A small grid gives time to follow each step, and the largest takes about half a minute.
    fn step_time(&self, chapter: ChapterId) -> f64 {
        let steps = self.len(chapter).max(1);
        let share = (22_000.0 + 400.0 * f64::from(steps.ilog2())) / steps as f64;
        share.min(if chapter == ChapterId::Solve { LONGEST_FILL_STEP } else { LONGEST_WALK_STEP })
    }

    fn is_at_end_of_walk(&self) -> bool {
        let (chapter, done) = self.place();
        chapter > ChapterId::Solve && done == self.len(chapter)
    }

    /// Starts the motion of the step that has just been taken.
    fn start_motion(&mut self, duration: f64) {
        let duration = if self.is_at_end_of_walk() { ENDING_MOTION } else { duration };
        self.motion = Some(Motion { elapsed: 0.0, duration });
    }

    /// Pauses, and takes one step either way. A step forward moves. The motion of the step
    /// before, if it is not over, ends at once.
    pub fn step_once(&mut self, forward: bool) {
        let before = self.step();
        self.pause();
        self.go_on_to(before.saturating_add_signed(if forward { 1 } else { -1 }));
        if self.step() > before {
            self.start_motion(MOTION_BY_HAND);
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

    /// The step settles at once.
    pub fn pause(&mut self) {
        (self.playing, self.motion) = (false, None);
    }

    /// Lets time pass, and says whether anything is still moving.
    pub(super) fn tick(&mut self, elapsed: f64, repeat: Option<Repeat>) -> bool {
        if self.lengths.is_empty() {
            return false;
        }
        if let Some(motion) = &mut self.motion {
            motion.elapsed += elapsed;
        }
        self.motion.take_if(|motion| motion.elapsed >= motion.duration);
        if self.playing {
            self.advance(elapsed, repeat);
            self.playing = repeat.is_some() || self.step < self.step_count();
        }
        self.playing || (self.motion.is_some() && !self.reduced_motion)
    }

    fn advance(&mut self, elapsed: f64, repeat: Option<Repeat>) {
        let (first, last) = match repeat {
            Some(Repeat::Steps(first, last)) => (first, last.min(self.step_count())),
            Some(Repeat::All) | None => (0, self.step_count()),
        };
        let (chapter, done) = self.place();
        let left = self.len(chapter) - done;
        let step_time = self.step_time(chapter);
        let wait = match left == 0 || self.step >= last {
            true if self.is_at_end_of_walk() => ENDING_MOTION + PAUSE_AFTER_CHAPTER,
            true => MOVING * step_time + PAUSE_AFTER_CHAPTER,
            false => step_time,
        };
        let waited = if self.waited.is_finite() { self.waited + elapsed } else { wait };
        if waited < wait {
            self.waited = waited;
        } else if (first..last).contains(&self.step) {
            let steps = ((waited / wait) as usize).min(left).min(last - self.step).max(1);
            self.go_on_to(self.step + steps);
            self.waited = if left == 0 { 0.0 } else { (waited / wait).fract() * wait };
            self.is_revealed = true;
            if steps == 1 || self.is_at_end_of_walk() {
                self.start_motion(MOVING * self.step_time(self.place().0));
            }
        } else {
            self.seek(first.min(last));
        }
    }
}
