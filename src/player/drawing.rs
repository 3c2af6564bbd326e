//! The player's state as scenes.

use super::story::Method;
use super::{Player, Solved, Stage};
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
        match &self.stage {
            Stage::Ready(Solved::Show(show)) => {
                let story = &show.stories[pane.min(show.stories.len() - 1)];
                let mut frame = story.frame(show.place(self.clock.step));
                if let Some(moment) = self.inspected.and_then(|at| story.explain(at, frame.done)) {
                    frame.moment = moment;
                }
                frame
            }
            Stage::Ready(Solved::Practice(practice)) => practice.frame(),
            _ => BoardState::still(&Blank, 0),
        }
    }

    pub(super) fn with_board<T>(&self, pane: usize, then: impl FnOnce(Board) -> T) -> T {
        let (frame, question) = (self.frame(pane), self.settings.question);
        let story = self.show().and_then(|show| show.stories.get(pane));
        let rules = if self.practice().is_some() { Rules::default() } else { question.rules };
        then(Board {
            problem: &Setup { dungeon: self.dungeon().clone(), rules },
            frame: &frame,
            theme: &self.theme,
            scale: story.map_or_else(
                || Scale::measure(self.dungeon(), frame.sheet, 0),
                |story| story.scale,
            ),
            changes: self.show().filter(|_| pane == 0).and_then(super::Show::changes),
            tween: self.clock.tween,
            cursor: Some(self.cursor).filter(|_| self.focused && pane == 0),
            shows_border: self.settings.border,
            potions: story.is_some_and(|story| matches!(story.method, Method::Potions(_))),
        })
    }

    pub fn board(&self, pane: usize) -> Scene {
        self.with_board(pane, |board| board.scene(&self.viewport))
    }

    /// The boards as one figure for slides: side by side, named, at rest, with no cursor.
    pub fn figure(&self) -> Scene {
        let viewport = self.viewport.trimmed(self.dungeon().size());
        let stories = self.show().map_or(&[][..], |show| &show.stories);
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
        let show = self.show()?;
        let chart = show.stories.get(pane)?.chart(show.place(self.clock.step))?;
        Some(chart.scene(width, height, &self.theme))
    }
}
