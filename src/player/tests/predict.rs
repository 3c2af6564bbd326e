//! Predict asks before each value is written.

use super::{CLASSIC, Player, open, small_grid};
use crate::grid::{Dice, Pos};
use crate::problems::dungeon::algorithms::{ALL, Algorithm};
use crate::scene::Shape;
use crate::trace::{Aside, Role};

pub(super) fn words_on_board(player: &Player, pane: usize) -> Vec<String> {
    let words = |shape| if let Shape::Text(text) = shape { Some(text.words) } else { None };
    player.board(pane).shapes.into_iter().filter_map(words).collect()
}

#[test]
fn a_question_marks_the_next_room_and_its_reads_but_not_its_value_or_its_choice() {
    let mut player = open(CLASSIC, "predict");
    player.seek(4);
    let step = player.state(0).step;
    let reads: Vec<_> = step.reads.iter().map(|it| (it.cell().unwrap().at, it.chosen)).collect();
    assert_eq!(step.room(), Some(Pos::new(1, 1)));
    assert_eq!(reads, [(Pos::new(1, 2), false), (Pos::new(2, 1), false)]);
    // The room takes 10, and the room below it needs 1.
    let shows =
        |player: &Player| ["?", "11"].map(|it| words_on_board(player, 0).contains(&it.into()));
    assert_eq!(shows(&player), [true, false]);
    assert!(player.first_pane().equation.is_empty());
    player.step_once(true);
    while player.tick(100.0) {}
    assert_eq!((player.step(), shows(&player)), (5, [false, true]));
}

#[test]
fn going_back_retraces_the_questions_and_the_steps() {
    let mut player = open("[[-1,2]]", "predict");
    let expected = [(0, true), (1, false), (1, true), (2, false), (3, false)];
    for (forward, order) in [(true, [0, 1, 2, 3, 4]), (false, [4, 3, 2, 1, 0])] {
        for (count, index) in order.into_iter().enumerate() {
            if count > 0 {
                player.step_once(forward);
            }
            assert_eq!((player.step(), player.view().asking), expected[index]);
        }
    }
}

#[test]
fn every_method_asks_once_for_each_value_and_keeps_its_step_numbers() {
    let rules = open(CLASSIC, "").settings.rules();
    let algorithms = Algorithm::fitting(rules).map(|it| format!("algorithm={}", it.id));
    let problems = crate::problems::ALL.iter().map(|it| format!("problem={}", it.id));
    for settings in algorithms.chain(problems).chain(["potions=1".into(), "slip=0.2".into()]) {
        let mut plain = open(CLASSIC, &settings);
        let mut player = open(CLASSIC, &format!("{settings}&predict"));
        assert_eq!(player.step_count(), plain.step_count(), "{settings}");
        for step in 1..=plain.view().chapters[0].len {
            plain.seek(step);
            let next = plain.state(0).step;
            if next.written.is_some() {
                if step > 1 {
                    player.step_once(true);
                }
                assert_eq!(player.state(0).step.room(), next.room(), "{settings}, step {step}");
                assert!(words_on_board(&player, 0).contains(&"?".into()), "{settings}, {step}");
            }
            player.step_once(true);
            assert_eq!(player.step(), step, "{settings}");
            assert!(player.state(0).step == next, "{settings}, step {step}");
        }
    }
}

/// Calls `check` for each question of each algorithm on some grids. It gets the player that asks,
/// one that has taken the step, and words for a failure.
fn for_each_question(check: impl Fn(&Player, &Player, &str)) {
    let mut dice = Dice::new(21);
    let grids: Vec<_> = (0..12).map(|_| small_grid(&mut dice)).chain([CLASSIC.into()]).collect();
    for algorithm in ALL {
        let moves = algorithm.home_rules().moves.id();
        let settings = format!("moves={moves}&algorithm={}", algorithm.id);
        for grid in &grids {
            let mut asking = open(grid, &format!("{settings}&predict"));
            let mut answered = open(grid, &settings);
            for step in 0..answered.view().chapters[0].len {
                asking.seek(step);
                answered.seek(step + 1);
                if asking.view().asking {
                    check(&asking, &answered, &format!("{settings} on {grid}, step {step}"));
                }
            }
        }
    }
}

#[test]
fn a_question_shows_no_value_that_its_step_takes_off_the_board() {
    for_each_question(|asking, answered, case| {
        let before = asking.state(0);
        let after = answered.state(0);
        for at in asking.dungeon().size().positions().filter(|&at| Some(at) != after.step.room()) {
            if let Some(value) = before.table.value(at, before.done) {
                assert_eq!(Some(value), after.table.value(at, after.done), "{case}, room {at}");
            }
        }
    });
}

#[test]
fn the_panel_beside_a_question_is_about_its_step_and_has_no_result() {
    for_each_question(|asking, answered, case| {
        let at = answered.state(0).step.room().unwrap();
        match (asking.first_pane().aside, answered.first_pane().aside) {
            (None, None) => (),
            (Some(range @ Aside::Range { .. }), Some(after)) => assert_eq!(range, after, "{case}"),
            (Some(Aside::Stack { title, slots }), Some(Aside::Stack { title: after, .. })) => {
                assert_eq!(title, after, "{case}");
                assert_eq!(slots[0].text, format!("need{at}"), "{case}");
                assert!(slots.iter().all(|slot| slot.role != Role::Result), "{case}");
            }
            (Some(Aside::Array { title, slots }), Some(Aside::Array { title: after, .. })) => {
                assert!(title == after || title.contains(&at.to_string()), "{case}: {title}");
                assert!(slots.iter().all(|slot| slot.role != Role::Result), "{case}");
            }
            panels => panic!("{case}: {panels:?}"),
        }
    });
}

#[test]
fn a_question_of_the_trade_offs_lists_the_pairs_of_the_rooms_that_it_reads() {
    let mut player = open(CLASSIC, "algorithm=forward-pareto&predict");
    player.seek(4);
    let Some(Aside::Array { slots, .. }) = player.first_pane().aside else { panic!("no pairs") };
    let pairs: Vec<_> = slots.iter().map(|slot| (&*slot.text, &*slot.caption)).collect();
    // Room (1, 1) is entered after −2 and −5, or after −2 and −3.
    assert_eq!(pairs, [("8", "total −7"), ("6", "total −5")]);
}
