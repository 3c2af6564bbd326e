//! Rooms too small for tiles, as a heat map. Its cost follows the pixels: where rooms are smaller
//! than a sample, only one room in each sample is asked about.

use super::shape::text_width;
use super::{Align, Board, Color, Layout, Point, Raster, Rect, Scene, Shape, Theme};
use crate::grid::{Pos, Rooms};
use crate::trace::{Hue, Table, Value};

/// The side of a sample, in pixels.
const SAMPLE: f64 = 2.5;
const SHADES: usize = 48;

/// The ranges that colours are spread over. They stay the same from step to step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    largest_value: f64,
    lowest: Value,
    highest: Value,
}

impl Scale {
    /// Estimates the ranges from some rooms spread over the grid, after `done` steps.
    pub fn measure(rooms: &Rooms, table: &dyn Table, done: usize) -> Self {
        let (mut largest, mut range, mut best_chance) = (1, None::<(i64, i64)>, None::<f64>);
        for row in spread(0..rooms.rows(), 48) {
            for at in spread(0..rooms.cols(), 48).map(|col| Pos::new(row, col)).chain([Pos::START])
            {
                largest = largest.max(rooms.room(at).gain().map_or(0, i64::abs));
                match table.value(at, done) {
                    Some(Value::Number(it)) => {
                        range =
                            Some(range.map_or((it, it), |(low, high)| (low.min(it), high.max(it))));
                    }
                    Some(Value::Chance(chance)) => {
                        best_chance = Some(best_chance.unwrap_or(0.0).max(chance));
                    }
                    _ => (),
                }
            }
        }
        let (low, high) = range.unwrap_or((1, 1));
        // A high chance is good, so it takes the cool end.
        let (lowest, highest) = match best_chance {
            Some(best) => (Value::Chance(if best > 0.0 { best } else { 1.0 }), Value::Chance(0.0)),
            None => (Value::Number(low), Value::Number(high.max(low + 1))),
        };
        Self { largest_value: largest as f64, lowest, highest }
    }

    /// How large a room's value is among the others, from 0 to 1.
    pub(super) fn depth(&self, value: i64) -> f64 {
        (value.abs() as f64 / self.largest_value).min(1.0).sqrt()
    }

    /// Where a value lies on the ramp, from 0 to 1.
    fn place(&self, value: Value) -> Option<f64> {
        match (value, self.lowest, self.highest) {
            (Value::Number(it), Value::Number(low), Value::Number(high)) => {
                // Most values are near the low end, so that is given more of the ramp.
                Some(((it - low).max(0) as f64 / (high - low) as f64).sqrt())
            }
            (Value::Chance(chance), Value::Chance(best), _) => Some(1.0 - chance / best),
            _ => None,
        }
    }
}

/// At most `most` evenly spread members of a range.
fn spread(range: std::ops::Range<usize>, most: usize) -> impl Iterator<Item = usize> + Clone {
    let (len, taken) = (range.len(), range.len().min(most.max(1)));
    (0..taken).map(move |index| range.start + (2 * index + 1) * len / (2 * taken))
}

/// From cool and faint to warm and strong, so that it also reads without colour.
fn ramp(theme: &Theme) -> [Color; SHADES] {
    let Theme { paper, ink, orb, gold, demon, danger, accent, .. } = *theme;
    let stops = if theme.is_dark() {
        // By way of violet, since dark gold and dark orange are muddy.
        [paper.mix(orb, 0.5), paper.mix(accent, 0.7), danger, gold.mix(ink, 0.2)]
    } else {
        [paper.mix(orb, 0.42), paper.mix(gold, 0.62), demon, danger.mix(ink, 0.3)]
    };
    std::array::from_fn(|shade| {
        let place = shade as f64 * 3.0 / SHADES as f64;
        stops[place as usize].mix(stops[place as usize + 1], place.fract())
    })
}

pub(super) fn map(board: &Board, layout: &Layout, scene: &mut Scene) {
    let Board { state, theme, scale, changes, .. } = board;
    let (rect, (rows, cols)) = (layout.bounds(), layout.visible());
    let cols: Vec<_> = spread(cols, (rect.width / SAMPLE) as usize).collect();
    let ramp = ramp(theme);
    let (rooms, look) = (board.floor.rooms.rooms(), board.floor.look);
    let hues = [Hue::Harm, Hue::Help, Hue::Neutral, Hue::Chosen, Hue::Danger];
    let floors = hues.map(|hue| theme.tint(hue, 0.2));
    let wall = look.wall.map_or(theme.paper, |_| theme.strong(theme.muted));
    let no_number = theme.paper.mix(theme.muted, 0.55);
    let color = |at: Pos| {
        let Some(room) = rooms[at].gain() else { return wall };
        match state.table.value(at, state.done).map(|value| scale.place(value)) {
            _ if changes.is_some_and(|it| it.at(at, state.done).is_some()) => theme.chosen,
            Some(Some(place)) => ramp[((place * SHADES as f64) as usize).min(SHADES - 1)],
            Some(None) => no_number,
            None => floors[(look.room)(room).0 as usize],
        }
    };
    let mut pixels = Vec::new();
    for row in spread(rows, (rect.height / SAMPLE) as usize) {
        pixels.extend(cols.iter().map(|&col| color(Pos::new(row, col)).0));
    }
    scene.shapes.push(Shape::Raster(Raster { rect, columns: cols.len(), pixels }));
}

pub(super) fn legend(board: &Board, layout: &Layout, scene: &mut Scene) {
    let Board { theme, scale, state, changes, .. } = board;
    let y = layout.key_level();
    if state.done == 0 {
        return;
    }
    if changes.is_some() {
        let at = Point::new(layout.area.centre().x, y);
        return scene.pill("changed by the edit".to_owned(), at, 11.0, theme.chosen, theme.card);
    }
    let low = format!("{}: {}", state.table.meaning(), scale.lowest.text());
    let high = scale.highest.text();
    let offset = (text_width(&low, 12.0) - text_width(&high, 12.0)) / 2.0;
    let rect = Rect::around(Point::new(layout.area.centre().x + offset, y), 88.0, 9.0);
    scene.label(low, rect.at(0.0, 0.5).shifted(-6.0, 0.0), 12.0, Align::End, theme.muted);
    scene.label(high, rect.at(1.0, 0.5).shifted(6.0, 0.0), 12.0, Align::Start, theme.muted);
    let pixels = ramp(theme).map(|color| color.0).to_vec();
    scene.shapes.push(Shape::Raster(Raster { rect, columns: SHADES, pixels }));
}
