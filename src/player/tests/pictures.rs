//! Boards as SVG. A change of look fails the snapshots, and leaves the new picture beside the old.

use super::{CLASSIC, FORWARD_TRAP, open};
use crate::scene::{Theme, to_svg};

#[expect(clippy::unreadable_literal, reason = "these are colours")]
const LIGHT: [u32; 10] = [
    0xf7f5f0, 0xffffff, 0x211f2b, 0x656277, 0x5b3fd1, 0x1d5ac6, 0xe06a1b, 0x12a08f, 0xbb2239,
    0xcf9200,
];

#[test]
fn the_main_views_look_as_they_did() {
    for (name, grid, settings, step) in [
        ("filling", CLASSIC, "border", 8),
        ("dying", CLASSIC, "", 19),
        ("forward_loses", FORWARD_TRAP, "algorithm=forward-least-start", 6),
    ] {
        let mut player = open(grid, settings);
        player.theme = Theme::new(LIGHT);
        player.seek(step);
        insta::assert_binary_snapshot!(&*format!("{name}.svg"), to_svg(&player.figure()).into());
    }
}
