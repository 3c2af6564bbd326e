//! Joins two copies of one learner's progress, such as a course's record and the browser's.
//! Either copy may have work that the other lacks, and no point in either is lost.

use super::progress::{Attempt, Progress, Tally};

impl Progress {
    /// Adds the work in `other`. Where both have come equally far, `other` is taken to be newer.
    pub fn merge(&mut self, other: &Self) {
        merge_tallies(&mut self.tallies, other.tallies);
        if let (Some(ours), Some(theirs)) = (&mut self.homework, &other.homework)
            && ours.seed == theirs.seed
        {
            merge_tallies(&mut ours.tallies, theirs.tallies);
        }
        for &(grid, questions) in &other.tried {
            self.note_tried(grid, questions);
        }
        for theirs in &other.attempts.0 {
            let ours = self.attempts.begun_on(theirs.start);
            if ours.is_none_or(|ours| ours != theirs && !ours.is_further_than(theirs)) {
                self.attempts.keep(theirs);
            }
        }
    }
}

impl Attempt {
    fn is_further_than(&self, other: &Self) -> bool {
        (self.finished, self.actions.len()) > (other.finished, other.actions.len())
    }
}

fn merge_tallies(ours: &mut [Tally; 3], theirs: [Tally; 3]) {
    for (tally, other) in ours.iter_mut().zip(theirs) {
        tally.earned = tally.earned.max(other.earned);
        tally.asked = tally.asked.max(other.asked);
        tally.finished |= other.finished;
    }
}
