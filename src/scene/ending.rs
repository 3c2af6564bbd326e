//! The end of a walk: a rescue or a fall. Each comes to rest in a picture that says the same
//! without any motion.

use super::figures::{self, Pose};
use super::measures::{pen_width, radius};
use super::moment::{bump, eased, part, sprung};
use super::walker::Walker;
use super::{Color, Rect, Scene, Stroke, icons};
use crate::trace::Icon;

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

/// The princess comes down from her corner. The two jump, and sparkles fly.
pub(super) fn rescue(walker: &Walker, scene: &mut Scene, icon: Icon, pose: Pose, time: f64) {
    let theme = walker.board.theme;
    let tile = frame(walker, scene, theme.gold, time);
    let side = tile.width.max(24.0);
    let jump = -0.1 * side * (bump(part(time, 0.35, 0.6)) + 0.6 * bump(part(time, 0.6, 0.8)));
    let mut at = pose.at;
    if walker.meets_in(walker.room()) {
        let met = eased(part(time, 0.0, 0.35));
        at = at.towards(tile.at(0.34, 0.79), met);
        let hers = tile.at(0.82, 0.17).towards(tile.at(0.66, 0.79), met).shifted(0.0, jump);
        figures::draw(scene, theme, Icon::Princess, hers, pose.size * (0.6 + 0.4 * met));
        let size = 0.11 * side * sprung(part(time, 0.5, 1.0));
        for across in [0.1, 0.9] {
            scene.icon(icons::SPARKLE, tile.at(across, 0.74), size, theme.gold);
        }
    }
    figures::draw_posed(scene, theme, icon, Pose { at: at.shifted(0.0, jump), ..pose });
    let burst = part(time, 0.3, 1.0);
    for (right, down) in SPARKLES.into_iter().filter(|_| burst > 0.0 && burst < 1.0) {
        let at = tile.centre().shifted(right * side * burst, down * side * burst);
        scene.icon(icons::SPARKLE, at, 0.18 * side * bump(burst), theme.gold);
    }
}

/// He sways, falls on his side and loses his colour. A ring spreads from the room.
pub(super) fn fall(walker: &Walker, scene: &mut Scene, icon: Icon, pose: Pose, time: f64) {
    let theme = walker.board.theme;
    let tile = frame(walker, scene, theme.danger, time);
    let sway = bump(part(time, 0.0, 0.2)) - bump(part(time, 0.2, 0.4));
    let falling = part(time, 0.4, 0.7);
    let fallen = falling * falling;
    let tilt = 14.0 * sway + 90.0 * fallen - 12.0 * bump(part(time, 0.7, 0.9));
    let at = pose.at.shifted(0.1 * pose.size * fallen, 0.1 * pose.size * fallen);
    figures::draw_posed(scene, theme, icon, Pose { at, tilt, pallor: fallen, ..pose });
    let spread = part(time, 0.65, 1.0);
    if spread > 0.0 && spread < 1.0 {
        let ring = tile.grown(0.4 * pose.size * spread);
        let stroke = Stroke::solid(theme.danger.alpha(1.0 - spread), pose.size * 0.1);
        scene.outline(ring, radius(ring), stroke);
    }
}

/// Outlines the last room, and gives its place.
fn frame(walker: &Walker, scene: &mut Scene, color: Color, time: f64) -> Rect {
    let tile = walker.layout.tile(walker.room());
    let stroke = Stroke::solid(color.alpha(part(time, 0.0, 0.4)), pen_width(walker.layout) * 1.5);
    scene.outline(tile, radius(tile), stroke);
    tile
}
