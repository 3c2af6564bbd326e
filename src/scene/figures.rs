//! The signs that stand for someone or something, in their colours.

use super::{Color, Point, Scene, Theme, icons};
use crate::trace::Icon;

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub at: Point,
    pub size: f64,
    /// In degrees, clockwise.
    pub tilt: f64,
    /// From 0 for the full colours to 1 for grey.
    pub pallor: f64,
    pub opacity: f64,
}

impl Pose {
    pub fn upright(at: Point, size: f64) -> Self {
        Self { at, size, tilt: 0.0, pallor: 0.0, opacity: 1.0 }
    }
}

pub(super) fn draw(scene: &mut Scene, theme: &Theme, icon: Icon, at: Point, size: f64) {
    draw_posed(scene, theme, icon, Pose::upright(at, size));
}

pub(super) fn draw_posed(scene: &mut Scene, theme: &Theme, icon: Icon, pose: Pose) {
    let steel = theme.ink.mix(theme.muted, 0.35);
    let (color, top) = match icon {
        Icon::Knight => (steel, Some((icons::PLUME, theme.accent))),
        Icon::Princess => (steel, Some((icons::CROWN, theme.gold))),
        Icon::Spring => (theme.chosen, None),
        Icon::Flag => (theme.gold, None),
        _ => (steel, None),
    };
    let posed = |color: Color| color.mix(theme.muted, pose.pallor).alpha(pose.opacity);
    for (path, color) in top.into_iter().chain([(icons::path(icon), color)]) {
        scene.tilted_icon(path, pose.at, pose.size, pose.tilt, posed(color));
    }
}
