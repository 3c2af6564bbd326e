//! The boards and the facts of one sheet and its key. `www/share/handout.html` lays them out.

use std::fmt::Write;

use serde::Serialize;

use super::forward::{Failure, total};
use super::{Solved, refusal};
use crate::error::Result;
use crate::grid::{Direction, Grid, Pos, Room};
use crate::problems::dungeon::solve::table::best_door;
use crate::problems::dungeon::solve::{Route, Truth};
use crate::problems::dungeon::{Moves, NEEDS, Need, Rules, Setup};
use crate::scene::{Board, Scale, Shape, Theme, Viewport, to_svg};
use crate::trace::{BoardState, Mark, Table, TrailKind, Value};
use crate::words::{num, num_or_infinity, signed};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sheet {
    pub rules: String,
    pub walls: bool,
    /// Whether some room that is not a wall needs infinity.
    pub infinity: bool,
    /// SVG.
    pub blank: String,
    /// SVG.
    pub key: String,
    pub answer: String,
    pub forward: Option<ForwardPart>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ForwardPart {
    /// The forward table, as SVG.
    pub table: String,
    /// The same with the room marked.
    pub marked: String,
    /// The forward table's answer.
    pub claim: String,
    pub room: String,
    pub reason: String,
}

impl Sheet {
    pub(super) fn draw(Solved { setup, truth, failure }: &Solved) -> Result<Self> {
        let (dungeon, is_pair) = (&setup.dungeon, failure.is_some());
        let paper = Paper::new(setup, is_pair);
        let need = |at| {
            let has_door =
                setup.rules.moves == Moves::RightDown && truth.needs[at] < Need::INFINITE;
            let door = best_door(&truth.needs, at).filter(|_| has_door);
            Entry { value: truth.needs[at].into(), caption: NEEDS.into(), mark: None, door }
        };
        let is_infinite = |at| truth.needs[at] == Need::INFINITE && !dungeon.room(at).is_wall();
        Ok(Self {
            rules: in_words(setup.rules),
            walls: dungeon.rooms().cells().contains(&Room::WALL),
            infinity: dungeon.size().positions().any(is_infinite),
            blank: paper.board(&|_| Entry::EMPTY, None)?,
            key: paper.board(&need, Some((TrailKind::Current, &truth.route)))?,
            answer: answer(truth),
            forward: failure.as_ref().map(|it| ForwardPart::draw(&paper, it)).transpose()?,
        })
    }
}

impl ForwardPart {
    fn draw(paper: &Paper, Failure { kept, room, dropped }: &Failure) -> Result<Self> {
        let Setup { dungeon, rules } = paper.setup;
        let start = |route: &Route| route.need(dungeon, *rules);
        let route = &kept[dungeon.princess()];
        let board = |wrong: Option<Pos>| {
            let entry = |at| match &kept[at] {
                route if route.0.is_empty() => Entry::EMPTY,
                // A tile with a mark keeps its caption when it is small.
                route => Entry {
                    value: start(route).into(),
                    caption: format!("total {}", signed(total(dungeon, route))),
                    mark: Some(if wrong == Some(at) { Mark::Wrong } else { Mark::Right }),
                    door: None,
                },
            };
            paper.board(&entry, Some((TrailKind::Loser, route)))
        };
        let tell = |route: &Route| {
            let is_from_left = route.rooms().nth_back(1).is_some_and(|it| it.row == room.row);
            format!(
                "from {}, which needs {} so far and has a total of {}",
                if is_from_left { "the left" } else { "above" },
                num_or_infinity(start(route).health()),
                signed(total(dungeon, route)),
            )
        };
        Ok(Self {
            table: board(None)?,
            marked: board(Some(*room))?,
            claim: num_or_infinity(start(route).health()),
            room: room.to_string(),
            reason: format!(
                "The room keeps the route {}. It drops the route {}.",
                tell(&kept[*room]),
                tell(dropped)
            ),
        })
    }
}

/// What is printed in one room.
struct Entry {
    value: Value,
    caption: String,
    mark: Option<Mark>,
    door: Option<Direction>,
}

impl Entry {
    /// A dash, which makes the tile keep a place for its number.
    const EMPTY: Self =
        Self { value: Value::Unreached, caption: String::new(), mark: None, door: None };
}

impl Table for Grid<Entry> {
    fn value(&self, at: Pos, _: usize) -> Option<Value> {
        Some(self[at].value)
    }

    fn meaning(&self) -> &'static str {
        ""
    }

    fn caption(&self, at: Pos, _: usize) -> String {
        self[at].caption.clone()
    }

    fn mark(&self, at: Pos, _: usize) -> Option<Mark> {
        self[at].mark
    }

    fn arrow(&self, at: Pos, _: usize) -> Option<Direction> {
        self[at].door
    }
}

/// Draws the boards of one sheet, all at the same size.
struct Paper<'a> {
    setup: &'a Setup,
    viewport: Viewport,
}

impl<'a> Paper<'a> {
    fn new(setup: &'a Setup, is_pair: bool) -> Self {
        let (rows, cols) = (setup.dungeon.rows() as f64, setup.dungeon.cols() as f64);
        let (width, height) = if is_pair { (370.0, 300.0) } else { (630.0, 720.0) };
        let pitch = f64::min(width / cols, height / rows).min(150.0);
        Self { setup, viewport: Viewport::new(pitch * cols + 52.0, pitch * rows + 48.0) }
    }

    fn board(
        &self,
        entry: &dyn Fn(Pos) -> Entry,
        route: Option<(TrailKind, &Route)>,
    ) -> Result<String> {
        let (dungeon, mut theme) = (&self.setup.dungeon, Theme::new(Theme::LIGHT));
        // White, so that the background takes no ink.
        theme.paper = theme.card;
        let table = Grid::new(dungeon.size(), dungeon.size().positions().map(entry).collect());
        let mut state = BoardState::still(&table, 0);
        if let Some((kind, route)) = route {
            state.step = state.step.with_trail(kind, route.rooms());
        }
        let (floor, scale) = (self.setup.floor(false), Scale::measure(dungeon, &table, 0));
        let mut scene = Board::new(&floor, &state, &theme, scale).scene(&self.viewport);
        // On paper a dash would look like a minus sign.
        let dash = Value::Unreached.text();
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(text) if text.words == dash));
        // A tile shortens a number that does not fit, and nobody can calculate with that.
        let is_suffix = |it: char| it.is_ascii_uppercase() || it == 'k';
        let is_rounded =
            |it: &Shape| matches!(it, Shape::Text(it) if it.words.ends_with(is_suffix));
        if scene.shapes.iter().any(is_rounded) {
            return Err(refusal("these numbers are too long to print in full"));
        }
        Ok(to_svg(&scene))
    }
}

/// The minimum starting health, and the laps without which its route is deadly.
fn answer(truth: &Truth) -> String {
    let mut answer = truth.answer().map_or("∞ (no route)".to_owned(), num);
    for pair in truth.route.0.windows(2).filter(|pair| pair[1].laps > 0) {
        let (from, to, laps) = (pair[0].at, pair[1].at, num(pair[1].laps));
        _ = write!(answer, "; from {to} he steps back to {from} and returns, × {laps}");
    }
    answer
}

fn in_words(rules: Rules) -> String {
    let (moves, springs) = match rules.moves {
        Moves::RightDown => ("right or down", ""),
        Moves::FourWay => (
            "in any of four directions",
            " A room acts each time he enters it. Two arrows mark neighbours with a positive sum.",
        ),
    };
    let limit =
        rules.cap.map(|it| format!(" His health limit is {}: healing above it is lost.", num(it)));
    format!(
        "A knight enters at the top left and moves {moves} to the princess at the bottom right. \
         Each room adds its value to his health, and he dies if it falls below 1.{springs}{}",
        limit.unwrap_or_default()
    )
}
