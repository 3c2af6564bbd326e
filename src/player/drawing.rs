//! The player's state as scenes.

use super::Player;
use super::playback::Playback;
use super::solver::Solver;
use super::story::Method;
use crate::grid::Pos;
use crate::problems::dungeon::Rules;
use crate::problems::dungeon::algorithms::AlgorithmKind;
use crate::scene::{Board, Scale, Scene};
use crate::trace::{BoardState, Setup, Table, Value};

/// The rooms with nothing written on them.
struct Blank;

impl Table for Blank {
    fn value(&self, _: Pos, _: usize) -> Option<Value> {
        None
    }
}

impl Player {
    /// What board `pane` shows now.
    pub(super) fn frame(&self, pane: usize) -> BoardState<'_> {
        match &self.solver {
            Solver::Playback(playback) => {
                let story = &playback.stories[pane.min(playback.stories.len() - 1)];
                let mut frame = story.frame(self.timeline.place());
                if let Some(moment) =
                    self.timeline.inspected().and_then(|at| story.explain(at, frame.done))
                {
                    frame.moment = moment;
                }
                frame
            }
            Solver::Practice(practice) => practice.frame(),
            _ => BoardState::still(&Blank, 0),
        }
    }

    pub(super) fn with_board<T>(&self, pane: usize, then: impl FnOnce(Board) -> T) -> T {
        let frame = self.frame(pane);
        let story = self.solver.playback().and_then(|playback| playback.stories.get(pane));
        let rules =
            if self.solver.practice().is_some() { Rules::default() } else { self.settings.rules() };
        then(Board {
            problem: &Setup { dungeon: self.dungeon().clone(), rules },
            frame: &frame,
            theme: &self.theme,
            scale: story.map_or_else(
                || Scale::measure(self.dungeon(), frame.sheet, 0),
                |story| story.scale,
            ),
            changes: self.solver.playback().filter(|_| pane == 0).and_then(Playback::changes),
            tween: self.timeline.tween(),
            cursor: Some(self.editor.cursor).filter(|_| self.editor.focused && pane == 0),
            shows_border: self.settings.border,
            potions: story.is_some_and(|story| matches!(story.method, Method::Potions(_))),
        })
    }

    pub fn board(&self, pane: usize) -> Scene {
        self.with_board(pane, |board| board.scene(&self.camera.viewport))
    }

    /// The boards as one figure for slides: side by side, named, at rest, with no cursor.
    pub fn figure(&self) -> Scene {
        let viewport = self.camera.viewport.trimmed(self.dungeon().size());
        let stories = self.solver.playback().map_or(&[][..], |playback| &playback.stories);
        let draw = |pane| {
            let at_rest =
                |board: Board| Board { tween: 1.0, cursor: None, ..board }.scene(&viewport);
            let scene = self.with_board(pane, at_rest);
            let Some(story) = stories.get(pane) else { return scene };
            let label = if story.kind() == AlgorithmKind::Mistake { " (a mistake)" } else { "" };
            scene.captioned(format!("{}{label}", story.about().0), &self.theme)
        };
        (1..stories.len()).map(draw).fold(draw(0), Scene::beside)
    }

    pub fn chart(&self, pane: usize, width: f64, height: f64) -> Option<Scene> {
        let chart = self.solver.playback()?.stories.get(pane)?.chart(self.timeline.place())?;
        Some(chart.scene(width, height, &self.theme))
    }
}
