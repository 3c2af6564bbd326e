//! Boards as SVG. A change of look fails the snapshots, and leaves the new picture beside the old.

use super::{CLASSIC, FORWARD_TRAP, open};
use crate::scene::to_svg;

#[test]
fn the_main_views_look_as_they_did() {
    for (name, grid, settings, step) in [
        ("filling", CLASSIC, "border", 8),
        ("dying", CLASSIC, "", 19),
        ("forward_loses", FORWARD_TRAP, "algorithm=forward-least-start", 6),
    ] {
        let figure = open(grid, settings).picture(step);
        insta::assert_binary_snapshot!(&*format!("{name}.svg"), to_svg(&figure).into());
    }
}
