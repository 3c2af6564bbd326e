//! Recursion, memo and table, for every problem.

use super::Player;
use super::problems::{cases, number_in, related};
use crate::trace::CallKind;

fn open(id: &str, input: &str, way: &str) -> Player {
    let mut player = Player::new();
    player.configure([("problem", id), ("algorithm", way)]).unwrap();
    player.open_text(Some(input)).unwrap();
    player.finish();
    player
}

fn counts(player: &Player) -> Vec<String> {
    player.view().ways.into_iter().map(|way| way.calls.unwrap()).collect()
}

#[test]
fn each_way_gives_the_known_answer_with_true_equations_and_as_many_calls_as_it_says() {
    for (id, input, answer) in cases() {
        for (place, way) in ["recursion", "memo"].into_iter().enumerate() {
            let name = format!("{id} {input} {way}");
            let mut player = open(&id, &input, way);
            if let Some(reason) = player.view().stopped {
                assert!(reason.starts_with("Plain recursion would make"), "{name}: {reason}");
                continue;
            }
            let calls = player.solver.story(0).unwrap().run.calls().unwrap().count();
            assert_eq!(counts(&player)[place], crate::words::count(calls, "call"), "{name}");
            if calls < 150 {
                player.at_every_step(|player| player.assert_equation_is_true(0, &name));
            }
            player.seek(usize::MAX);
            assert!(
                (number_in(&player.first_pane().result.unwrap()) - answer).abs() < 1e-9,
                "{name}"
            );
        }
    }
}

#[test]
fn the_counts_are_those_that_are_known_for_these_recursions() {
    // n houses take F(n + 2) − 1 calls. With a memo, each of the others asks two, and house 1 asks one.
    let street = open("house-robber", "[1,1,1,1,1,1,1,1,1,1]", "table");
    assert_eq!(counts(&street), ["143 calls", "18 calls", "0 calls"]);
    // One call for each route to each room: C(6, 3) − 1. With a memo, one for each door and the first.
    let dungeon = open("dungeon", super::CLASSIC, "memo");
    assert_eq!(counts(&dungeon), ["19 calls", "13 calls", "0 calls"]);
}

#[test]
fn a_recursion_that_is_too_long_says_how_many_calls_it_would_take() {
    // C(40, 20) − 1, and 2 × 20 × 19 + 1.
    let grid = format!("{:?}", [[0; 20]; 20]);
    for id in ["dungeon", "min-path-sum"] {
        let reason = open(id, &grid, "recursion").view().stopped.unwrap();
        assert!(
            reason.contains("137,846,528,819 calls") && reason.contains("761 calls"),
            "{reason}"
        );
    }
}

#[test]
fn the_memo_cuts_short_just_the_calls_that_recursion_repeats() {
    let examples = related().map(|problem| (problem.id, problem.example));
    for (id, input) in examples.chain([("dungeon", super::CLASSIC)]) {
        let [plain, memo] = ["recursion", "memo"].map(|way| {
            let player = open(id, input, way);
            let list = player.solver.story(0).unwrap().run.calls().unwrap();
            (0..list.count()).map(|index| list.call(index)).collect::<Vec<_>>()
        });
        let mut seen = std::collections::HashSet::new();
        let mut cut = Vec::new();
        let mut index = 0;
        while let Some(call) = plain.get(index) {
            let is_new = seen.insert(&call.label);
            assert_eq!(
                call.kind,
                if is_new { CallKind::First } else { CallKind::Repeated },
                "{id}"
            );
            cut.push((&call.label, if is_new { CallKind::First } else { CallKind::Remembered }));
            index = if is_new { index + 1 } else { call.end };
        }
        assert_eq!(
            memo.iter().map(|call| (&call.label, call.kind)).collect::<Vec<_>>(),
            cut,
            "{id}"
        );
    }
}

#[test]
fn the_tree_marks_the_call_that_the_step_is_about() {
    let mut player = open("dungeon", super::CLASSIC, "memo");
    for step in 1..=player.view().chapters[0].len {
        player.seek(step);
        let pane = player.first_pane();
        let row = pane.calls.unwrap().into_iter().find(|row| row.is_current).unwrap();
        let room = row.label.trim_start_matches("need");
        let is_hit = row.kind == CallKind::Remembered;
        assert!(if is_hit { pane.text } else { pane.heading }.contains(room), "step {step}");
    }
}
