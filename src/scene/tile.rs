//! Rooms as tiles. The large number is always the table's value. As rooms shrink they drop the
//! caption, then the icon, then their own value.

use super::fill::{Fill, Landing};
use super::measures::{WITH_CAPTION, WITH_FIGURES, WITH_VALUE, body_place, fitted, radius};
use super::shape::{chip_width, text_width};
use super::walker::Walker;
use super::{Align, Board, Color, Layout, Point, Rect, Scene, Stroke, figures, icons};
use crate::grid::Pos;
use crate::trace::{Hue, Icon, Labels, Mark, Read, Value};
use crate::words::{num, signed};

/// The opacity of a room that is not on the route.
const OFF_ROUTE: f64 = 0.5;

pub(super) fn draw(
    board: &Board,
    layout: &Layout,
    fill: Option<&Fill>,
    walker: Option<&Walker>,
    scene: &mut Scene,
) {
    let state = board.state;
    let on_route = rooms_on_route(board, layout);
    for (at, is_on_route) in layout.rooms().zip(on_route) {
        let is_written_now = state.step.room() == Some(at) && state.step.written.is_some();
        let landing = fill.filter(|_| is_written_now).map_or(Some(Landing::DONE), Fill::landing);
        let held = state.table.value(at, state.done);
        let rect = layout.tile(at);
        let mut tile = Tile { board, fill, walker, scene, at, rect, held, landing, is_on_route };
        match board.floor.rooms.room(at).gain() {
            Some(_) if board.floor.is_border(at) => tile.border(),
            Some(value) => tile.room(value, layout.gap()),
            None => tile.wall(),
        }
        tile.key();
    }
}

/// For each room on screen, whether it is on the route that is walked. `None` if there is no walk.
fn rooms_on_route(board: &Board, layout: &Layout) -> Vec<Option<bool>> {
    let (rows, cols) = layout.visible();
    let journey = board.state.journey.map(|(journey, _)| journey);
    let mut marks = vec![journey.map(|_| false); rows.len() * cols.len()];
    let trails = board.state.step.trails.iter().flat_map(|trail| &trail.rooms);
    let ahead = board.branch.iter().flat_map(|(_, ahead)| *ahead);
    if let Some(journey) = journey {
        for at in journey.route.iter().chain(trails).chain(ahead) {
            if rows.contains(&at.row) && cols.contains(&at.col) {
                marks[(at.row - rows.start) * cols.len() + at.col - cols.start] = Some(true);
            }
        }
    }
    marks
}

struct Tile<'a> {
    board: &'a Board<'a>,
    fill: Option<&'a Fill>,
    walker: Option<&'a Walker<'a>>,
    scene: &'a mut Scene,
    at: Pos,
    rect: Rect,
    /// The table's value here.
    held: Option<Value>,
    /// `None` while that value is still being worked out.
    landing: Option<Landing>,
    is_on_route: Option<bool>,
}

fn is_goal(badge: Icon) -> bool {
    matches!(badge, Icon::Princess | Icon::Flag)
}

impl Tile<'_> {
    fn paint(&mut self, color: Color) {
        self.scene.fill(self.rect, radius(self.rect), color);
    }

    fn wall(&mut self) {
        let Board { theme, floor, .. } = self.board;
        if let Some(icon) = floor.look.wall {
            self.paint(theme.paper.mix(theme.muted, 0.55));
            let color = theme.paper.mix(theme.muted, 0.9);
            self.scene.icon(icons::path(icon), self.rect.centre(), self.rect.width * 0.62, color);
        }
        // A wall has no number of its own.
        if let Some(read) = self.read().cloned() {
            self.value_read(read);
        }
    }

    fn border(&mut self) {
        let stroke = Stroke::dashed(self.board.theme.muted.alpha(0.6), 1.5);
        self.scene.outline(self.rect, radius(self.rect), stroke);
        if self.held.is_some() || self.other_read().is_some() {
            self.body(0);
        }
    }

    /// The key of a cell, or in a gap the title of the layer below.
    fn key(&mut self) {
        let Board { theme, floor, .. } = self.board;
        let Some(text) = floor.legend().and_then(|legend| legend.text_at(self.at)) else { return };
        let side = self.rect.width;
        if floor.rooms.room(self.at).is_wall() {
            let size = (side * 0.42).min(15.0);
            self.scene.label(
                text.to_owned(),
                self.rect.at(0.0, 1.0).shifted(0.0, -size * 0.5),
                size,
                Align::Start,
                theme.muted,
            );
        } else if side >= WITH_VALUE {
            let (text, size) = fitted(text.to_owned(), None, side * 0.1 + 6.5, side * 0.9);
            self.scene.label(text, self.rect.at(0.5, 0.18), size, Align::Centre, theme.muted);
        }
    }

    fn room(&mut self, value: i64, gap: f64) {
        let Board { theme, floor, branch, .. } = self.board;
        if floor.look.is_chessboard {
            let is_dark = (self.at.row + self.at.col) % 2 == 1;
            self.scene.fill(self.rect.grown(gap / 2.0), 0.0, theme.square(is_dark));
        } else {
            self.paint(self.floor_color(value));
        }
        let waiting = self.waiting_figure();
        self.heading(value, waiting);
        if let Some(icon) = waiting {
            let at = self.rect.at(0.5, body_place(self.rect.width).0 + 0.06);
            figures::draw(self.scene, theme, icon, at, (self.rect.width * 0.48).max(16.0));
        } else if !self.walker.is_some_and(|walker| walker.covers(self.at)) {
            self.body(value);
        }
        if branch.is_some_and(|(_, ahead)| ahead.contains(&self.at)) {
            self.caption("still ahead".into(), theme.ink, WITH_FIGURES);
        }
        // A reader who picks the route must still see all the rooms well.
        let is_settled = self.held.is_some() || branch.is_some();
        if self.is_on_route == Some(false) && is_settled {
            self.paint(theme.paper.alpha(1.0 - OFF_ROUTE));
        }
    }

    fn floor_color(&self, value: i64) -> Color {
        let Board { theme, floor, scale, .. } = self.board;
        match self.held.filter(|_| self.landing.is_some()) {
            // Rooms that need infinity lose their colour, so that it is seen to spread.
            Some(Value::Infinite) => theme.paper.mix(theme.muted, 0.26),
            Some(Value::Bool(true)) => theme.tint(Hue::Help, 0.7),
            _ => theme.tint((floor.look.room)(value).0, scale.depth(value)),
        }
    }

    /// What the step reads here, unless this is also where it writes.
    fn read(&self) -> Option<&Read> {
        let step = &self.board.state.step;
        let read = step.reads.iter().rfind(|read| read.room() == Some(self.at));
        read.filter(|_| step.room() != Some(self.at))
    }

    /// A read of this room that found another value than the room shows.
    fn other_read(&self) -> Option<&Read> {
        self.read().filter(|read| self.held != Some(read.value))
    }

    /// The walker or the goal. Each stands in the middle of a room until something else does.
    fn waiting_figure(&self) -> Option<Icon> {
        let Board { floor, state, branch, .. } = self.board;
        let is_walker_here = self.walker.is_some_and(|walker| walker.room() == self.at);
        if self.held.is_some()
            || self.board.asks_about(self.at)
            || self.other_read().is_some()
            || is_walker_here
            || branch.is_some()
        {
            return None;
        }
        let is_first = floor.input_room(self.at).is_some_and(|(_, room)| room == Pos::START);
        if is_first && state.journey.is_none() && floor.look.walker.is_some() {
            return floor.look.walker;
        }
        let badge = floor.badge(self.at);
        badge.filter(|&icon| is_goal(icon) && self.rect.width >= WITH_VALUE)
    }

    /// The room's own value, and its colour.
    fn label(&self, value: i64) -> (String, Color) {
        let Board { theme, floor, .. } = self.board;
        let text = match floor.look.labels {
            Labels::Signed => signed(value),
            Labels::Plain => num(value),
            Labels::None => String::new(),
        };
        (text, theme.strong(theme.hue((floor.look.room)(value).0)))
    }

    /// The top line: what is in the room, and its badge, unless that stands elsewhere in the room.
    fn heading(&mut self, value: i64, waiting: Option<Icon>) {
        let (Board { floor, theme, .. }, side) = (self.board, self.rect.width);
        let is_met = self.walker.is_some_and(|walker| walker.meets_in(self.at));
        let badge = floor.badge(self.at);
        let badge = badge.filter(|_| badge != waiting && !is_met);
        if side < WITH_VALUE {
            if badge.is_some_and(is_goal) {
                self.scene.outline(self.rect, radius(self.rect), Stroke::solid(theme.gold, 2.0));
            }
            return;
        }
        let (size, pad) = (side * 0.1 + 6.5, side * 0.08);
        let (mut left, mut right) = (self.rect.x + pad, self.rect.x + side - pad);
        let (y, icon_size) = (self.rect.y + pad + size * 0.55, size * 1.15);
        if let Some(badge) = badge {
            let at = Point::new(right - icon_size * 0.5, y);
            figures::draw(self.scene, theme, badge, at, icon_size * 1.15);
            right -= icon_size * 1.15;
        }
        let (text, color) = self.label(value);
        let fits = text_width(&text, size * 0.85) <= right - left - icon_size * 1.2;
        if let Some(icon) = (floor.look.room)(value).1.filter(|_| fits) {
            let at = Point::new(left + icon_size / 2.0, y);
            self.scene.icon(icons::path(icon), at, icon_size, color);
            left += icon_size * 1.2;
        }
        if !text.is_empty() {
            let (text, size) = fitted(text, Some(Value::Number(value)), size, right - left);
            self.scene.number(text, Point::new(left, y), size, Align::Start, color);
        }
    }

    fn body(&mut self, value: i64) {
        let Board { state, theme, changes, branch, .. } = self.board;
        let side = self.rect.width;
        let change = changes.and_then(|changes| changes.at(self.at, state.done));
        if self.board.asks_about(self.at) {
            let (down, size) = body_place(side);
            let (at, size) = (self.rect.at(0.5, down), side * size * 1.15);
            self.scene.number("?".to_owned(), at, size, Align::Centre, theme.accent);
        } else if let Some(read) = self.other_read().cloned() {
            self.value_read(read);
        } else if let Some((before, after)) = change {
            let stroke = Stroke::solid(theme.gold, (side * 0.025).max(2.0));
            self.scene.outline(self.rect.grown(-stroke.width / 2.0), radius(self.rect), stroke);
            self.large(after, theme.ink);
            if self.is_on_route != Some(true) {
                self.caption(format!("was {}", before.text()), theme.ink, WITH_FIGURES);
            }
        } else if let Some(held) = self.held {
            self.table_value(held);
        } else if side < WITH_VALUE && !(branch.is_some() && self.is_on_route == Some(true)) {
            let (text, color) = self.label(value);
            let (text, size) = fitted(text, Some(Value::Number(value)), side * 0.42, side * 0.92);
            self.scene.label(text, self.rect.centre(), size, Align::Centre, color);
        }
    }

    /// The value that the step read here, on a plate so that it is not taken for the table's own.
    fn value_read(&mut self, Read { value, chosen, note, .. }: Read) {
        let (theme, side) = (self.board.theme, self.rect.width);
        let (down, size) = body_place(side);
        let (text, size) = fitted(value.text(), Some(value), side * size * 0.7, side * 0.9);
        let size = size.min(side * 1.05 / chip_width(&text, 1.0));
        let is_chosen = chosen && self.fill.is_none_or(Fill::has_chosen);
        let plate = if is_chosen { theme.chosen } else { theme.muted };
        self.scene.chip(text, self.rect.at(0.5, down), size, plate, theme.card);
        self.caption(note, theme.ink, WITH_FIGURES);
    }

    fn table_value(&mut self, held: Value) {
        let Board { state, theme, .. } = self.board;
        let mark = state.table.mark(self.at, state.done);
        let (color, caption_color) = match mark {
            Some(Mark::Wrong) => (theme.danger, theme.danger.mix(theme.ink, 0.15)),
            _ if state.table.is_old(self.at, state.done) => {
                (theme.ink.alpha(0.5), theme.ink.alpha(0.5))
            }
            _ if held == Value::Bool(false) && state.step.room() != Some(self.at) => {
                (theme.muted, theme.muted)
            }
            _ => (self.emphasis(), theme.strong(theme.muted)),
        };
        self.large(held, color);
        let is_step_room = state.step.room() == Some(self.at);
        let is_moving = is_step_room && self.fill.is_some_and(|fill| !fill.is_over());
        let is_walked = self.is_on_route.is_some();
        if self.rect.width < WITH_FIGURES || is_walked || is_moving {
            return;
        }
        let caption = state.table.caption(self.at, state.done);
        let limit = self.fill.and_then(|fill| fill.working.limit).filter(|_| is_step_room);
        match (mark, limit) {
            (Some(Mark::Right), _) if caption.is_empty() => {
                let at = self.rect.at(0.5, 0.82);
                self.scene.icon(icons::TICK, at, self.rect.width * 0.12, caption_color);
            }
            (Some(_), _) => self.caption(caption, caption_color, WITH_FIGURES),
            (_, Some(limit)) if caption.is_empty() => {
                self.caption(limit.in_words(), caption_color, WITH_FIGURES);
            }
            _ if held == Value::Unreached => (),
            _ if self.board.floor.is_border(self.at) => {
                self.caption(caption, caption_color, WITH_FIGURES);
            }
            // The meaning is the same in every room, so only the room of the step tells it.
            _ if caption.is_empty() && is_step_room => {
                self.caption(state.table.meaning().to_owned(), caption_color, WITH_CAPTION);
            }
            _ => self.caption(caption, caption_color, WITH_CAPTION),
        }
    }

    /// A value has the colour that it has in the equation.
    fn emphasis(&self) -> Color {
        let Board { state, theme, .. } = self.board;
        let is_used = |read: &Read| read.chosen && read.room() == Some(self.at);
        if state.step.room() == Some(self.at) && state.journey.is_none() {
            theme.accent.mix(theme.ink, 0.1)
        } else if state.step.reads.iter().any(is_used) && self.fill.is_none_or(Fill::has_chosen) {
            theme.chosen.mix(theme.ink, 0.2)
        } else {
            theme.ink
        }
    }

    fn large(&mut self, value: Value, color: Color) {
        let Some(Landing { scale, drop, opacity }) = self.landing else { return };
        let side = self.rect.width;
        let (down, size) = body_place(side);
        // On a route, the hearts in the doors take some of the width.
        let has_hearts = self.is_on_route == Some(true) && side >= WITH_FIGURES;
        let width = side * if has_hearts { 0.6 } else { 0.86 };
        let (text, size) = fitted(value.text(), Some(value), side * size, width);
        let at = self.rect.at(0.5, down + drop);
        self.scene.number(text, at, size * scale, Align::Centre, color.faded(opacity));
    }

    /// `least_side` is the smallest room that has this caption.
    fn caption(&mut self, text: String, color: Color, least_side: f64) {
        let side = self.rect.width;
        let (text, size) = fitted(text, None, (side * 0.08).max(11.0), side * 0.92);
        if side >= least_side && size >= 8.0 && !text.is_empty() {
            self.scene.label(text, self.rect.at(0.5, 0.81), size, Align::Centre, color);
        }
    }
}
