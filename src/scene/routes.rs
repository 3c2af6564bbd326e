//! Routes as ribbons, and the key that names them.

use super::shape::text_width;
use super::tile::spot;
use super::{Align, Board, Color, Layout, Point, Scene, Stroke, Theme, knight};
use crate::grid::Pos;
use crate::trace::TrailKind;

fn trail_color(theme: &Theme, kind: TrailKind) -> Color {
    match kind {
        TrailKind::Current => theme.accent,
        TrailKind::Best => theme.chosen,
        TrailKind::Loser => theme.danger,
    }
}

fn gap(from: Point, to: Point) -> f64 {
    (to.x - from.x).abs() + (to.y - from.y).abs()
}

/// Whether a line goes on through `middle` along one row or column.
fn is_straight(from: Point, middle: Point, to: Point) -> bool {
    let length = (to.x - from.x).abs().max((to.y - from.y).abs());
    gap(from, middle) + gap(middle, to) < length + 0.01
}

/// The corners of a route, less those too close together, or too far off screen, to matter.
fn polyline(layout: &Layout, rooms: impl Iterator<Item = Pos>) -> Vec<Point> {
    let near = layout.area.grown(2.0 * layout.side() + 20.0);
    let end = near.at(1.0, 1.0);
    let mut points = Vec::<Point>::new();
    // Corners are costly to stroke, so where rooms are finer than the line, it cuts more of them.
    let least = if layout.side() < 2.0 { 9.0 } else { 3.0 };
    for Point { x, y } in rooms.map(|at| spot(layout, at)) {
        let point = Point::new(x.max(near.x).min(end.x), y.max(near.y).min(end.y));
        match points[..] {
            [.., before, last] if gap(before, last) < least || is_straight(before, last, point) => {
                points.pop();
            }
            _ => (),
        }
        points.push(point);
    }
    points
}

/// A broad, translucent ribbon; on a heat map, a thin line with a halo.
fn ribbon(board: &Board, layout: &Layout, scene: &mut Scene, points: Vec<Point>, color: Color) {
    if layout.is_heat_map() {
        let width = (layout.side() * 0.4).max(2.5);
        scene.line(points.clone(), Stroke::solid(board.theme.paper.alpha(0.7), width + 2.5));
        scene.line(points, Stroke::solid(color, width));
    } else {
        scene.line(points, Stroke::solid(color.alpha(0.17), layout.side() * 0.36));
    }
}

pub(super) fn draw(board: &Board, layout: &Layout, scene: &mut Scene) {
    let trails = &board.frame.moment.trails;
    for trail in trails {
        let (points, color) =
            (polyline(layout, trail.rooms.iter().copied()), trail_color(board.theme, trail.kind));
        if trail.label.is_empty() || layout.is_heat_map() {
            ribbon(board, layout, scene, points, color);
            continue;
        }
        // The loser is narrow and dashed, so that both can be followed where they share rooms.
        let side = layout.side();
        let stroke = match trail.kind {
            TrailKind::Loser => {
                Stroke { color: color.alpha(0.42), width: side * 0.08, dash: side * 0.125 }
            }
            _ => Stroke::solid(color.alpha(0.28), side * 0.36),
        };
        scene.line(points, stroke);
    }
    if let Some((walk, done)) = board.frame.walk {
        // The route is traced while he takes his first step.
        let share = if done == 1 { board.tween } else { 1.0 };
        let traced = (walk.route.0.len() as f64 * share).ceil() as usize;
        let route = polyline(layout, walk.route.rooms().take(traced));
        let (accent, heat_map) = (board.theme.accent, layout.is_heat_map());
        ribbon(board, layout, scene, route, if heat_map { board.theme.ink } else { accent });
        let mut walked = polyline(layout, walk.route.rooms().take(done.saturating_sub(1)));
        walked.extend(
            knight::position(board, layout).filter(|&at| done > 1 && layout.area.contains(at)),
        );
        ribbon(board, layout, scene, walked, accent);
    }
}

/// Names the labelled routes, and says whether there were any.
pub(super) fn key(board: &Board, layout: &Layout, scene: &mut Scene) -> bool {
    let labelled = || board.frame.moment.trails.iter().filter(|trail| !trail.label.is_empty());
    // In units of the font size: a swatch, the label and a space.
    let width = |label: &str| 2.7 + text_width(label, 1.0);
    let total: f64 = labelled().map(|trail| width(&trail.label)).sum();
    let size = (scene.width / total).min(13.0);
    let mut at = Point::new((scene.width - total * size) / 2.0 + size / 2.0, layout.key_level());
    for trail in labelled() {
        let color = trail_color(board.theme, trail.kind);
        let dash = if trail.kind == TrailKind::Loser { size * 0.42 } else { 0.0 };
        scene.line(
            vec![at, at.shifted(1.26 * size, 0.0)],
            Stroke { color, width: size / 4.0, dash },
        );
        scene.number(trail.label.clone(), at.shifted(1.7 * size, 0.0), size, Align::Start, color);
        at.x += width(&trail.label) * size;
    }
    total > 0.0
}
