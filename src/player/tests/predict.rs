//! Predict asks before each value is written.

use super::{CLASSIC, Player, open};
use crate::grid::Pos;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::scene::Shape;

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
    let problems = crate::problems::ALL.iter().map(|it| format!("problem={}", it.id()));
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
