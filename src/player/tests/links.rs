//! Grids in links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{CLASSIC, Player, assert_refused, open, rows};
use crate::grid::{Dice, Size};

const PACKED: &str = "z1_eJyLjtY10tE11jGO1YnWNdXJK83J0TEEsg0NdIwNdHRNY2MBl1oIpw";
const EDITED: &str = "r1_3x4_7_s0.1.-20_s1.1.X_dr2_ic0_dc4_ir2_end";

/// Links like these sit in course notes. Add to this list, and never change it. The expected grids
/// come from Python's zlib and from a separate PCG32.
#[test]
fn pinned_links_open_the_grids_that_they_always_have() {
    for (link, grid) in [
        ("[[1,-2],[null,4]]", "[[1,-2],[null,4]]"),
        (PACKED, "[[-2,-3,3],[-5,null,1],[10,30,-5]]"),
        ("r1_3x4_7_end", "[[1,-15,-4,4],[-12,-12,-7,-15],[-15,-1,-12,5]]"),
        ("r1_1x3_0_end", "[[-7,-6,-9]]"),
        ("r1_2x2_4294967295_end", "[[6,1],[-6,6]]"),
        (EDITED, "[[0,1,-20,-4],[0,-12,null,-7],[0,0,0,0]]"),
    ] {
        assert_eq!(open(link, "").rows(), rows(grid), "{link}");
    }
}

#[test]
fn a_small_grid_stays_readable_and_a_generated_one_travels_as_its_seed() {
    let mut player = open("1 -2\n3 4", "");
    assert_eq!(player.link(), "[[1,-2],[3,4]]");
    player.load_random("300", "200", "42").unwrap();
    player.type_at(5, 6, "-7");
    assert_eq!(player.link(), "r1_300x200_42_s5.6.-7_end");
}

#[test]
fn a_large_grid_is_compressed_and_one_too_large_says_so() {
    let link = |side| {
        let dungeon = Dice::new(4).dungeon(Size { rows: side, cols: side }, -1000, 1000);
        let mut player = Player::new();
        player.edit(|it| Ok(it.open(dungeon.clone().into()))).unwrap();
        (player.link(), dungeon.to_rows())
    };
    let (packed, grid) = link(200);
    assert!(packed.starts_with("z1_"));
    assert_eq!(open(&packed, "").rows(), grid);
    assert_refused(Player::new().open_text(Some(&link(480).0)), "too large for a link");
}

#[test]
fn a_link_cut_anywhere_is_refused_and_the_grid_is_kept() {
    let mut player = open(CLASSIC, "");
    for link in [PACKED, EDITED, "[[1,-2],[3,44]]"] {
        for end in 0..link.len() {
            assert!(player.open_text(Some(&link[..end])).is_err(), "{}", &link[..end]);
        }
    }
    assert_eq!(player.rows(), rows(CLASSIC));
}

#[test]
fn a_compressed_link_with_any_letter_changed_is_refused() {
    for index in 3..PACKED.len() {
        let mut link = PACKED.to_owned();
        link.replace_range(index..=index, if link[index..].starts_with('q') { "T" } else { "q" });
        assert_refused(Player::new().open_text(Some(&link)), "damaged");
    }
}

#[test]
fn a_bad_recipe_is_refused_with_the_cause() {
    for (link, cause) in [
        ("r1_3x4_end", "damaged"),
        ("r1_3x4_4294967296_end", "damaged"),
        ("r1_3x4_7_s3.0.1_end", "damaged"),
        ("r1_3x4_7_s0.0.1000000001_end", "damaged"),
        ("r1_3x4_7_ir4_end", "damaged"),
        ("r1_1x4_7_dr0_end", "damaged"),
        ("r1_3x4_7_é_end", "damaged"),
        ("r1_0x4_7_end", "empty"),
        ("r1_9999x9999_7_end", "too large"),
        ("r1_4294967295x4294967295_7_end", "too large"),
        ("r2_3x4_7_end", "later version"),
        ("z2_AAAA", "later version"),
    ] {
        assert_refused(Player::new().open_text(Some(link)), cause);
    }
}

#[test]
fn a_link_that_inflates_or_replays_past_the_limit_is_refused() {
    let padded = format!("[[1]]{}", " ".repeat(5 << 20));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(padded.as_bytes(), 1);
    let link = format!("z1_{}", URL_SAFE_NO_PAD.encode(packed));
    assert_refused(Player::new().open_text(Some(&link)), "limit");
    let link = format!("r1_2000x2000_1{}_end", "_dr0_ir0".repeat(1000));
    assert_refused(Player::new().open_text(Some(&link)), "link");
}
