//! One element's attempts, and the rules for which answers count.

use serde::Serialize;

use super::homework::{Homework, HomeworkView};
use super::progress::{ALL_QUESTIONS, ANYONE, Attempt, Attempts, Progress, Score, fingerprint};
use super::task::Reply;
use super::{Action, Asks, Exercise, Fragility, Practice, generate};
use crate::grid::{Dungeon, Pos, Room};
use crate::problems::dungeon::algorithms::Algorithm;

#[derive(Default)]
pub(crate) struct Learner {
    /// Other elements and tabs write to this too, so it is loaded again before each action.
    pub progress: Progress,
    owner: u32,
    /// This element's attempts. Only these are resumed, whatever else `progress` comes to hold.
    attempts: Attempts,
    /// The attempt on screen. It is kept while the grid is edited in Break it.
    current: Option<Attempt>,
    walk: Option<OpenWalk>,
    /// Rises whenever an action in this element changes the score.
    score_changes: u32,
}

/// A walk in Be the knight that has not reached its end.
#[derive(Clone, Copy)]
enum OpenWalk {
    On(u32),
    /// It was left, and the learner has not yet been told that this lost its point.
    Lost,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PracticeView {
    pub asks: Asks,
    pub prompt: String,
    pub reply: Option<Reply>,
    /// What else the learner should know about this grid.
    pub note: Option<&'static str>,
    pub score: Score,
    pub score_changes: u32,
    /// Whether this attempt has earned the mark Filled.
    pub has_filled: bool,
}

impl Learner {
    /// Takes up the attempts of an earlier visit to the element at `place`. `tab` is what
    /// [`Self::save_attempts`] gave before this tab was reloaded. A new tab takes only unfinished
    /// attempts. With no place, the element has the store to itself.
    pub fn arrive(&mut self, place: Option<&str>, tab: Option<&str>) {
        self.owner = place.map_or(ANYONE, |place| fingerprint(place, None));
        let is_ours = |it: &Attempt| it.owner == ANYONE || (it.owner == self.owner && !it.finished);
        let saved = self.progress.attempts.0.iter().filter(|it| is_ours(it));
        self.attempts = Attempts(saved.cloned().collect());
        for attempt in
            tab.and_then(|text| Progress::load(text, None)).unwrap_or_default().attempts.0
        {
            self.attempts.keep(&attempt);
        }
    }

    pub fn save_attempts(&self, room: usize) -> String {
        Progress { attempts: self.attempts.clone(), ..Progress::default() }.save(room)
    }

    /// Brings a new `practice` on `dungeon` to where its attempt stands.
    pub fn resume(&mut self, practice: &mut Practice, dungeon: &Dungeon) {
        let (owner, grid) = (self.owner, practice.grid);
        let edited = self.current.take();
        let is_edited = edited.is_some();
        let kept = edited.or_else(|| self.attempts.on(grid).cloned());
        if kept.is_none() && practice.mistake_fails() {
            practice.task.skip();
        }
        let kept = kept.unwrap_or_else(|| Attempt::new(owner, grid));
        let edit = self.homework_edit(kept.start, dungeon);
        let has_changed = is_edited || edit != kept.edit;
        let attempt = Attempt { owner, grid, edit, ..kept };
        for &action in &attempt.actions {
            practice.act(action);
        }
        if practice.asks() == Asks::Edit {
            // The last reply may have been about the grid before an edit.
            practice.reply = None;
        }
        if let Some(OpenWalk::Lost) = self.walk.take_if(|it| matches!(it, OpenWalk::Lost)) {
            let text = "You left the last walk before its end, so it counts as a wrong answer.";
            practice.reply.get_or_insert(Reply::remark(text));
        }
        self.current = Some(attempt);
        self.note(practice);
        if has_changed {
            self.keep();
        }
    }

    pub fn act(&mut self, practice: &mut Practice, action: Action) {
        let Some(attempt) = &mut self.current else { return };
        let is_unedited = practice.asks() == Asks::Edit && attempt.grid == attempt.start;
        if is_unedited && matches!(action, Action::Claim(_)) {
            let text = "No room is changed yet, so this Check does not count. Change a room first.";
            practice.reply = Some(Reply::remark(text));
            return;
        }
        let Some(point) = practice.act(action).map(|reply| reply.point) else { return };
        attempt.actions.push(action);
        if practice.is_tallied {
            self.tally(practice, point);
        } else {
            self.score_changes += u32::from(point.is_some());
        }
        self.note(practice);
        self.keep();
    }

    /// `point` is set after the first try at a question.
    fn tally(&mut self, practice: &mut Practice, point: Option<bool>) {
        let Some(attempt) = &self.current else { return };
        let (exercise, start, progress) = (practice.exercise, attempt.start, &mut self.progress);
        let before = progress.score(exercise, start);
        // Editing a grid into one that the mistake was already seen to fail on earns nothing.
        let is_known = practice.mistake_fails() && progress.tried_on(practice.grid) > 0;
        if let Some(earned) = point {
            let counts = !is_known || progress.homework_tally(start).is_some();
            practice.last_counted =
                Some(counts && progress.count(exercise, start, practice.tried, earned));
        }
        progress.tally_mut(exercise, start).finished |= practice.asks() == Asks::Nothing;
        self.score_changes += u32::from(progress.score(exercise, start) != before);
    }

    /// Notes how far the attempt on screen has come.
    fn note(&mut self, practice: &Practice) {
        let Some(attempt) = &mut self.current else { return };
        attempt.finished = practice.is_finished();
        if practice.is_tallied {
            self.progress.note_tried(attempt.start, practice.tried);
        }
        if attempt.finished && practice.mistake_fails() {
            self.progress.note_tried(practice.grid, ALL_QUESTIONS);
        }
        if practice.exercise == Exercise::Knight {
            // A walk in homework cannot be escaped: it waits until the student comes back.
            let is_homework = self.progress.homework_tally(attempt.start).is_some();
            let is_open = practice.asks() == Asks::Move && !is_homework;
            self.walk = is_open.then_some(OpenWalk::On(attempt.start));
        }
    }

    fn keep(&mut self) {
        if let Some(attempt) = &self.current {
            self.attempts.keep(attempt);
            self.progress.attempts.keep(attempt);
        }
    }

    /// Puts the attempt on screen away. With `is_break_edit`, an unfinished one moves to the
    /// edited grid instead.
    pub fn leave(&mut self, is_break_edit: bool) {
        self.current.take_if(|attempt| !is_break_edit || attempt.finished);
    }

    /// The learner has changed the grid. If that ends a walk, its point is lost.
    pub fn abandon_walk(&mut self) {
        if let Some(OpenWalk::On(grid)) = self.walk {
            let counted = self.progress.count(Exercise::Knight, grid, 1, false);
            self.score_changes += u32::from(counted);
            self.walk = counted.then_some(OpenWalk::Lost);
        }
    }

    /// The host has changed the grid, which costs the learner nothing.
    pub fn excuse_walk(&mut self) {
        self.walk = None;
    }

    /// Empties the attempt on screen. The questions that it tried do not count again.
    pub fn restart(&mut self) {
        if let Some(attempt) = &mut self.current {
            *attempt = Attempt::new(attempt.owner, attempt.start);
        }
        self.keep();
    }

    /// Whether Break it has opened on a grid that one edit may not break, and nothing is done yet.
    pub fn needs_easier_grid(&self, practice: &Practice) -> bool {
        let is_untouched = |it: &Attempt| it.actions.is_empty() && it.grid == it.start;
        practice.fragility.is_some_and(|it| it != Fragility::OneEditAway)
            && self.current.as_ref().is_some_and(is_untouched)
    }

    /// The first generated grid for breaking `mistake` that has not been tried.
    pub fn untried_grid(&self, mistake: &Algorithm) -> Option<Dungeon> {
        let mut grids = (0..u32::MAX).map(|seed| generate(Exercise::Break, mistake, seed));
        grids.find(|it| self.progress.tried_on(Exercise::Break.on(mistake, it)) == 0)
    }

    pub fn view(&self, practice: &Practice) -> PracticeView {
        let start = self.current.as_ref().map_or(practice.grid, |attempt| attempt.start);
        let is_behind = practice.tried < self.progress.tried_on(start);
        let is_repeat = practice.last_counted == Some(false) || is_behind;
        let note = if self.needs_easier_grid(practice) {
            (!practice.mistake_fails()).then_some("This grid may need more than one change.")
        } else if self.progress.homework.is_some() && self.progress.homework_tally(start).is_none()
        {
            Some("This dungeon is for practice. It does not change your mark.")
        } else {
            is_repeat.then_some("You have answered this before, so it does not count again.")
        };
        let mut score = self.progress.score(practice.exercise, start);
        if !practice.is_tallied {
            score = Score { earned: practice.earned, asked: practice.tried, ..score };
        }
        PracticeView {
            asks: practice.asks(),
            prompt: practice.task.prompt(),
            reply: practice.reply.clone(),
            note,
            score,
            has_filled: practice.has_filled(),
            score_changes: self.score_changes,
        }
    }
}

// Homework.
impl Learner {
    pub fn start_homework(&mut self, student: &str) {
        self.progress.homework = Some(Homework::for_student(student));
    }

    /// The dungeon that is set for a task, with the student's edit.
    pub fn homework_as_left(&self, exercise: Exercise) -> Option<Dungeon> {
        let homework = self.progress.homework.as_ref()?;
        let mut dungeon = homework.dungeon(exercise).clone();
        let attempt = self.attempts.begun_on(homework.grid(exercise));
        if let Some((at, room)) = attempt.and_then(|attempt| attempt.edit)
            && dungeon.size().contains(at)
        {
            dungeon.set(at, room);
        }
        Some(dungeon)
    }

    /// The edit that gives `dungeon`, if `start` is the grid that the homework sets for Break it.
    fn homework_edit(&self, start: u32, dungeon: &Dungeon) -> Option<(Pos, Room)> {
        let homework = self.progress.homework.as_ref()?;
        homework.edit_in(dungeon).filter(|_| start == homework.grid(Exercise::Break))
    }

    pub fn homework_on_screen(&self) -> Option<Exercise> {
        let task = self.progress.homework.as_ref()?.task_on(self.current.as_ref()?.start)?;
        Some(Exercise::ALL[task])
    }

    /// The dungeon that was set for Break it, while that task is on screen and not finished.
    pub fn homework_being_broken(&self) -> Option<&Dungeon> {
        let attempt = self.current.as_ref().filter(|attempt| !attempt.finished)?;
        let homework = self.progress.homework.as_ref()?;
        let is_the_task = attempt.start == homework.grid(Exercise::Break);
        is_the_task.then(|| homework.dungeon(Exercise::Break))
    }

    pub fn homework_view(&self) -> Option<HomeworkView> {
        let on_screen = self.current.as_ref().map(|attempt| attempt.start);
        Some(self.progress.homework.as_ref()?.view(on_screen))
    }
}
