//! The small charts beside the board.

use super::shape::text_width;
use super::{Align, Point, Rect, Scene, Stroke, Theme};
use crate::trace::{Chart, Journey};
use crate::words::{compact, num, percent};

/// Maps data to pixels.
struct Axes {
    rect: Rect,
    from: Point,
    to: Point,
}

impl Axes {
    fn at(&self, x: f64, y: f64) -> Point {
        let share = |value: f64, from: f64, to: f64| (value - from) / (to - from);
        self.rect.at(share(x, self.from.x, self.to.x), 1.0 - share(y, self.from.y, self.to.y))
    }

    fn level(&self, y: f64) -> Vec<Point> {
        vec![self.at(self.from.x, y), self.at(self.to.x, y)]
    }
}

fn short(number: i64) -> String {
    if number.abs() < 10_000 { num(number) } else { compact(number) }
}

/// Keeps only the highest and the lowest point in each column as wide as the line, in their order.
fn thinned(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut kept = Vec::<Point>::new();
    for point in points {
        match kept[..] {
            [.., first, second] if first.x as i32 / 3 == point.x as i32 / 3 => {
                let spans = |a: Point, b: Point| (a.y - b.y).abs();
                let pairs = [(first, second), (first, point), (second, point)];
                let widest =
                    pairs.into_iter().max_by(|a, b| spans(a.0, a.1).total_cmp(&spans(b.0, b.1)));
                kept.truncate(kept.len() - 2);
                kept.extend(widest.into_iter().flat_map(<[Point; 2]>::from));
            }
            _ => kept.push(point),
        }
    }
    kept
}

pub(crate) fn scene(chart: &Chart, width: f64, height: f64, theme: &Theme) -> Scene {
    let mut scene = Scene::new(width, height, theme.card);
    match *chart {
        Chart::Line(journey, done) => line(&mut scene, theme, journey, done),
        Chart::Stairs(curve, chosen) => stairs(&mut scene, theme, curve, chosen),
        Chart::Tally(counts, total, exact) => tally(&mut scene, theme, counts, total, exact),
    }
    scene
}

fn tally(scene: &mut Scene, theme: &Theme, counts: &[usize], total: usize, exact: f64) {
    let axes = chance_axes(scene, theme, (1, total as i64));
    scene.line(axes.level(exact), Stroke::dashed(theme.chosen, 1.5));
    let share = |(trial, &count)| axes.at(trial as f64 + 1.0, count as f64 / (trial as f64 + 1.0));
    scene.line(thinned(counts.iter().enumerate().map(share)), Stroke::solid(theme.accent, 2.0));
    let at = axes.at(total as f64, exact).shifted(0.0, -11.0);
    scene.number(format!("exact {}", percent(exact)), at, 12.0, Align::End, theme.chosen);
}

/// The amount after each stop. Amounts below 1 are in a danger zone.
fn line(scene: &mut Scene, theme: &Theme, journey: &Journey, done: usize) {
    let amounts = || (0..=journey.stops.len()).map(|stops| journey.amount(stops));
    let (low, high) = amounts().fold((0, 1), |(low, high), it| (it.min(low), it.max(high)));
    let legs = journey.route.len();
    let rect = Rect::new(20.0, 22.0, scene.width - 40.0, scene.height - 46.0);
    let axes =
        Axes { rect, from: Point::new(0.0, low as f64), to: Point::new(legs as f64, high as f64) };
    let zero = axes.at(0.0, 0.0).y;
    let danger = Rect::new(0.0, zero, scene.width, rect.at(0.0, 1.0).y - zero + 5.0);
    scene.fill(danger, 2.5, theme.card.mix(theme.danger, 0.22));

    let points = || amounts().enumerate().map(|(index, it)| axes.at(index as f64, it as f64));
    scene.line(thinned(points().take(done + 1)), Stroke::solid(theme.accent, 2.5));
    let spacing = rect.width / legs as f64;
    let roomy = spacing >= text_width(&short(high), 12.0) + 4.0;
    for (index, (at, amount)) in points().zip(amounts()).enumerate().take(done + 1) {
        if roomy || index == done || (index == 0 && done as f64 * spacing > 50.0) {
            let color = if amount < 1 { theme.danger } else { theme.accent };
            scene.disc(at, if index == done { 5.5 } else { 3.5 }, color);
            let text = short(amount);
            scene.number(text, at.shifted(0.0, -14.0), 12.0, Align::Centre, theme.ink);
        }
    }
    let rooms = journey.route.iter().map(|at| format!("{},{}", at.row, at.col));
    for (index, text) in std::iter::once("start".to_owned()).chain(rooms.take(40)).enumerate() {
        if index == 0 || spacing >= 32.0 {
            let at = Point::new(axes.at(index as f64, 0.0).x, scene.height - 8.0);
            scene.label(text, at, 11.0, Align::Centre, theme.muted);
        }
    }
    if spacing < 32.0 {
        let at = Point::new(scene.width, scene.height - 8.0);
        scene.label("end".to_owned(), at, 11.0, Align::End, theme.muted);
    }
}

/// Axes from 0 to 100% over this range.
fn chance_axes(scene: &mut Scene, theme: &Theme, (from, to): (i64, i64)) -> Axes {
    let rect = Rect::new(38.0, 22.0, scene.width - 54.0, scene.height - 44.0);
    let axes = Axes { rect, from: Point::new(from as f64, 0.0), to: Point::new(to as f64, 1.0) };
    for (x, y) in [(from, 0.0), (to, 1.0)] {
        scene.line(axes.level(y), Stroke::solid(theme.card.mix(theme.muted, 0.25), 1.0));
        scene.label(percent(y), axes.level(y)[0].shifted(-6.0, 0.0), 11.0, Align::End, theme.muted);
        let below = axes.at(x as f64, 0.0).shifted(0.0, 14.0);
        scene.label(short(x), below, 11.0, Align::Centre, theme.muted);
    }
    axes
}

fn stairs(scene: &mut Scene, theme: &Theme, curve: &[(i64, f64)], chosen: i64) {
    let last = curve.last().map_or(1, |point| point.0).max(chosen);
    let top = last + 1 + last / 10;
    let axes = chance_axes(scene, theme, (1, top));
    let (mut corners, mut level, mut reached) = (vec![axes.at(1.0, 0.0)], 0.0, 0.0);
    for &(x, chance) in curve {
        corners.extend([level, chance].map(|y| axes.at(x as f64, y)));
        level = chance;
        if x <= chosen {
            reached = level;
        }
    }
    corners.push(axes.at(top as f64, level));
    scene.line(thinned(corners.into_iter()), Stroke::solid(theme.accent, 2.5));
    let at = axes.at(chosen as f64, reached);
    scene.disc(at, 5.5, theme.accent);
    let label = format!("{}: {}", num(chosen), percent(reached));
    scene.pill(label, at.shifted(-8.0, -17.0), 11.0, theme.card, theme.ink);
}
