//! Boards as SVG. A change of look fails the snapshots, and leaves the new picture beside the old.

use super::{CLASSIC, FORWARD_TRAP, Player, assert_refused, open};
use crate::error::Result;
use crate::player::worksheet::Worksheet;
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

#[test]
fn a_worksheet_names_the_laps_without_which_its_route_is_deadly() {
    let sheet = open("[[2,-1,-9]]", "moves=four-way").finished_worksheet().unwrap();
    // He has 2 after the second room, and needs 10: eight laps of 1.
    let laps = "1; from (0, 1) he steps back to (0, 0) and returns, × 8";
    assert_eq!(sheet.answer.replace('\u{a0}', " "), laps);
}

#[test]
fn a_blank_worksheet_writes_only_the_rulers_and_the_rooms() {
    let blank = open("[[-4,6]]", "").finished_worksheet().unwrap().blank;
    let mut words: Vec<_> =
        blank.split("</text>").filter_map(|it| it.rsplit_once('>')).map(|it| it.1.trim()).collect();
    words.sort_unstable();
    assert_eq!(words, ["", "+6", "0", "0", "1", "−4"]);
}

#[test]
fn a_worksheet_that_could_not_be_solved_is_refused() {
    let long = "[[-999999999,1,2,3,4,5,6,7,8,9,10,-999999998]]";
    assert_refused(open(long, "").finished_worksheet(), "too long");
    assert_refused(open(CLASSIC, "slip=0.2").finished_worksheet(), "slippery");
}

#[test]
fn a_worksheet_that_takes_many_sweeps_is_made_in_slices() {
    // The first two rooms give 1 more health each time he paces them, so the needs fall slowly.
    let player = open("[[1,0,-30000]]", "moves=four-way&cap=90000");
    let mut job = player.worksheet(Theme::new(LIGHT)).unwrap();
    assert!(job.advance().is_none());
    assert!(player.finished_worksheet().unwrap().answer.starts_with("1;"));
}

impl Player {
    fn finished_worksheet(&self) -> Result<Worksheet> {
        let mut job = self.worksheet(Theme::new(LIGHT))?;
        std::iter::repeat_with(|| job.advance()).flatten().next().unwrap()
    }
}
