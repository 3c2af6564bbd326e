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
    let mut draw_part = |path: &'static str, color: Color| {
        let color = color.mix(theme.muted, pose.pallor).alpha(pose.opacity);
        scene.tilted_icon(path, pose.at, pose.size, pose.tilt, color);
    };
    let color = match icon {
        Icon::Knight => {
            draw_part(icons::PLUME, theme.accent);
            steel
        }
        Icon::Princess => {
            // Her face is lighter than her hair in both themes, or she would look like a negative.
            draw_part(icons::CROWN, theme.gold);
            draw_part(icons::FACE, if theme.is_dark() { theme.ink } else { theme.card });
            if theme.is_dark() { theme.paper.mix(theme.accent, 0.68) } else { steel }
        }
        Icon::Spring => theme.chosen,
        Icon::Flag | Icon::Coin => theme.gold,
        Icon::Frog => theme.strong(theme.orb),
        _ => steel,
    };
    draw_part(icons::path(icon), color);
}
