//! Editing, undo and redo.

use super::{CLASSIC, Player, assert_refused, open, rows};
use crate::grid::{Axis, Dice};
use crate::problems::dungeon::EXAMPLES;

fn edit_somehow(player: &mut Player, dice: &mut Dice) {
    player.select(dice.index(6), dice.index(6));
    let axis = if dice.happens(0.5) { Axis::Row } else { Axis::Column };
    // Removing the only row is refused, which is as good a test as any other edit.
    _ = match dice.index(20) {
        0 => player.paste(CLASSIC),
        1 | 2 => player.load_random("3", "4", &dice.index(100).to_string()),
        3..6 => player.set_wall(dice.happens(0.7), false),
        6..13 => player.reshape(axis, dice.happens(0.5), dice.happens(0.5)),
        _ => player.type_room(&dice.between(-99, 99).to_string()),
    };
}

#[test]
fn undo_and_redo_retrace_the_edits_and_the_link_always_holds_the_grid() {
    for seed in 0..40 {
        let (mut dice, mut player) = (Dice::new(seed), open("r1_3x4_7_end", ""));
        let (mut history, mut now) = (vec![(player.rows(), player.link())], 0_usize);
        for _ in 0..150 {
            let revision = player.editor.revision;
            match dice.index(10) {
                0..3 => {
                    player.undo();
                    now = now.saturating_sub(1);
                }
                3..5 => {
                    player.redo();
                    now = (now + 1).min(history.len() - 1);
                }
                _ => {
                    edit_somehow(&mut player, &mut dice);
                    if player.editor.revision != revision {
                        now += 1;
                        history.splice(now.., [(player.rows(), player.link())]);
                    }
                }
            }
            assert_eq!((player.rows(), player.link()), history[now], "seed {seed}");
            assert_eq!(open(&player.link(), "").rows(), player.rows(), "seed {seed}");
            let view = player.view();
            assert_eq!((view.can_undo, view.can_redo), (now > 0, now + 1 < history.len()));
        }
    }
}

#[test]
fn rows_and_columns_come_and_go_at_the_end_or_at_the_cursor() {
    for (axis, add, at_cursor, expected) in [
        (Axis::Row, true, false, "[[1,2],[3,4],[0,0]]"),
        (Axis::Row, false, false, "[[1,2]]"),
        (Axis::Row, false, true, "[[3,4]]"),
        (Axis::Column, true, true, "[[0,1,2],[0,3,4]]"),
        (Axis::Column, false, false, "[[1],[3]]"),
    ] {
        let mut player = open("[[1,2],[3,4]]", "");
        player.reshape(axis, add, at_cursor).unwrap();
        assert_eq!(player.rows(), rows(expected));
    }
}

#[test]
fn a_drag_of_walls_is_undone_and_redone_as_one() {
    let mut player = open("r1_1x3_0_end", "");
    for col in 0..3 {
        player.select(0, col);
        player.set_wall(true, col > 0).unwrap();
    }
    player.undo();
    assert_eq!((player.rows(), &*player.link()), (rows("[[-7,-6,-9]]"), "r1_1x3_0_end"));
    player.redo();
    assert_eq!(open(&player.link(), "").rows(), [[None; 3]]);
}

#[test]
fn a_refused_edit_keeps_the_grid() {
    let mut player = open("[[1,2]]", "");
    player.select(0, 1);
    for text in ["1.5", "abc", "1000000001"] {
        assert_refused(player.type_room(text), "Row 0, column 1");
    }
    assert_refused(player.reshape(Axis::Row, false, false), "at least one row");
    assert_refused(player.paste("[[1,2],[3]]"), "");
    assert_refused(player.load_random("2001", "2000", "1"), "too large");
    assert_refused(player.load_random("3", "3", "-1"), "Seed");
    assert_eq!(player.rows(), rows("[[1,2]]"));
    assert!(!player.view().can_undo);
}

#[test]
fn a_long_text_is_read_in_slices_and_can_be_cancelled() {
    let line = |minus: &str| format!("{}{minus}5", "1,".repeat(299));
    let csv = |minus| vec![line(minus); 300].join("\n");
    let expected = vec![[vec![Some(1); 299], vec![Some(-5)]].concat(); 300];
    for text in [csv("-"), csv("−"), format!("[[{}]]", vec![line("-"); 300].join("],["))] {
        let mut player = open(CLASSIC, "");
        player.editor.read_text(text.clone().into(), 0);
        let mut shares = Vec::new();
        while player.work() {
            shares.push(player.view().working.unwrap());
        }
        assert!(shares.is_sorted() && shares.last() > Some(&0.7), "{shares:?}");
        assert_eq!(player.rows(), rows(CLASSIC));
        assert_eq!(
            (player.load_text().unwrap().map(|it| it.0), player.rows()),
            (Some(vec![]), expected.clone())
        );

        let mut player = open(CLASSIC, "");
        player.editor.read_text(text.into(), 0);
        assert!(player.work());
        player.cancel();
        assert_eq!(player.load_text().unwrap(), None);
        assert_eq!((player.rows(), player.view().stopped), (rows(CLASSIC), None));
    }
}

#[test]
fn an_edit_marks_the_needs_that_it_changes() {
    let mut player = open(CLASSIC, "");
    player.seek_answer();
    player.type_at(0, 1, "-1");
    let changes = player.solver.playback().unwrap().changes().unwrap();
    let change = |at| {
        changes.at(at, player.step()).map(|(was, is)| (at.row, at.col, was.number(), is.number()))
    };
    let marked: Vec<_> = player.dungeon().size().positions().filter_map(change).collect();
    assert_eq!(marked, [(0, 0, Some(7), Some(5)), (0, 1, Some(5), Some(3))]);
}

#[test]
fn every_example_loads_after_every_other() {
    for earlier in 0..EXAMPLES.len() {
        for (index, example) in EXAMPLES.iter().enumerate() {
            let mut player = open(CLASSIC, "");
            player.load_example(earlier).unwrap();
            player.load_example(index).unwrap();
            player.finish();
            assert_eq!((player.rows(), player.view().stopped), (rows(example.grid), None));
        }
    }
}
