//! A table to fill in on paper, and its answer key.

use std::fmt::Write;

use serde::Serialize;

use super::Player;
use crate::error::{Error, Result};
use crate::grid::Pos;
use crate::problems::dungeon::Setup;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::{DungeonRun, Moves, Rules};
use crate::scene::{Board, Scale, Shape, Theme, Viewport, to_svg};
use crate::trace::{BoardState, Table, TrailKind, Value};
use crate::words::num;
use crate::work::Job;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Worksheet {
    pub rules: String,
    /// SVG.
    pub blank: String,
    /// SVG.
    pub key: String,
    pub answer: String,
}

/// A dash in every room, which makes each tile keep a place for its need.
struct Unwritten;

impl Table for Unwritten {
    fn value(&self, _: Pos, _: usize) -> Option<Value> {
        Some(Value::Unreached)
    }

    fn meaning(&self) -> &'static str {
        ""
    }
}

impl Player {
    /// Starts making the worksheet. Its key is always the true table, whatever algorithm is on screen.
    pub fn worksheet(&self, theme: Theme) -> Result<Job<Result<Worksheet>>> {
        let (size, rules) = (self.dungeon().size(), self.settings.rules());
        if self.problem().related().is_some() {
            return Err(Error::option(
                "Worksheet",
                "there are worksheets only for the Dungeon Game",
            ));
        }
        if size.rows > 15 || size.cols > 12 {
            return Err(Error::option("Worksheet", "a page holds at most 15 rows and 12 columns"));
        }
        if self.settings.rule_has_own_method() {
            return Err(Error::option(
                "Worksheet",
                "there is none for potions or a slippery floor",
            ));
        }
        let setup = Setup { dungeon: self.dungeon().clone(), rules };
        let algorithm = Algorithm::choose(None, rules)?;
        Ok(Job::new(async move |pace| {
            let run = (algorithm.run)(setup.clone(), pace).await?;
            Worksheet::draw(&setup, &*run, &theme)
        }))
    }
}

impl Worksheet {
    fn draw(setup: &Setup, run: &dyn DungeonRun, theme: &Theme) -> Result<Self> {
        let size = setup.dungeon.size();
        let mut key = BoardState::still(run, run.len());
        key.step = key.step.with_trail(TrailKind::Current, run.route().rooms());

        let (rows, cols) = (size.rows as f64, size.cols as f64);
        let pitch = (630.0 / cols).min(720.0 / rows).min(150.0);
        let viewport = Viewport::new(pitch * cols + 52.0, pitch * rows + 48.0);
        let [mut blank, key] = [BoardState::still(&Unwritten, 0), key].map(|frame| {
            let scale = Scale::measure(&setup.dungeon, &Unwritten, 0);
            Board::new(&setup.floor(false), &frame, theme, scale).scene(&viewport)
        });
        // On paper a dash would look like a minus sign.
        let dash = Value::Unreached.text();
        blank.shapes.retain(|shape| !matches!(shape, Shape::Text(text) if text.words == dash));
        // A tile shortens a number that does not fit, and nobody can calculate with that.
        let is_rounded = |shape: &Shape| matches!(shape, Shape::Text(text) if text.words.ends_with(char::is_uppercase) || text.words.ends_with('k'));
        if key.shapes.iter().any(is_rounded) {
            return Err(Error::option("Worksheet", "these numbers are too long to print in full"));
        }

        let mut answer = run.answer().map_or("no route".to_owned(), num);
        for pair in run.route().0.windows(2).filter(|pair| pair[1].laps > 0) {
            let (from, to, laps) = (pair[0].at, pair[1].at, num(pair[1].laps));
            _ = write!(answer, "; from {to} he steps back to {from} and returns, × {laps}");
        }
        Ok(Self { rules: in_words(setup.rules), blank: to_svg(&blank), key: to_svg(&key), answer })
    }
}

fn in_words(rules: Rules) -> String {
    let (moves, springs) = match rules.moves {
        Moves::RightDown => ("right or down", ""),
        Moves::FourWay => (
            "in any of four directions",
            " A room acts each time he enters it; two arrows mark neighbours with a positive sum.",
        ),
    };
    let cap = rules.cap.map(|cap| format!(" He can hold at most {}.", num(cap)));
    format!(
        "The knight enters at the top left and moves {moves} to the princess. Each room adds its \
         value to his health, and he dies below 1.{springs}{}",
        cap.unwrap_or_default()
    )
}
