//! Predict: before a step writes a value, the reader is asked for it. A question is not a step of
//! its own, so step numbers are the same with Predict on and off.

use super::Player;
use super::settings::Mode;
use crate::problems::story::ChapterId;
use crate::trace::BoardState;

impl Player {
    /// The question that comes between this step and the next on a board, if there is one.
    fn next_question(&self, pane: usize) -> Option<BoardState<'_>> {
        let is_on = self.settings.predict && self.settings.mode != Mode::Check;
        let (id, done) = self.timeline.place();
        let playback = self.solver.playback().filter(|_| is_on && id == ChapterId::Solve)?;
        playback.stories.get(pane)?.question(done)
    }

    fn has_next_question(&self) -> bool {
        (0..2).any(|pane| self.next_question(pane).is_some())
    }

    pub(super) fn is_asking(&self) -> bool {
        !self.timeline.is_revealed && !self.timeline.is_playing() && self.has_next_question()
    }

    /// The question that a board shows in place of its step.
    pub(super) fn question(&self, pane: usize) -> Option<BoardState<'_>> {
        self.is_asking().then(|| self.next_question(pane))?
    }

    /// Pauses, and goes to the next or the previous step or question.
    pub fn step_once(&mut self, forward: bool) {
        let (step, was_asking) = (self.timeline.step(), self.is_asking());
        if forward && !was_asking && self.has_next_question() {
            self.timeline.pause();
            self.timeline.inspect(None);
            self.seek(step);
            self.follow_step();
        } else if !forward && was_asking && step > 0 {
            self.timeline.is_revealed = true;
        } else {
            self.navigate(|timeline| timeline.step_once(forward));
        }
    }
}
