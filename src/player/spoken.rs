//! The board in words, for a screen reader. It reads the same [`Board`] that the canvas draws.

use std::ops::Range;

use serde::Serialize;

use super::Player;
use super::plain_data::views;
use crate::grid::{Direction, Pos, Size};
use crate::scene::{Board, Changes, Viewport};
use crate::trace::{Blank, BoardState, Ending, Floor, Fork, Icon, Journey, Labels, Mark, Value};
use crate::words::num;

/// The most rows, and the most columns, of one grid.
const MOST_LINES: usize = 20;
/// The same when more than `MOST_LINES` squared rooms are in view; a heat map has millions. A seek
/// then changes every cell, and a browser takes longer than a frame to lay out 400 texts.
const CROWDED_LINES: usize = 8;

views! {
    /// The rooms in view of one grid.
    pub(crate) struct SpokenGrid {
        pub label: String,
        /// The size of the whole grid.
        pub row_count: usize,
        pub col_count: usize,
        /// The room that `rows` begins with.
        pub first: Pos,
        pub rows: Vec<Vec<String>>,
        /// Whether its rooms are those of the input, which the cursor moves over.
        pub is_input: bool,
    }
}

/// The rows and the columns that are put in words.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    /// What is in view. Where that is too much, it is the part that has the room `focus`.
    fn new(viewport: &Viewport, size: Size, focus: Pos) -> Self {
        let (rows, cols) = viewport.layout(size).visible();
        let is_crowded = rows.len() * cols.len() > MOST_LINES * MOST_LINES;
        let length = if is_crowded { CROWDED_LINES } else { MOST_LINES };
        Self { rows: page(rows, focus.row, length), cols: page(cols, focus.col, length) }
    }

    fn contains(&self, at: Pos) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }
}

/// Lines come in whole pages, so that they do not shift under the reader at each step.
fn page(lines: Range<usize>, focus: usize, length: usize) -> Range<usize> {
    let offset = focus.min(lines.end.saturating_sub(1)).saturating_sub(lines.start);
    let start = lines.start + offset / length * length;
    start..lines.end.min(start + length)
}

/// Puts the rooms of one grid in words.
struct Speaker<'a> {
    floor: &'a Floor,
    state: &'a BoardState<'a>,
    changes: Option<&'a Changes>,
    /// Whether a table is written on this grid.
    has_table: bool,
    window: Window,
    /// The stops that are made in the window, by their places in the journey.
    stops: Vec<usize>,
}

impl<'a> Speaker<'a> {
    fn new(floor: &'a Floor, state: &'a BoardState<'a>, window: Window) -> Self {
        let mut stops = Vec::new();
        if let Some((journey, done)) = state.journey {
            stops.extend((0..done).filter(|&index| window.contains(journey.stops[index].at)));
        }
        let has_table = !state.table.meaning().is_empty();
        Self { floor, state, changes: None, has_table, window, stops }
    }

    /// The input of a board, with the table if that is written on it.
    fn of_input(board: &Board<'a>, window: Window) -> Self {
        let speaker = Self::new(board.floor, board.state, window);
        let has_table = speaker.has_table && board.table_floor.is_none();
        Self { changes: board.changes, has_table, ..speaker }
    }

    fn grid(&self, name: &str, is_input: bool) -> SpokenGrid {
        let size = self.floor.rooms.size();
        let Window { rows, cols } = &self.window;
        let mut label = format!("{name}, {} by {}", size.rows, size.cols);
        if rows.len() * cols.len() < size.count() {
            let last = Pos::new(rows.end.saturating_sub(1), cols.end.saturating_sub(1));
            let first = self.name(Pos::new(rows.start, cols.start));
            label = format!("{label}, from {first} to {}", self.name(last));
        }
        let mut lines = Vec::new();
        for row in rows.clone() {
            lines.push(cols.clone().map(|col| self.cell(Pos::new(row, col))).collect());
        }
        SpokenGrid {
            label,
            row_count: size.rows,
            col_count: size.cols,
            first: Pos::new(rows.start, cols.start),
            rows: lines,
            is_input,
        }
    }

    /// A row or a column, as the rulers number it.
    fn line(&self, axis: usize, index: usize) -> String {
        let own = self.floor.line_name(axis, index).filter(|name| !name.is_empty());
        own.map_or_else(|| num(index as i64 - self.floor.margin as i64), str::to_owned)
    }

    fn name(&self, at: Pos) -> String {
        format!("({}, {})", self.line(0, at.row), self.line(1, at.col))
    }

    fn cell(&self, at: Pos) -> String {
        let mut sentences = self.contents(at);
        sentences.extend(self.door(at));
        sentences.extend(self.part_in_step(at));
        format!("{}: {}.", self.name(at), sentences.join(". "))
    }

    /// The room's own number, its table value, and what a walk has left there.
    fn contents(&self, at: Pos) -> Vec<String> {
        let mut sentences = vec![self.own_value(at)];
        sentences.extend(self.badge(at).map(str::to_owned));
        if self.has_table && !self.floor.rooms.room(at).is_wall() {
            sentences.push(self.table_value(at));
        }
        if let Some((journey, _)) = self.state.journey
            && let Some(&index) = self.stops.iter().rfind(|&&index| journey.stops[index].at == at)
        {
            sentences.push(if self.floor.look.has_totals {
                visit(journey, index)
            } else {
                "The walk passes here".to_owned()
            });
        }
        sentences
    }

    fn own_value(&self, at: Pos) -> String {
        let look = &self.floor.look;
        if let Some(legend) = self.floor.legend().filter(|_| self.floor.input_room(at).is_none()) {
            let kind = if self.floor.is_border(at) {
                "the border"
            } else if self.floor.rooms.room(at).is_wall() {
                "no cell"
            } else {
                "a cell"
            };
            return legend.text_at(at).unwrap_or(kind).to_owned();
        }
        let Some(value) = self.floor.rooms.room(at).gain() else {
            return look.wall.map_or_else(|| format!("no {}", look.noun), |_| "a wall".to_owned());
        };
        let thing = match (look.room)(value).1 {
            Some(Icon::Demon) => Some("a demon"),
            Some(Icon::Orb) => Some("an orb"),
            Some(Icon::Potion) => Some("a potion"),
            Some(Icon::Cherry) => Some("cherries"),
            Some(Icon::Thorn) => Some("a thorn"),
            Some(Icon::Bricks) => Some("an obstacle"),
            Some(Icon::Coin) => Some("the value of a coin"),
            Some(Icon::Stone) => Some("a stone"),
            Some(Icon::Equal) => Some("the letters are equal"),
            _ => (value == 0 && look.labels == Labels::Signed).then_some("empty"),
        };
        match (thing, look.labels) {
            (_, Labels::None) => thing.map_or_else(|| format!("a {}", look.noun), str::to_owned),
            (Some(thing), _) => format!("{thing}, {}", num(value)),
            (None, _) => num(value),
        }
    }

    fn badge(&self, at: Pos) -> Option<&'static str> {
        Some(match self.floor.badge(at)? {
            Icon::Princess => "The princess is here",
            Icon::Spring => "Part of a spring",
            Icon::Flag => "The goal",
            _ => "The start",
        })
    }

    fn table_value(&self, at: Pos) -> String {
        let BoardState { table, done, step, .. } = self.state;
        if step.is_question && step.room() == Some(at) {
            return "This is the one to predict".to_owned();
        }
        let value = match table.value(at, *done) {
            None => return "Not filled yet".to_owned(),
            Some(Value::Unreached) => return "Not reached".to_owned(),
            Some(value) => value,
        };
        let mut parts = vec![format!("{} {}", value.text(), table.meaning())];
        let caption = table.caption(at, *done);
        if !caption.is_empty() && caption != table.meaning() {
            parts.push(caption);
        }
        match table.mark(at, *done) {
            Some(Mark::Right) => parts.push("correct".to_owned()),
            Some(Mark::Wrong) => parts.push("wrong".to_owned()),
            None => (),
        }
        if table.is_old(at, *done) {
            parts.push("an old value".to_owned());
        }
        if let Some((before, _)) = self.changes.and_then(|changes| changes.at(at, *done)) {
            parts.push(format!("was {}", before.text()));
        }
        parts.join(", ")
    }

    fn door(&self, at: Pos) -> Option<String> {
        let BoardState { table, done, step, .. } = self.state;
        if !self.has_table || (step.is_question && step.room() == Some(at)) {
            return None;
        }
        let way = match table.arrow(at, *done)? {
            Direction::Right => "right",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Up => "up",
        };
        Some(format!("It points {way}"))
    }

    fn part_in_step(&self, at: Pos) -> Option<String> {
        let BoardState { table, done, step, .. } = self.state;
        if !self.has_table {
            return step.walkers.contains(&at).then(|| "A walker is here".to_owned());
        }
        if step.room() == Some(at) {
            return Some("The step is here".to_owned());
        }
        let read = step.reads.iter().rfind(|read| read.room() == Some(at))?;
        let verb = if read.chosen { "uses" } else { "reads" };
        if table.value(at, *done) == Some(read.value) {
            return Some(format!("The step {verb} this value"));
        }
        let note = if read.note.is_empty() { String::new() } else { format!(" ({})", read.note) };
        Some(format!("The step {verb} {} from here{note}", read.value.text()))
    }
}

fn visit(journey: &Journey, index: usize) -> String {
    let after = num(journey.amount(index + 1));
    if journey.unit != Some(Icon::Heart) {
        return format!("The total here is {after}");
    }
    let is_last = index + 1 == journey.stops.len();
    let end = if is_last && journey.ending == Ending::Dies { ", and he dies" } else { "" };
    format!("His health goes from {} to {after}{end}", num(journey.amount(index)))
}

/// Each route has a grid of its own, with no table.
fn two_routes(board: &Board, fork: &Fork, viewport: &Viewport) -> Vec<SpokenGrid> {
    let mut grids = Vec::new();
    for (journey, _, label) in &fork.routes {
        let walked = Some((journey, journey.stops.len()));
        let state = BoardState { journey: walked, ..BoardState::still(&Blank, 0) };
        let meeting = journey.route.last().copied().unwrap_or(Pos::START);
        let window = Window::new(viewport, board.floor.rooms.size(), meeting);
        grids.push(Speaker::new(board.floor, &state, window).grid(label, true));
    }
    grids
}

impl Player {
    /// The grids of a board: one, or more where the canvas is split.
    pub fn spoken_grids(&self, pane: usize) -> Vec<SpokenGrid> {
        self.with_board(pane, |board| self.speak(&board, pane))
    }

    fn speak(&self, board: &Board, pane: usize) -> Vec<SpokenGrid> {
        let viewport = &self.camera.viewport;
        let step = &board.state.step;
        if let Some(fork) = &step.fork {
            return two_routes(board, fork, viewport);
        }
        let action = step.walkers.first().copied().or(step.room());
        let focus = action.filter(|_| !self.editor.focused).unwrap_or(self.editor.cursor);
        let input_window = || Window::new(viewport, board.floor.rooms.size(), focus);
        let name = self.board_name(pane);
        let mut grids = Vec::new();
        if board.table_floor.is_some() {
            grids.push(Speaker::of_input(board, input_window()).grid(&name, true));
        }
        for layer in board.layers_in_view(viewport.split) {
            let (floor, window, name) = match board.table_floor {
                Some(floor) => {
                    // Such a table is never zoomed.
                    let whole = Viewport::new(viewport.width, viewport.height);
                    let focus = step.room().unwrap_or(Pos::START);
                    (floor, Window::new(&whole, floor.rooms.size(), focus), "The table")
                }
                None => (board.floor, input_window(), &*name),
            };
            let comma = if layer.name.is_empty() { "" } else { ", " };
            let name = format!("{name}{comma}{}", layer.name);
            let speaker = Speaker::new(floor, &layer.state, window);
            let speaker = Speaker { changes: layer.changes, ..speaker };
            grids.push(speaker.grid(&name, board.table_floor.is_none()));
        }
        grids
    }

    fn board_name(&self, pane: usize) -> String {
        let name = self.problem().extras.board_name.unwrap_or(self.problem().title);
        let subject = if self.own_floor().is_some() { "Your table" } else { name };
        match self.solver.playback().map(|playback| &playback.stories[..]) {
            Some(stories @ [_, _]) => format!("{subject}: {}", stories[pane.min(1)].title),
            _ => subject.to_owned(),
        }
    }

    /// One room of the first board, for the field that the keyboard is in.
    pub(super) fn spoken_room(&self, at: Pos) -> String {
        self.with_board(0, |board| {
            let window = Window { rows: at.row..at.row + 1, cols: at.col..at.col + 1 };
            let speaker = Speaker::of_input(&board, window);
            let contents = speaker.contents(at).join(". ");
            format!(
                "Row {}, column {}: {contents}.",
                speaker.line(0, at.row),
                speaker.line(1, at.col)
            )
        })
    }
}
