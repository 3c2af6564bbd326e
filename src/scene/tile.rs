//! Rooms as tiles. As they shrink they shed the caption, then the icon, then the room's value.

use super::shape::text_width;
use super::{Align, Board, Color, Layout, Point, Rect, Scene, Stroke, icons, knight};
use crate::grid::Pos;
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::solve::Stop;
use crate::problems::dungeon::solve::four_way::spring;
use crate::trace::Value;
use crate::words::{compact, num, signed};

/// The least side of a tile that shows each detail.
pub(super) const WITH_CAPTION: f64 = 88.0;
pub(super) const WITH_ICON: f64 = 60.0;
pub(super) const WITH_VALUE: f64 = 34.0;

pub(super) fn radius(tile: Rect) -> f64 {
    tile.width * 0.1
}

/// The middle of a room's large number, where routes run and the knight stands.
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

fn is_hopeless(board: &Board, at: Pos) -> bool {
    board.frame.sheet.value(at, board.frame.done) == Some(Value::Infinite)
}

pub(super) fn floors(board: &Board, layout: &Layout, scene: &mut Scene) {
    let theme = board.theme;
    for at in layout.rooms() {
        let color = match board.problem.dungeon.room(at).gain() {
            // Hopeless rooms lose their colour, so that infinity is seen to spread.
            Some(_) if is_hopeless(board, at) => theme.paper.mix(theme.muted, 0.26),
            Some(gain) => board.scale.tint(theme, gain),
            None => theme.paper.mix(theme.muted, 0.62),
        };
        scene.fill(layout.tile(at), radius(layout.tile(at)), color);
    }
}

pub(super) fn contents(board: &Board, layout: &Layout, scene: &mut Scene) {
    let (rows, cols) = layout.visible();
    let slot = |at: Pos| (at.row - rows.start) * cols.len() + at.col - cols.start;
    let mut visits = vec![None; rows.len() * cols.len()];
    for stop in knight::stops_made(board) {
        if rows.contains(&stop.leg.at.row) && cols.contains(&stop.leg.at.col) {
            visits[slot(stop.leg.at)] = Some(stop);
        }
    }
    let occupied = knight::room(board);
    for at in layout.rooms() {
        let mut tile = Tile { board, scene, at, rect: layout.tile(at) };
        let Some(gain) = board.problem.dungeon.room(at).gain() else {
            let bricks = board.theme.paper.mix(board.theme.muted, 0.95);
            tile.scene.icon(icons::BRICKS, tile.rect.centre(), tile.rect.width * 0.62, bricks);
            continue;
        };
        tile.heading(gain);
        if occupied != Some(at) {
            tile.body(gain, visits[slot(at)]);
        }
    }
}

struct Tile<'a> {
    board: &'a Board<'a>,
    scene: &'a mut Scene,
    at: Pos,
    rect: Rect,
}

/// A number at up to `size`, shrunk or abbreviated to fit `width`.
fn fitted(text: String, number: Option<i64>, size: f64, width: f64) -> (String, f64) {
    let fit = |text: &str| size.min(width / text_width(text, 1.0));
    let text = number.filter(|_| fit(&text) < size.min(10.0)).map_or(text, compact);
    let size = fit(&text);
    (text, size)
}

impl Tile<'_> {
    /// The top line: what is in the room, and whether it is the princess's or part of a spring.
    fn heading(&mut self, gain: i64) {
        let (Board { problem, theme, .. }, side) = (self.board, self.rect.width);
        let is_princess = self.at == problem.dungeon.princess();
        if side < WITH_VALUE {
            if is_princess {
                self.scene.outline(self.rect, radius(self.rect), Stroke::solid(theme.gold, 2.0));
            }
            return;
        }
        let (size, pad) = (side * 0.1 + 6.5, side * 0.08);
        let (mut left, mut right) = (self.rect.x + pad, self.rect.x + side - pad);
        let (y, icon) = (self.rect.y + pad + size * 0.55, size * 1.1);
        let color = theme.strong(theme.hue(gain));
        let in_spring = problem.rules.moves == Moves::FourWay
            && spring(&problem.dungeon, self.at).is_some()
            && !is_hopeless(self.board, self.at);
        if is_princess || in_spring {
            let (path, color) = if is_princess {
                (icons::CROWN, theme.gold)
            } else {
                (icons::SPRING, theme.chosen)
            };
            self.scene.icon(path, Point::new(right - icon * 0.55, y), icon * 1.1, color);
            right -= icon * 1.15;
        }
        let text = signed(gain);
        let crowded = text_width(&text, size * 0.8) > right - left - icon * 1.25;
        if side >= WITH_ICON && gain != 0 && !crowded {
            let orb = if self.board.potions { icons::POTION } else { icons::ORB };
            let path = if gain < 0 { icons::DEMON } else { orb };
            self.scene.icon(path, Point::new(left + icon / 2.0, y), icon, color);
            left += icon * 1.25;
        }
        let (text, size) = fitted(text, Some(gain), size, right - left);
        self.scene.number(text, Point::new(left, y), size, Align::Start, color);
    }

    /// The large number: his health if he has been here, or else what the algorithm wrote.
    fn body(&mut self, gain: i64, visit: Option<&Stop>) {
        let Board { frame, theme, changes, .. } = self.board;
        let written = frame.sheet.value(self.at, frame.done);
        let captioned = self.rect.width >= WITH_CAPTION;
        if let Some(stop) = visit {
            let color = theme.accent.mix(theme.ink, 0.15);
            self.large(num(stop.health), Some(stop.health), color, Some(icons::HEART));
            if let Some(need) = written.filter(|_| frame.sheet.meaning() == crate::trace::NEEDS) {
                self.caption(format!("needed {}", need.text()), theme.strong(theme.muted));
            }
        } else if let Some((before, after)) = changes.and_then(|changes| changes.at(self.at)) {
            let stroke = Stroke::solid(theme.gold, (self.rect.width * 0.025).max(2.0));
            self.scene.outline(self.rect.grown(-stroke.width / 2.0), radius(self.rect), stroke);
            self.large(after.text(), after.number(), theme.ink, None);
            self.caption(format!("needs this, was {}", before.text()), theme.ink);
        } else if let Some(figure) = written {
            let faded = frame.walk.is_some() || frame.sheet.is_forgotten(self.at, frame.done);
            let color = if faded { theme.ink.alpha(0.5) } else { self.emphasis() };
            self.large(figure.text(), figure.number(), color, None);
            if captioned && figure != Value::Unreached {
                let color = if faded { color } else { theme.strong(theme.muted) };
                self.caption(frame.sheet.caption(self.at, frame.done), color);
            }
        } else if self.rect.width < WITH_VALUE {
            let (text, size) =
                fitted(signed(gain), Some(gain), self.rect.width * 0.42, self.rect.width * 0.92);
            self.scene.label(
                text,
                self.rect.centre(),
                size,
                Align::Centre,
                theme.strong(theme.hue(gain)),
            );
        }
    }

    /// A figure has the colour that it has in the equation.
    fn emphasis(&self) -> Color {
        let Board { frame, theme, problem, .. } = self.board;
        let Some(room) = frame.moment.room else { return theme.ink };
        let mut chosen = frame.moment.reads.iter().filter(|read| read.chosen);
        if room == self.at {
            theme.accent.mix(theme.ink, 0.1)
        } else if chosen
            .any(|read| problem.dungeon.size().neighbour(room, read.door) == Some(self.at))
        {
            theme.chosen.mix(theme.ink, 0.2)
        } else {
            theme.ink
        }
    }

    fn large(
        &mut self,
        text: String,
        number: Option<i64>,
        color: Color,
        icon: Option<&'static str>,
    ) {
        let side = self.rect.width;
        let (down, size) = body_place(side);
        let icon = icon.filter(|_| side >= WITH_ICON).map(|path| (path, side * 0.17));
        let indent = icon.map_or(0.0, |(_, size)| size * 1.3);
        let (text, size) = fitted(text, number, side * size, side * 0.86 - indent);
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
        if side >= WITH_CAPTION && size >= 8.5 {
            self.scene.label(text, self.rect.at(0.5, 0.81), size, Align::Centre, color);
        }
    }
}
