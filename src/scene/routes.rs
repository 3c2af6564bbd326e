//! Routes, and the key that names them. A route is the outline of its rooms and the doors between
//! them, so that nothing crosses a number. On a heat map it is a line.

use super::fill::Fill;
use super::marks::chevron;
use super::measures::{WITH_VALUE, pen_width, radius, spot};
use super::moment::within;
use super::shape::text_width;
use super::walker::Walker;
use super::{Align, Board, Color, Layout, Point, Rect, Scene, Stroke};
use crate::grid::Pos;

pub(super) fn draw(
    board: &Board,
    layout: &Layout,
    fill: Option<&Fill>,
    walker: Option<&Walker>,
    scene: &mut Scene,
) {
    let (theme, step) = (board.theme, &board.state.step);
    let mut route = |rooms: &[Pos], color| {
        if layout.is_heat_map() {
            line(board, layout, scene, rooms, color);
        } else {
            outline(board, layout, scene, rooms, color);
        }
    };
    if let Some(fork) = step.fork.as_ref().filter(|_| layout.is_heat_map()) {
        return fork.routes.iter().for_each(|(it, kind, _)| route(&it.route, theme.trail(*kind)));
    }
    // A route through the step's room would tell which way is chosen, before it is.
    let has_chosen = step.written.is_none() || fill.is_none_or(Fill::has_chosen);
    for trail in step.trails.iter().filter(|_| has_chosen) {
        // The room being written has the full colour.
        let strength = if step.cell.is_some() && !layout.is_heat_map() { 0.55 } else { 1.0 };
        route(&trail.rooms, theme.paper.mix(theme.trail(trail.kind), strength));
    }
    if let Some(walker) = walker.filter(|_| board.branch.is_none()) {
        let journey = walker.journey;
        // The route is traced while he takes his first step.
        let share = if walker.index == 0 { walker.entered() } else { 1.0 };
        let traced = (journey.route.len() as f64 * share).ceil() as usize;
        let ahead =
            if layout.is_heat_map() { theme.ink } else { theme.paper.mix(theme.accent, 0.4) };
        route(&journey.route[..traced], ahead);
        route(&journey.route[..walker.index + usize::from(walker.entered() > 0.5)], theme.accent);
    }
}

fn outline(board: &Board, layout: &Layout, scene: &mut Scene, rooms: &[Pos], color: Color) {
    // On a fork's board the route is the subject, so it is bolder.
    let weight = if board.branch.is_some() { 1.5 } else { 1.0 };
    let (width, side) = (pen_width(layout) * weight, layout.side());
    for rect in rooms.iter().filter(|&&at| layout.shows(at)).map(|&at| layout.tile(at)) {
        scene.outline(rect, radius(rect), Stroke::solid(color, width));
    }
    // A jump has no door.
    let has_door = |pair: &&[Pos]| {
        let distance = pair[0].row.abs_diff(pair[1].row).max(pair[0].col.abs_diff(pair[1].col));
        distance <= 1 && pair.iter().all(|&at| layout.shows(at))
    };
    for pair in rooms.windows(2).filter(has_door) {
        let (from, to) = (layout.centre(pair[0]), layout.centre(pair[1]));
        let door = from.towards(to, 0.5);
        let (along, across) = (layout.gap() + width, side * 0.22);
        match (pair[0].row == pair[1].row, pair[0].col == pair[1].col) {
            (true, _) => scene.fill(Rect::around(door, along, across), 1.0, color),
            (_, true) => scene.fill(Rect::around(door, across, along), 1.0, color),
            _ => scene.disc(door, along, color),
        }
        if side >= WITH_VALUE {
            let stroke = Stroke::solid(board.theme.card, width * 0.6);
            chevron(scene, door, (from, to), along * 0.36, stroke);
        }
    }
}

/// A thin line with a halo.
fn line(board: &Board, layout: &Layout, scene: &mut Scene, rooms: &[Pos], color: Color) {
    let (points, width) = (corners(layout, rooms), (layout.side() * 0.4).max(2.5));
    scene.line(points.clone(), Stroke::solid(board.theme.paper.alpha(0.7), width + 2.5));
    scene.line(points, Stroke::solid(color, width));
}

/// The corners of a route, without those too close together, or too far off screen, to matter.
fn corners(layout: &Layout, rooms: &[Pos]) -> Vec<Point> {
    let gap = |from: Point, to: Point| (to.x - from.x).abs() + (to.y - from.y).abs();
    let is_straight = |from: Point, middle: Point, to: Point| {
        gap(from, middle) + gap(middle, to)
            < (to.x - from.x).abs().max((to.y - from.y).abs()) + 0.01
    };
    let near = layout.area.grown(2.0 * layout.side() + 20.0);
    let end = near.at(1.0, 1.0);
    let mut points = Vec::<Point>::new();
    // Corners are costly to stroke, so where rooms are finer than the line, it cuts more of them.
    let least = if layout.side() < 2.0 { 9.0 } else { 3.0 };
    for Point { x, y } in rooms.iter().map(|&at| spot(layout, at)) {
        let point = Point::new(x.max(near.x).min(end.x), y.max(near.y).min(end.y));
        if let [.., before, last] = points[..]
            && (gap(before, last) < least || is_straight(before, last, point))
        {
            points.pop();
        }
        points.push(point);
    }
    points
}

/// Names the routes that have labels, and the axes. Says whether there was anything to name.
pub(super) fn key(board: &Board, layout: &Layout, scene: &mut Scene) -> bool {
    let step = &board.state.step;
    let forked =
        step.fork.iter().flat_map(|fork| &fork.routes).map(|(_, kind, label)| (*kind, label));
    let trails = step.trails.iter().map(|trail| (trail.kind, &trail.label));
    let named = forked.chain(trails).map(|(kind, label)| (board.theme.trail(kind), &**label));
    let axes = (board.theme.muted, board.floor.axes);
    let labels: Vec<_> = named.chain([axes]).filter(|(_, label)| !label.is_empty()).collect();
    // In units of the font size: the label and a space.
    let width = |label: &str| 1.0 + text_width(label, 1.0);
    let total: f64 = labels.iter().map(|(_, label)| width(label)).sum();
    let scale = layout.text_scale;
    let size = (scene.width / total).min(within(layout.side() * 0.12, 14.0 * scale, 19.0 * scale));
    let mut at = Point::new((scene.width - total * size) / 2.0, layout.key_level());
    for &(color, label) in &labels {
        let middle = at.shifted(width(label) * size / 2.0, 0.0);
        scene.number(label.to_owned(), middle, size, Align::Centre, color);
        at.x += width(label) * size;
    }
    !labels.is_empty()
}
