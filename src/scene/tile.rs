//! Rooms as tiles. As they shrink they drop the caption, then the icon, then the room's value.

use super::shape::text_width;
use super::{Align, Board, Color, Layout, Point, Rect, Scene, Stroke, figures, icons, walker};
use crate::grid::Pos;
use crate::trace::{Icon, Labels, Mark, Read, Stop, Value};
use crate::words::{compact, num, signed};

/// The least side of a tile that shows each detail.
pub(super) const WITH_CAPTION: f64 = 88.0;
pub(super) const WITH_ICON: f64 = 60.0;
pub(super) const WITH_VALUE: f64 = 34.0;

pub(super) fn radius(tile: Rect) -> f64 {
    tile.width * 0.1
}

/// The middle of a room's large number, where the walker stands.
pub(super) fn spot(layout: &Layout, at: Pos) -> Point {
    let tile = layout.tile(at);
    tile.at(0.5, body_place(tile.width).0)
}

/// How far down a tile its large number is, and its size, as shares of the side.
fn body_place(side: f64) -> (f64, f64) {
    match side {
        WITH_CAPTION.. => (0.54, 0.33),
        WITH_VALUE.. => (0.64, 0.38),
        _ => (0.5, 0.52),
    }
}

pub(super) fn draw(board: &Board, layout: &Layout, scene: &mut Scene) {
    let (rows, cols) = layout.visible();
    let slot = |at: Pos| (at.row - rows.start) * cols.len() + at.col - cols.start;
    let mut visits = vec![None; rows.len() * cols.len()];
    for stop in walker::stops_made(board) {
        if rows.contains(&stop.at.row) && cols.contains(&stop.at.col) {
            visits[slot(stop.at)] = Some(stop);
        }
    }
    let occupied = walker::room(board);
    for at in layout.rooms() {
        let written = board.state.table.value(at, board.state.done);
        let rect = layout.tile(at);
        let has_caption =
            rect.width >= WITH_CAPTION || (rect.width >= WITH_ICON && needs_caption(board, at));
        let mut tile = Tile { board, scene, at, rect, written, has_caption };
        let (Some(value), visit) = (board.floor.rooms.room(at).gain(), visits[slot(at)]) else {
            tile.wall();
            continue;
        };
        tile.floor(value);
        tile.heading(value, !figures::stands_in(board, layout, at));
        if figures::waits_in(board, layout, at) {
            tile.figure();
        } else if occupied != Some(at) {
            tile.body(value, visit);
        }
        match board.branch {
            Some((_, ahead)) if ahead.contains(&at) => {
                tile.caption("still ahead".into(), board.theme.ink);
            }
            Some(_) if visit.is_none() => tile.fill(board.theme.paper.alpha(0.55)),
            _ => (),
        }
    }
}

/// Whether a room's caption says something that only its colour would say otherwise.
fn needs_caption(Board { state, changes, branch, .. }: &Board, at: Pos) -> bool {
    state.table.mark(at, state.done).is_some()
        || changes.is_some_and(|it| it.at(at, state.done).is_some())
        || branch.is_some_and(|(_, ahead)| ahead.contains(&at))
}

struct Tile<'a> {
    board: &'a Board<'a>,
    scene: &'a mut Scene,
    at: Pos,
    rect: Rect,
    written: Option<Value>,
    has_caption: bool,
}

/// A number at up to `size`, shrunk or abbreviated to fit `width`.
fn fitted(text: String, number: Option<i64>, size: f64, width: f64) -> (String, f64) {
    if text.is_empty() {
        return (text, size);
    }
    let fit = |text: &str| size.min(width / text_width(text, 1.0));
    let text = number.filter(|_| fit(&text) < size.min(10.0)).map_or(text, compact);
    let size = fit(&text);
    (text, size)
}

impl Tile<'_> {
    fn fill(&mut self, color: Color) {
        self.scene.fill(self.rect, radius(self.rect), color);
    }

    fn wall(&mut self) {
        let Board { theme, floor, .. } = self.board;
        if let Some(icon) = floor.look.wall {
            self.fill(theme.paper.mix(theme.muted, 0.62));
            let color = theme.paper.mix(theme.muted, 0.95);
            self.scene.icon(icons::path(icon), self.rect.centre(), self.rect.width * 0.62, color);
        }
    }

    fn floor(&mut self, value: i64) {
        let Board { theme, floor, scale, .. } = self.board;
        // Rooms that need infinity lose their colour, so that it is seen to spread.
        self.fill(match self.written {
            _ if walker::has_died_in(self.board, self.at) => theme.paper.mix(theme.danger, 0.22),
            Some(Value::Infinite) => theme.paper.mix(theme.muted, 0.26),
            _ => theme.paper.mix(theme.hue((floor.look.room)(value).0), scale.depth(value)),
        });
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

    /// The top line: what is in the room, and its badge.
    fn heading(&mut self, value: i64, with_badge: bool) {
        let (Board { floor, theme, .. }, side) = (self.board, self.rect.width);
        let badge = (floor.look.badge)(&floor.rooms, self.at).filter(|_| with_badge);
        if side < WITH_VALUE {
            if badge == Some(Icon::Princess) {
                self.scene.outline(self.rect, radius(self.rect), Stroke::solid(theme.gold, 2.0));
            }
            return;
        }
        let (size, pad) = (side * 0.1 + 6.5, side * 0.08);
        let (mut left, mut right) = (self.rect.x + pad, self.rect.x + side - pad);
        let (y, icon_size) = (self.rect.y + pad + size * 0.55, size * 1.1);
        if let Some(badge) = badge {
            let at = Point::new(right - icon_size * 0.55, y);
            figures::badge(self.scene, theme, badge, at, icon_size * 1.1);
            right -= icon_size * 1.15;
        }
        let (text, color) = self.label(value);
        let fits =
            side >= WITH_ICON && text_width(&text, size * 0.8) <= right - left - icon_size * 1.25;
        if let Some(icon) = (floor.look.room)(value).1.filter(|_| fits) {
            self.scene.icon(
                icons::path(icon),
                Point::new(left + icon_size / 2.0, y),
                icon_size,
                color,
            );
            left += icon_size * 1.25;
        }
        let (text, size) = fitted(text, Some(value), size, right - left);
        self.scene.number(text, Point::new(left, y), size, Align::Start, color);
    }

    fn figure(&mut self) {
        let side = self.rect.width;
        let at = self.rect.at(0.5, body_place(side).0 + 0.02);
        figures::princess(self.scene, self.board.theme, at, side * 0.5);
    }

    /// The large number: the walker's amount if he has been here, or else the table's value.
    fn body(&mut self, value: i64, visit: Option<&Stop>) {
        let Board { state, theme, changes, branch, .. } = self.board;
        let change = changes.and_then(|changes| changes.at(self.at, state.done));
        if self.board.asks_about(self.at) {
            let (down, size) = body_place(self.rect.width);
            let (at, size) = (self.rect.at(0.5, down), self.rect.width * size * 1.15);
            self.scene.number("?".to_owned(), at, size, Align::Centre, theme.accent);
        } else if let Some((stop, (journey, _))) = visit.zip(state.journey) {
            let color = branch.map_or(theme.accent, |(kind, _)| theme.trail(kind));
            self.large(Value::Number(stop.amount), color.mix(theme.ink, 0.15), journey.unit);
            if let Some((word, written)) = journey.recalls.zip(self.written) {
                self.caption(format!("{word} {}", written.text()), theme.strong(theme.muted));
            }
        } else if let Some((before, after)) = change {
            let stroke = Stroke::solid(theme.gold, (self.rect.width * 0.025).max(2.0));
            self.scene.outline(self.rect.grown(-stroke.width / 2.0), radius(self.rect), stroke);
            self.large(after, theme.ink, None);
            self.caption(format!("was {}", before.text()), theme.ink);
        } else if let Some(written) = self.written {
            self.table_value(written);
        } else if self.rect.width < WITH_VALUE {
            let ((text, color), side) = (self.label(value), self.rect.width);
            let (text, size) = fitted(text, Some(value), side * 0.42, side * 0.92);
            self.scene.label(text, self.rect.centre(), size, Align::Centre, color);
        }
    }

    fn table_value(&mut self, written: Value) {
        let Board { state, theme, .. } = self.board;
        let mark = state.table.mark(self.at, state.done);
        let (color, caption_color) = match mark {
            Some(Mark::Wrong) => (theme.danger, theme.danger.mix(theme.ink, 0.15)),
            _ if state.journey.is_some() || state.table.is_old(self.at, state.done) => {
                (theme.ink.alpha(0.5), theme.ink.alpha(0.5))
            }
            _ => (self.emphasis(), theme.strong(theme.muted)),
        };
        self.large(written, color, None);
        if !self.has_caption || written == Value::Unreached {
            return;
        }
        match state.table.caption(self.at, state.done) {
            text if text.is_empty() && mark == Some(Mark::Right) => {
                self.scene.icon(
                    icons::TICK,
                    self.rect.at(0.5, 0.82),
                    self.rect.width * 0.12,
                    caption_color,
                );
            }
            text => self.caption(text, caption_color),
        }
    }

    /// A value has the colour that it has in the equation.
    fn emphasis(&self) -> Color {
        let Board { state, theme, .. } = self.board;
        let is_used = |read: &Read| {
            read.chosen && read.note.is_empty() && read.cell().is_some_and(|it| it.at == self.at)
        };
        if state.step.room() == Some(self.at) {
            theme.accent.mix(theme.ink, 0.1)
        } else if state.step.reads.iter().any(is_used) {
            theme.chosen.mix(theme.ink, 0.2)
        } else {
            theme.ink
        }
    }

    fn large(&mut self, value: Value, color: Color, icon: Option<Icon>) {
        let side = self.rect.width;
        let (down, size) = body_place(if self.has_caption { WITH_CAPTION } else { side });
        let icon = icon.filter(|_| side >= WITH_ICON).map(|icon| (icons::path(icon), side * 0.17));
        let indent = icon.map_or(0.0, |(_, size)| size * 1.3);
        let (text, size) = fitted(value.text(), value.number(), side * size, side * 0.86 - indent);
        let at = self.rect.at(0.5, down).shifted(indent / 2.0, 0.0);
        if let Some((path, icon_size)) = icon {
            let left = -(text_width(&text, size) + indent) / 2.0;
            self.scene.icon(path, at.shifted(left, 0.0), icon_size, color);
        }
        self.scene.number(text, at, size, Align::Centre, color);
    }

    fn caption(&mut self, text: String, color: Color) {
        let side = self.rect.width;
        let (text, size) = fitted(text, None, (side * 0.08).max(11.0), side * 0.9);
        if self.has_caption && size >= 8.5 {
            self.scene.label(text, self.rect.at(0.5, 0.81), size, Align::Centre, color);
        }
    }
}
