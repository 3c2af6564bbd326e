//! What travels in a step of the fill: copies of the values that are read, and the room's own
//! number. They meet in the room as a short calculation.

use super::fill::{Beat, Fill, OVERSHOOT};
use super::marks::outside_place;
use super::measures::{heading_place, pen_width, spot};
use super::moment::{eased, part, within};
use super::shape::{chip_width, text_width};
use super::{Align, Board, Color, Layout, Point, Rect, Scene, Stroke};
use crate::grid::Pos;
use crate::trace::{Cell, Limit, Place, Read, Role, Source, Term};

/// With more reads than this, the dotted lines behind their copies would be a tangle.
const MOST_TRACKS: usize = 4;

/// Where the grids of a board are. On a plain board, all three are the same.
pub(super) struct Grids {
    pub input: Layout,
    /// The table that the step writes in.
    pub table: Layout,
    /// The layer before that one.
    pub earlier: Layout,
}

impl Grids {
    pub fn one(layout: Layout) -> Self {
        Self { input: layout, table: layout, earlier: layout }
    }
}

struct Copies<'a> {
    board: &'a Board<'a>,
    fill: &'a Fill,
    grids: &'a Grids,
    cell: Cell,
    /// Where the result lands.
    centre: Point,
    /// The size of the letters of a copy, and of the calculation.
    size: f64,
    row_size: f64,
    /// The place of each piece of the calculation.
    slots: Vec<Point>,
}

pub(super) fn draw(board: &Board, fill: &Fill, grids: &Grids, scene: &mut Scene) {
    let Some(cell) = board.state.step.cell else { return };
    if fill.is_over() || !grids.table.shows(cell.at) {
        return;
    }
    let copies = Copies::new(board, fill, grids, cell);
    copies.draw_choice(scene);
    let reads = board.state.step.reads.iter().enumerate();
    // The chosen ones are drawn last, to pass over the others.
    for is_used in [false, true] {
        for (index, read) in reads.clone() {
            let piece = fill.working.piece_of(index);
            if piece.is_some() == is_used {
                copies.draw_copy(scene, read, piece);
            }
        }
    }
    copies.draw_calculation(scene);
    if let Some(limit) = fill.working.limit.filter(|_| fill.shows_limit()) {
        copies.draw_limit(scene, limit);
    }
}

fn piece_width(term: &Term, size: f64) -> f64 {
    match term.role {
        Role::Plain => text_width(term.text.trim(), size) + 0.45 * size,
        _ => chip_width(&term.text, size),
    }
}

impl<'a> Copies<'a> {
    fn new(board: &'a Board, fill: &'a Fill, grids: &'a Grids, cell: Cell) -> Self {
        let side = grids.table.tile_side();
        let centre = spot(&grids.table, cell.at);
        let size = within(side * 0.18, 11.0, 48.0);
        let pieces = &fill.working.pieces;
        let width: f64 = pieces.iter().map(|(term, _)| piece_width(term, 1.0)).sum();
        let row_size = within(side * 0.94 / width, 11.0, size);
        // A long calculation may be wider than its room, but stays on the board.
        let area = grids.table.area.grown(20.0);
        let last_start = area.x + area.width - width * row_size;
        let mut left = (centre.x - width * row_size / 2.0).min(last_start).max(area.x);
        let mut slots = Vec::new();
        for (term, _) in pieces {
            let width = piece_width(term, row_size);
            slots.push(Point::new(left + width / 2.0, centre.y));
            left += width;
        }
        Self { board, fill, grids, cell, centre, size, row_size, slots }
    }

    /// How far the pieces have taken their places. They then stay for a while, to be read.
    fn joined(&self) -> f64 {
        if self.fill.is_brief { 0.0 } else { eased(part(self.fill.progress(Beat::Join), 0.0, 0.5)) }
    }

    /// Where a value is read, and the door at which its copy waits.
    fn way_in(&self, read: &Read) -> (Point, Point) {
        let Grids { table, earlier, .. } = self.grids;
        let (start, (down, right)) = match read.place {
            Place::Cell(from) => {
                let grid = if from.layer == self.cell.layer { table } else { earlier };
                (spot(grid, from.at), offset(self.cell.at, from.at))
            }
            Place::Outside(door) => (outside_place(table, self.cell.at, door), door.offset()),
        };
        let reach = table.side() / 2.0 / down.abs().max(right.abs()).max(1) as f64;
        let door = table.centre(self.cell.at).shifted(right as f64 * reach, down as f64 * reach);
        // Two values from the same row would wait at one door, so the farther one waits higher.
        let lift = if down == 0 && right.abs() > 1 { 0.3 * table.side() } else { 0.0 };
        (start, door.shifted(0.0, -lift))
    }

    /// Where the copies for a piece of the calculation are, once they have entered.
    fn inside(&self, piece: usize) -> Point {
        let is_read = |(_, source): &&(Term, Source)| matches!(source, Source::Reads(_));
        let is_alone = self.fill.working.pieces.iter().filter(is_read).count() == 1;
        let first = if is_alone || self.fill.is_brief { self.centre } else { self.slots[piece] };
        first.towards(self.slots[piece], self.joined())
    }

    /// `piece` is where the copy goes in the calculation, unless it loses.
    fn draw_copy(&self, scene: &mut Scene, read: &Read, piece: Option<usize>) {
        let (fill, theme) = (self.fill, self.board.theme);
        let entered = eased(fill.entered());
        if entered >= 1.0 || (fill.is_brief && piece.is_none()) {
            return;
        }
        let (start, door) = self.way_in(read);
        let looked = eased(fill.progress(Beat::Look));
        let waiting = if fill.is_brief { start } else { start.towards(door, looked) };
        let at = piece.map_or(waiting, |piece| waiting.towards(self.inside(piece), entered));
        let opacity = if piece.is_some() { 1.0 } else { 1.0 - entered };
        let color = match piece {
            Some(piece) if fill.has_chosen() => self.color(piece),
            _ => theme.muted,
        };
        if !fill.is_brief && self.board.state.step.reads.len() <= MOST_TRACKS {
            let pen =
                Stroke::dashed(color.alpha(0.7 * (1.0 - entered)), pen_width(&self.grids.table));
            scene.line(vec![start.towards(waiting, 0.4), waiting], pen);
        }
        let size = self.size * (0.7 + 0.3 * opacity);
        scene.chip(read.value.text(), at, size, color.alpha(opacity), theme.card.alpha(opacity));
    }

    /// The word `min` or `max`, while the copies wait at the doors.
    fn draw_choice(&self, scene: &mut Scene) {
        let fill = self.fill;
        let opacity = part(fill.progress(Beat::Look), 0.5, 1.0) - part(fill.entered(), 0.0, 0.4);
        if let Some(word) = fill.working.choice.filter(|_| !fill.is_brief && opacity > 0.0) {
            let color = self.board.theme.ink.alpha(opacity);
            scene.number(word.to_owned(), self.centre, self.size * 0.9, Align::Centre, color);
        }
    }

    fn is_used(&self, reads: &[usize]) -> bool {
        reads.iter().any(|&read| self.board.state.step.reads[read].chosen)
    }

    fn color(&self, piece: usize) -> Color {
        let theme = self.board.theme;
        match &self.fill.working.pieces[piece] {
            (_, Source::Reads(reads)) if self.fill.working.has_losers && !self.is_used(reads) => {
                theme.muted
            }
            (_, Source::Reads(_)) => theme.chosen,
            (_, Source::Room(at)) => {
                let floor = self.board.floor;
                let value = floor.rooms.room(*at).gain().unwrap_or(0);
                theme.strong(theme.hue((floor.look.room)(value).0))
            }
            (_, Source::Formula) => theme.muted,
        }
    }

    fn draw_calculation(&self, scene: &mut Scene) {
        let (fill, theme) = (self.fill, self.board.theme);
        let (joined, merged) = (self.joined(), fill.merged());
        if fill.entered() < 1.0 || merged >= 1.0 {
            return;
        }
        self.draw_backing(scene, part(joined, 0.5, 1.0) * (1.0 - merged));
        for (piece, (term, source)) in fill.working.pieces.iter().enumerate() {
            let (at, opacity) = match source {
                Source::Reads(reads) if !reads.is_empty() => (self.inside(piece), 1.0),
                Source::Room(room) => {
                    let start = heading_place(&self.grids.input, *room);
                    (start.towards(self.slots[piece], joined), part(joined, 0.0, 0.1))
                }
                _ => (self.slots[piece], part(joined, 0.5, 1.0)),
            };
            if opacity <= 0.0 {
                continue;
            }
            let opacity = opacity * (1.0 - merged);
            let at = at.towards(self.centre, merged);
            let size = self.size + (self.row_size - self.size) * joined;
            let text = term.text.trim().to_owned();
            if term.role == Role::Plain {
                scene.number(text, at, size, Align::Centre, theme.ink.alpha(opacity));
            } else {
                let plate = self.color(piece).alpha(opacity);
                scene.chip(text, at, size, plate, theme.card.alpha(opacity));
            }
        }
    }

    /// A plate behind a calculation that reaches over the neighbouring rooms.
    fn draw_backing(&self, scene: &mut Scene, opacity: f64) {
        let pieces = &self.fill.working.pieces;
        let width: f64 = pieces.iter().map(|(term, _)| piece_width(term, self.row_size)).sum();
        if width > self.grids.table.tile_side() && opacity > 0.0 {
            let left = self.slots[0].x - piece_width(&pieces[0].0, self.row_size) / 2.0;
            let middle = Point::new(left + width / 2.0, self.centre.y);
            let rect = Rect::around(middle, width, 1.5 * self.row_size).grown(3.0);
            scene.fill(rect, 0.5 * self.row_size, self.board.theme.card.alpha(opacity));
        }
    }

    /// The value goes through a line that stands for the limit. The result then springs back.
    fn draw_limit(&self, scene: &mut Scene, limit: Limit) {
        let (theme, side) = (self.board.theme, self.grids.table.tile_side());
        let (passed, land) = (self.fill.progress(Beat::Limit), self.fill.progress(Beat::Land));
        let opacity = part(passed, 0.05, 0.2) - part(land, 0.5, 1.0);
        if opacity <= 0.0 {
            return;
        }
        let way = if limit.is_below() { side } else { -side };
        let level = self.centre.shifted(0.0, 0.18 * way);
        let ends = vec![level.shifted(-0.42 * side, 0.0), level.shifted(0.42 * side, 0.0)];
        let color = theme.ink.alpha(opacity);
        scene.line(ends, Stroke::dashed(color, pen_width(&self.grids.table) * 0.6));
        let label_size = (0.6 * self.size).max(10.0);
        let label_at = level.shifted(0.42 * side, -0.7 * label_size * way.signum());
        scene.number(limit.bound.text(), label_at, label_size, Align::End, color);
        if land <= 0.0 {
            let sunk = eased(part(passed, 0.25, 0.65));
            let at = self.centre.shifted(0.0, OVERSHOOT * way * sunk);
            let color = theme.ink.mix(theme.danger, sunk).alpha(opacity);
            let text = limit.found.text();
            let size = (self.size * (1.4 - 0.3 * sunk)).min(0.9 * side / text_width(&text, 1.0));
            scene.number(text, at, size, Align::Centre, color);
        }
    }
}

/// The rows down and the columns to the right, from one room to another.
fn offset(from: Pos, to: Pos) -> (isize, isize) {
    (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
}
