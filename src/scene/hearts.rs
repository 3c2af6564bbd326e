//! What a walker carries, at each door that he has passed. Health is a heart, and it stands next to
//! the need of the room that the door leads to. A heart that is below that need is cracked.

use super::measures::{WITH_FIGURES, WITH_VALUE, fitted, heading_place, spot};
use super::moment::{bump, eased, within};
use super::shape::text_width;
use super::walker::Walker;
use super::{Align, Board, Layout, Point, Rect, Scene, Stroke, icons};
use crate::trace::{Ending, Hue, Value};
use crate::words::{num, signed};

/// The widest heart that fits in a door between two numbers, as a share of a room's side.
const WIDEST: f64 = 0.5;

/// Whether there is a heart at the door of the first room.
pub(super) fn is_at_entrance(board: &Board, layout: &Layout) -> bool {
    let has_hearts = board.state.journey.is_some_and(|(journey, _)| journey.unit.is_some());
    has_hearts && layout.tile_side() >= WITH_FIGURES
}

pub(super) fn draw(walker: &Walker, scene: &mut Scene) {
    if !walker.board.floor.look.has_totals {
        return;
    }
    let hearts = Hearts { walker, size: within(walker.layout.tile_side() * 0.125, 10.5, 30.0) };
    if walker.board.branch.is_some() {
        hearts.draw_in_rooms(scene);
    } else if walker.has_space() {
        hearts.draw_in_doors(scene);
        hearts.draw_carried(scene);
    } else {
        hearts.draw_under_walker(scene);
    }
}

struct Hearts<'a> {
    walker: &'a Walker<'a>,
    /// The size of their letters.
    size: f64,
}

impl Hearts<'_> {
    fn amount(&self, stops: usize) -> i64 {
        self.walker.journey.amount(stops)
    }

    /// The width of the sign for an amount, in units of its letters' size.
    fn width(&self, text: &str) -> f64 {
        text_width(text, 1.0) + if self.walker.journey.unit.is_some() { 1.9 } else { 1.0 }
    }

    /// Whether the health after this many stops is too low to live, or to meet the next need.
    fn is_short(&self, stops: usize) -> bool {
        let Walker { journey, board, .. } = self.walker;
        let next = journey.route.get(stops).filter(|_| journey.has_needs);
        let need = next.and_then(|&at| board.state.table.value(at, board.state.done)?.real());
        journey.unit.is_some() && (self.amount(stops) as f64) < need.unwrap_or(1.0).max(1.0)
    }

    /// The door that he reaches after this many stops. The first leads in, and the last leads out.
    fn door(&self, stops: usize) -> Point {
        let Walker { journey, layout, .. } = self.walker;
        let from = stops.checked_sub(1).map(|last| layout.centre(journey.stops[last].at));
        let to = journey.route.get(stops).map(|&at| layout.centre(at));
        let half = layout.side() / 2.0;
        let (door, is_in_side_wall) = match (from, to) {
            (Some(from), Some(to)) => (from.towards(to, 0.5), (from.y - to.y).abs() < half),
            (Some(from), None) => (from.shifted(half, 0.0), true),
            (None, to) => (to.unwrap_or_default().shifted(-half, 0.0), true),
        };
        let width = self.width(&num(self.amount(stops))) * self.size;
        let is_in_the_way = is_in_side_wall && width > WIDEST * layout.side();
        door.shifted(0.0, if is_in_the_way { 0.85 * half } else { 0.0 })
    }

    /// Whether the step's heart goes on to a door. At a fall or a dead end, it stays with him.
    fn goes_on(&self) -> bool {
        let Walker { journey, index, .. } = self.walker;
        index + 1 < journey.stops.len() || journey.ending == Ending::Arrives
    }

    fn draw_in_doors(&self, scene: &mut Scene) {
        let Walker { journey, layout, index, .. } = self.walker;
        let is_passed_again = |stops: usize, later: usize| {
            let rooms = |stops: usize| [journey.route[stops - 1], journey.route[stops]];
            let ([from, to], again) = (rooms(stops), rooms(later));
            again == [from, to] || again == [to, from]
        };
        // The last door that has a heart, with that of this step.
        let last = (index + usize::from(self.goes_on())).min(journey.route.len() - 1);
        for stops in usize::from(journey.unit.is_none())..=*index {
            let door = self.door(stops);
            if layout.area.grown(1.0).contains(door)
                && (stops == 0 || !(stops + 1..=last).any(|later| is_passed_again(stops, later)))
            {
                self.draw_heart(scene, stops, door, self.size);
            }
        }
    }

    /// The heart that comes in with him, meets the room's number, and goes on.
    fn draw_carried(&self, scene: &mut Scene) {
        let walker @ Walker { layout, board, index, .. } = self.walker;
        if !layout.shows(walker.room()) {
            return;
        }
        let beside = layout.tile(walker.room()).at(0.68, 0.8);
        let mut at = self.door(*index).towards(beside, walker.entered());
        if self.goes_on() {
            at = at.towards(self.door(index + 1), walker.left());
        }
        let size = self.size * (1.0 + 0.3 * bump(walker.recovered()));
        self.draw_heart(scene, walker.stops_made().len(), at, size);

        let (acted, theme) = (walker.acted(), board.theme);
        if acted > 0.0 && acted < 1.0 && !board.moment.is_brief {
            let value = board.floor.rooms.room(walker.room()).gain().unwrap_or(0);
            let hue =
                if walker.change() == 0 { Hue::Neutral } else { (board.floor.look.room)(value).0 };
            let above = beside.shifted(0.0, -1.2 * self.size);
            let at = heading_place(layout, walker.room()).towards(above, eased(acted));
            let plate = theme.strong(theme.hue(hue));
            scene.chip(signed(walker.change()), at, self.size * 1.15, plate, theme.card);
        }
    }

    /// Small rooms show only what he has now.
    fn draw_under_walker(&self, scene: &mut Scene) {
        let walker @ Walker { layout, .. } = self.walker;
        let at = walker.position();
        if layout.area.grown(1.0).contains(at) {
            let below = (layout.tile_side() * 0.28).max(8.0) + 11.0;
            self.draw_heart(scene, walker.stops_made().len(), at.shifted(0.0, below), 12.0);
        }
    }

    /// A fork has no table, so each room of the route has space for what he has after it.
    fn draw_in_rooms(&self, scene: &mut Scene) {
        let Walker { journey, layout, .. } = self.walker;
        let side = layout.tile_side();
        for (index, stop) in journey.stops.iter().enumerate() {
            if !layout.shows(stop.at) {
                continue;
            }
            let (at, text) = (spot(layout, stop.at), num(stop.amount));
            if side < WITH_VALUE {
                let amount = Some(Value::Number(stop.amount));
                let (text, size) = fitted(text, amount, side * 0.5, side * 0.86);
                scene.number(text, at, size, Align::Centre, self.walker.board.theme.ink);
            } else {
                let size = (side * 0.24).min(side * 0.92 / self.width(&text));
                self.draw_heart(scene, index + 1, at.shifted(0.0, 0.06 * side), size);
            }
        }
    }

    /// What he has after this many stops, kept inside the scene.
    fn draw_heart(&self, scene: &mut Scene, stops: usize, at: Point, size: f64) {
        let Walker { journey, board, .. } = self.walker;
        let (theme, text) = (board.theme, num(self.amount(stops)));
        let rect = scene.inside(Rect::around(at, self.width(&text) * size, 1.6 * size));
        let color = if journey.unit.is_some() { theme.danger } else { theme.accent };
        let is_short = self.is_short(stops);
        let (plate, ink) = if is_short { (color, theme.card) } else { (theme.card, color) };
        scene.fill(rect, rect.height / 2.0, plate);
        scene.outline(rect, rect.height / 2.0, Stroke::solid(color, within(size * 0.1, 1.2, 2.5)));
        let mut middle = rect.centre();
        if let Some(unit) = journey.unit {
            let path = if is_short { icons::CRACKED_HEART } else { icons::path(unit) };
            scene.icon(path, rect.at(0.0, 0.5).shifted(0.88 * size, 0.0), 0.95 * size, ink);
            middle.x += 0.5 * size;
        }
        scene.number(text, middle, size, Align::Centre, ink);
    }
}
