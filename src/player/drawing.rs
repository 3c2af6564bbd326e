//! The player's state as scenes.

use super::Player;
use super::playback::Playback;
use super::settings::Mode;
use super::solver::Solver;
use crate::problems::dungeon::Rules;
use crate::problems::story::{AlgorithmKind, Story};
use crate::scene::{Board, Moment, Scale, Scene, Split, chart};
use crate::trace::{Blank, BoardState, Floor};

pub(super) fn split_of(story: &Story) -> Split {
    let layers = if story.run.layer(1).is_some() { 2 } else { 1 };
    Split { has_input: story.table_floor.is_some(), layers }
}

impl Player {
    /// What board `pane` shows now.
    pub(super) fn state(&self, pane: usize) -> BoardState<'_> {
        self.inspected_state(pane).0
    }

    /// The same, and whether it explains a room that is pointed at in place of the step.
    pub(super) fn inspected_state(&self, pane: usize) -> (BoardState<'_>, bool) {
        let (story, place) = match &self.solver {
            Solver::Playback(it) if !self.shows_input_alone() => {
                let pane = pane.min(it.stories.len() - 1);
                (&it.stories[pane], it.place_of(pane, self.timeline.place()))
            }
            Solver::Practice(practice) => {
                let mut state = practice.state();
                state.step.fork.take_if(|_| self.editor.focused);
                return (state, false);
            }
            _ => return (BoardState::still(&Blank, 0), false),
        };
        let mut state = self.question(pane).unwrap_or_else(|| story.state(place));
        // A fork or a question stays under the pointer. Both give way to editing.
        if self.editor.focused && self.timeline.inspected().is_some() {
            state.step.fork = None;
        }
        let stays = state.step.fork.is_some() || (state.step.is_question && !self.editor.focused);
        let pointed_at = self.timeline.inspected().filter(|_| !stays);
        match pointed_at.and_then(|at| story.explain(at, state.done)) {
            Some(step) => (BoardState { step, ..state }, true),
            None => (state, false),
        }
    }

    pub(super) fn moment(&self) -> Moment {
        self.timeline.moment(self.settings.speed.unwrap_or(1.0))
    }

    /// Gives the board as many grids as the story has.
    pub(super) fn split_board(&mut self) {
        let story = self.solver.story(0).filter(|_| !self.shows_input_alone());
        self.camera.viewport.split = story.map_or(Split::NONE, split_of);
    }

    /// My code waits with the input alone, and not with the empty grids of our own solution.
    fn shows_input_alone(&self) -> bool {
        let is_ours =
            |story: &Story| story.kind != AlgorithmKind::Mistake && split_of(story) != Split::NONE;
        self.settings.mode == Mode::Check
            && self.solver.playback().is_some_and(|playback| is_ours(&playback.stories[0]))
    }

    pub(super) fn with_board<T>(&self, pane: usize, then: impl FnOnce(Board) -> T) -> T {
        let (state, is_inspected) = self.inspected_state(pane);
        let playback = self.solver.playback().filter(|_| !self.shows_input_alone());
        let story = self.solver.story(pane).filter(|_| !self.shows_input_alone());
        let floor = story.map_or_else(|| self.bare_floor(), |story| story.floor.clone());
        let scale = playback.and_then(|playback| playback.scales.get(pane).copied());
        let table_floor = story.and_then(|story| story.table_floor.as_ref());
        let rooms = &table_floor.unwrap_or(&floor).rooms;
        let scale = scale.unwrap_or_else(|| Scale::measure(rooms, state.table, state.done));
        let place = self.timeline.place();
        // Beside a longer story, a board waits at its last step.
        let is_waiting = story.is_some_and(|story| story.own_place(place) != place);
        let is_moving = !is_inspected && !is_waiting && !state.step.is_question;
        then(Board {
            table_floor,
            changes: playback.filter(|_| pane == 0).and_then(Playback::changes),
            moment: if is_moving { self.moment() } else { Moment::REST },
            cursor: Some(self.editor.cursor).filter(|_| self.editor.focused && pane == 0),
            shows_border: self.settings.border,
            ..Board::new(&floor, &state, &self.theme, scale)
        })
    }

    /// The floor in practice, and while there is no story.
    pub(super) fn bare_floor(&self) -> Floor {
        let rules = self.solver.practice().map_or(self.settings.rules(), |_| Rules::default());
        self.puzzle().floor(rules)
    }

    pub fn board(&self, pane: usize) -> Scene {
        self.with_board(pane, |board| board.scene(&self.camera.viewport))
    }

    pub fn chart(&self, pane: usize, width: f64, height: f64) -> Option<Scene> {
        let (_, data) = self.solver.playback()?.chart(pane, self.timeline.place())?;
        Some(chart::scene(&data, width, height, &self.theme))
    }
}
