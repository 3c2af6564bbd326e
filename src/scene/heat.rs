//! Rooms too small for tiles, as a heat map. Its cost follows the pixels: where rooms are smaller
//! than a sample, only one room in each sample is asked about.

use super::scale::spread;
use super::shape::text_width;
use super::{Align, Board, Color, Layout, Point, Raster, Rect, Scene, Shape, Theme};
use crate::grid::Pos;
use crate::trace::Hue;

/// The side of a sample, in pixels.
const SAMPLE: f64 = 2.5;
const SHADES: usize = 48;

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
