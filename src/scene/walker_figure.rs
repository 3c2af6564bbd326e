//! Draws whoever walks the route, and the tags of the rooms that he has passed.

use super::figures::{self, Pose};
use super::measures::WITH_VALUE;
use super::moment::{bump, part};
use super::walker::Walker;
use super::{Scene, ending};
use crate::trace::{Ending, Stop};

/// A demon throws him back, and an orb makes him jump.
fn pose(walker: &Walker) -> Pose {
    let side = walker.layout.tile_side();
    let size = (side * if walker.has_space() { 0.33 } else { 0.56 }).max(16.0);
    let jolt = if walker.board.moment.is_brief { 0.0 } else { bump(walker.recovered()) };
    let (right, down, tilt) = match walker.change() {
        ..0 => (-0.2, 0.0, -24.0),
        0 => (0.0, 0.0, 0.0),
        1.. => (0.0, -0.28, 0.0),
    };
    let at = walker.position().shifted(right * size * jolt, down * size * jolt);
    let opacity = if walker.index == 0 { part(walker.entered(), 0.0, 0.5) } else { 1.0 };
    Pose { tilt: tilt * jolt, opacity, ..Pose::upright(at, size) }
}

pub(super) fn draw(walker: &Walker, scene: &mut Scene) {
    let (layout, theme) = (walker.layout, walker.board.theme);
    if walker.has_space() {
        for stop in walker.stops_made().iter().filter(|stop| layout.shows(stop.at)) {
            draw_tag(walker, scene, stop);
        }
    }
    let Some(icon) = walker.icon() else { return };
    let pose = pose(walker);
    if !layout.area.grown(0.35 * layout.side() + 1.0).contains(pose.at) {
        return;
    }
    if layout.tile_side() < WITH_VALUE {
        scene.disc(pose.at, pose.size * 0.72, theme.card);
    }
    match walker.ending() {
        Some((Ending::Arrives, time)) => ending::rescue(walker, scene, icon, pose, time),
        Some((Ending::Dies, time)) => ending::fall(walker, scene, icon, pose, time),
        Some((Ending::Stranded, _)) | None => figures::draw_posed(scene, theme, icon, pose),
    }
}

fn draw_tag(walker: &Walker, scene: &mut Scene, stop: &Stop) {
    let Some((text, hue)) = stop.tag.clone() else { return };
    let (theme, tile) = (walker.board.theme, walker.layout.tile(stop.at));
    let size = (tile.width * 0.08).max(10.0);
    // In the corner, clear of the heart in the door.
    let at = tile.at(0.92, 0.0).shifted(0.0, -size * 0.25);
    scene.pill(text, at, size, theme.strong(theme.hue(hue)), theme.card);
}
