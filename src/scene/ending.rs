//! The end of a walk: an arrival or a death. Each is animated, and comes to rest in a picture that
//! says the same without any motion.

use super::tile::radius;
use super::{Board, Layout, Point, Rect, Scene, Stroke, figures, icons};
use crate::trace::Icon;

/// The share of the animation that the walker spends on the way into the room.
const ENTRY: f64 = 0.25;
/// Where sparkles fly to, in room sides from the middle.
const SPARKLES: [(f64, f64); 8] = [
    (-0.62, 0.0),
    (-0.5, -0.5),
    (0.0, -0.62),
    (0.5, -0.5),
    (0.62, 0.0),
    (0.5, 0.5),
    (0.0, 0.62),
    (-0.5, 0.5),
];

/// The walker in his last room.
pub(super) struct Finale<'a> {
    pub board: &'a Board<'a>,
    pub icon: Icon,
    pub tile: Rect,
    pub at: Point,
    pub size: f64,
}

impl Finale<'_> {
    /// How far the part of the animation between these two shares has come. It slows to a stop.
    fn part(&self, from: f64, to: f64) -> f64 {
        let time = (self.board.ending - ENTRY) / (1.0 - ENTRY);
        let left = 1.0 - ((time - from) / (to - from)).clamp(0.0, 1.0);
        1.0 - left * left
    }

    /// The two stand side by side and jump, sparkles fly, and a heart rises to the corner.
    pub fn meeting(&self, layout: &Layout, scene: &mut Scene) {
        let (theme, side) = (self.board.theme, self.tile.width);
        let width = super::marks::pen_width(layout) * 1.5;
        scene.outline(self.tile, radius(self.tile), Stroke::solid(theme.gold, width));
        let (apart, burst, rise) = (self.part(0.0, 0.25), self.part(0.1, 1.0), self.part(0.2, 0.9));
        let jump = self.part(0.25, 0.7);
        let middle = self.at.shifted(0.0, -side * 0.3 * jump * (1.0 - jump));
        let walker_at = middle.shifted(-side * 0.18 * apart, 0.0);
        figures::walker(scene, theme, self.icon, (walker_at, self.size * 0.92), 1.0);
        let corner = self.tile.at(0.82, 0.17);
        let princess_at = corner.towards(middle.shifted(side * 0.17, 0.0), apart);
        figures::princess(scene, theme, princess_at, self.size * (0.45 + 0.55 * apart));
        scene.icon(icons::HEART, self.at.towards(corner, rise), side * 0.2 * rise, theme.danger);
        for (right, down) in SPARKLES.into_iter().filter(|_| burst < 1.0) {
            let at = self.at.shifted(right * side * burst, down * side * burst);
            scene.icon(icons::SPARKLE, at, side * 0.7 * burst * (1.0 - burst), theme.gold);
        }
    }

    /// He shakes, sinks and fades. A skull rises in his place, and a ring spreads from the room.
    pub fn death(&self, scene: &mut Scene) {
        let (theme, size) = (self.board.theme, self.size);
        let (shake, fall, rise) = (self.part(0.0, 0.4), self.part(0.3, 0.7), self.part(0.45, 1.0));
        if fall < 1.0 {
            let sway = ((shake * 4.0 + 0.25).fract() * 2.0 - 1.0).abs() - 0.5;
            let at = self.at.shifted(size * 0.4 * sway * (1.0 - shake), size * 0.45 * fall);
            figures::walker(scene, theme, self.icon, (at, size), 1.0 - fall);
            let spread = self.part(0.0, 0.7);
            let ring = self.tile.grown(size * 0.4 * spread);
            let stroke = Stroke::solid(theme.danger.alpha(1.0 - spread), size * 0.1);
            scene.outline(ring, radius(ring), stroke);
        }
        let at = self.at.shifted(0.0, size * 0.3 * (1.0 - rise));
        scene.icon(icons::SKULL, at, size * (0.6 + 0.4 * rise), theme.danger.alpha(rise));
    }
}
