//! Answering an exercise.

use super::solver::Solver;
use super::{Player, settings};
use crate::error::{Error, Result};
use crate::grid::{Direction, Pos};
use crate::learn::practice::{Action, Asks, CHANCE_UNIT, Practice};
use crate::problems::AnswerKind;
use crate::problems::dungeon::{Need, Rules};

const FIELD: &str = "Your answer";

fn whole(text: &str) -> Result<Need> {
    match settings::whole(FIELD, text)? {
        number if number.unsigned_abs() <= Rules::MOST_HEALTH as u64 => Ok(Need::of(number)),
        _ => Err(Error::option(FIELD, "no value here is that large")),
    }
}

/// Reads 12.5%, 1/8 or 0.125. A number above 1 can only be a percentage.
fn chance(text: &str) -> Result<f64> {
    let (part, whole) = text.split_once('/').unwrap_or((text, "1"));
    let number =
        settings::fraction(FIELD, part.trim_end_matches('%'))? / settings::fraction(FIELD, whole)?;
    let is_percentage = text.ends_with('%') || (number > 1.0 && !text.contains('/'));
    let chance = if is_percentage { number / 100.0 } else { number };
    let is_chance = (0.0..=1.0).contains(&chance);
    is_chance.then_some(chance).ok_or_else(|| Error::option(FIELD, "a chance is from 0% to 100%"))
}

impl Player {
    fn act(&mut self, action: Action) {
        if let Solver::Practice(practice) = &mut self.solver {
            self.learner.act(practice, action);
        }
    }

    /// Answers with the cursor's room.
    pub fn pick(&mut self) {
        self.act(Action::Pick(self.editor.cursor));
    }

    /// Steers the knight one room right, or down.
    pub fn steer(&mut self, right: bool) {
        let from =
            self.solver.practice().and_then(|it| it.state().journey?.0.route.last().copied());
        let (down, right) = if right { Direction::Right } else { Direction::Down }.offset();
        if let Some(Pos { row, col }) = from {
            let to = Pos::new(row + down as usize, col + right as usize);
            self.act(Action::Pick(to));
            self.select(to.row, to.col);
        }
    }

    /// Answers with what was typed, or with `true` or `false`.
    pub fn answer(&mut self, text: &str) -> Result<()> {
        let text = text.trim();
        let entry = match text {
            "∞" | "inf" | "Inf" | "infinity" | "Infinity" | "x" | "X" => Need::INFINITE,
            _ => match self.problem().answer.kind {
                AnswerKind::Bool => Need::of((text == "true").into()),
                AnswerKind::Chance => Need::of((chance(text)? * CHANCE_UNIT).round() as i64),
                AnswerKind::Whole => whole(text)?,
            },
        };
        self.act(Action::Enter(entry));
        Ok(())
    }

    pub fn hint(&mut self) {
        self.act(Action::Hint);
    }

    /// Claims that the mistake now fails.
    pub fn claim(&mut self) {
        self.act(Action::Claim(self.solver.practice().is_some_and(Practice::mistake_fails)));
    }

    /// Gives up on the question, and shows its answer.
    pub fn reveal(&mut self) -> Result<()> {
        let must_break =
            self.solver.practice().is_some_and(|it| it.asks() == Asks::Edit && !it.mistake_fails());
        self.act(Action::Reveal);
        if must_break {
            self.clear_homework_edit();
            self.editor.break_it(self.settings.target()?.id)?;
        }
        Ok(())
    }

    /// Starts the exercise over on the same grid.
    pub fn restart(&mut self) {
        self.learner.restart();
        self.learner.leave(false);
        self.retry();
    }

    /// Whether rooms can be typed in. Two exercises use the board for answers instead.
    pub(super) fn is_editable(&self) -> bool {
        let is_answering =
            self.settings.mode == super::Mode::Practice && !self.settings.is_break_it();
        self.problem().floor.is_editable() && !is_answering && self.room_at_cursor().is_some()
    }
}
