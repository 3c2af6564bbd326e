//! The reader's guess is answered truthfully, and not before the run gets there.

use super::oracle::World;
use super::{CLASSIC, FORWARD_TRAP, Player, open, small_grid};
use crate::grid::Dice;
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::algorithms::ALL;
use crate::problems::story::AlgorithmKind;

fn reply(player: &Player) -> Option<String> {
    Some(player.view().guess?.reply?.text)
}

fn reply_to(player: &mut Player, guess: &str) -> String {
    player.guess(guess);
    player.seek_answer();
    reply(player).unwrap()
}

#[test]
fn each_algorithm_judges_a_guess_by_the_true_answer_once_its_run_is_over() {
    let mut dice = Dice::new(4);
    for algorithm in ALL.iter().filter(|algorithm| algorithm.kind != AlgorithmKind::Contrast) {
        let moves = algorithm.home_rules().moves;
        for grid in (0..30).map(|_| small_grid(&mut dice)).chain([FORWARD_TRAP.to_owned()]) {
            let mut player =
                open(&grid, &format!("moves={}&algorithm={}", moves.id(), algorithm.id));
            let world = World { rows: player.rows(), four_way: moves == Moves::FourWay, cap: None };
            let least = world.least_by_relaxing();
            for guess in 1..12 {
                let verdict = match least {
                    None => "is wrong",
                    Some(least) if guess < least => "is too low",
                    Some(least) if guess > least => "is too high",
                    Some(_) => "is correct",
                };
                let text = reply_to(&mut player, &guess.to_string());
                assert!(text.contains(verdict), "{} on {grid}: {text}", algorithm.id);
            }
            assert_eq!(reply_to(&mut player, "None").contains("is correct"), least.is_none());
            if let Some(before) = player.view().chapters[0].len.checked_sub(1) {
                player.seek(before);
                assert_eq!(reply(&player), None, "{} on {grid}", algorithm.id);
            }
        }
    }
}

#[test]
fn a_guess_follows_the_rules_that_are_on() {
    // With no drinks, the best route takes 2, 3 and 5.
    assert!(reply_to(&mut open(CLASSIC, "potions=0"), "11").contains("is correct"));
    assert!(reply_to(&mut open("[[9,-7]]", "cap=5"), "1").contains("No health is enough"));
}

#[test]
fn a_guess_outlasts_a_change_of_algorithm_but_not_of_the_question() {
    type Change = fn(&mut Player);
    let changes: [(Change, &str); 6] = [
        (|player| drop(player.choose("algorithm", Some("memo"))), "7"),
        (|player| drop(player.choose("speed", Some("2"))), "7"),
        (|player| drop(player.choose("cap", Some("9"))), ""),
        (|player| drop(player.choose("potions", Some("1"))), ""),
        (|player| player.type_at(0, 0, "-3"), ""),
        (|player| player.paste(FORWARD_TRAP).unwrap(), ""),
    ];
    for (change, kept) in changes {
        let mut player = open(CLASSIC, "");
        player.guess("7");
        change(&mut player);
        player.finish();
        player.seek_answer();
        assert_eq!(player.view().guess.unwrap().text, kept);
        assert_eq!(reply(&player).is_some(), !kept.is_empty());
    }
}

#[test]
fn text_that_is_no_guess_is_kept_with_its_cause_and_gets_no_verdict() {
    let cases = [
        ("seven", "not a whole number"),
        ("7.5", "not a whole number"),
        ("7,5", "not a whole number"),
        ("0", "1 or more"),
        ("−4", "1 or more"),
        ("99999999999999999999", "that much"),
    ];
    let mut player = open(CLASSIC, "");
    player.seek_answer();
    for (text, cause) in cases {
        player.guess(text);
        let guess = player.view().guess.unwrap();
        assert!(guess.refusal.unwrap().contains(cause), "{text}");
        assert!(guess.text == text && guess.reply.is_none(), "{text}");
    }
    assert!(reply_to(&mut open("[[-12000]]", ""), " 12,001 ").contains("is correct"));
}

#[test]
fn no_guess_is_asked_for_where_the_question_is_another() {
    for settings in ["slip=0.2", "algorithm=unique-paths", "mode=practice", "mode=check"] {
        assert!(open(CLASSIC, settings).view().guess.is_none(), "{settings}");
    }
}
