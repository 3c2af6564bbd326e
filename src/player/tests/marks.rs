//! Fill the table in the related problems, and what earns the marks Watched and Filled.

use super::Player;
use super::problems::{open, related};
use crate::learn::practice::{Asks, PracticeView, Tone};
use crate::trace::Value;

fn practice(player: &Player) -> PracticeView {
    player.view().practice.unwrap()
}

fn reply_to(player: &mut Player, text: &str) -> (Tone, String) {
    player.answer(text).unwrap();
    let reply = practice(player).reply.unwrap();
    (reply.tone, reply.text)
}

#[test]
fn the_values_that_watch_shows_fill_each_table_and_earn_the_mark() {
    for problem in related() {
        let mut watch = open(problem.id, None, "watch");
        let mut player = open(problem.id, None, "practice");
        for step in 1..=watch.view().chapters[0].len {
            watch.seek(step);
            let shown = watch.state(0).step;
            assert_eq!(player.state(0).step.cell, shown.cell);
            assert!(!practice(&player).has_filled);
            let text = match shown.written.unwrap() {
                Value::Unreached => "x".to_owned(),
                value => value.text(),
            };
            assert_eq!(reply_to(&mut player, &text).0, Tone::Right, "{} {text}", problem.id);
            assert!(!player.board(0).shapes.is_empty());
        }
        let view = practice(&player);
        assert!(view.has_filled && view.asks == Asks::Nothing, "{}", problem.id);
        assert_eq!(view.score.earned, view.score.asked);
        assert!(!player.learner.progress.has_filled(), "that is the dungeon’s score");
    }
}

#[test]
fn show_me_and_hints_that_end_in_the_answer_earn_no_mark() {
    for id in ["dungeon", "triangle"] {
        for give_up in [|player: &mut Player| player.reveal().unwrap(), Player::hint] {
            let mut player = open(id, None, "practice");
            player.choose("exercise", Some("fill")).unwrap();
            player.finish();
            while practice(&player).asks != Asks::Nothing {
                give_up(&mut player);
            }
            assert!(!practice(&player).has_filled && !player.learner.progress.has_filled(), "{id}");
        }
    }
}

#[test]
fn a_wrong_value_is_told_the_slip_that_gives_it() {
    // The input, the cells before the question, the wrong value, and words of the reply.
    for (id, input, before, wrong, words) in [
        ("min-path-sum", "[[1,3],[1,5]]", 3, "9", "too high. Did you take the largest"),
        ("min-path-sum", "[[1,3],[1,5]]", 3, "2", "forget to add this cell’s own number"),
        ("unique-paths", "[[0,0],[0,0]]", 3, "1", "leave out one of the cells"),
        ("coin-change", "coins=[1,3,4],amount=6", 6, "3", "The largest coin first"),
        ("coin-change", "coins=[1,3,4],amount=6", 6, "1", "forget to add 1"),
        ("edit-distance", r#"word1="a",word2="b""#, 1, "0", "A border of zeros"),
        (
            "equal-partition",
            "[1,2,5]",
            7,
            "true",
            "no way here. The mistake “One row, filled upward”",
        ),
        ("knight-probability", "n=3,k=1,row=0,column=0", 1, "100%", "forget to divide"),
    ] {
        let mut player = open(id, Some(input), "practice");
        for _ in 0..before {
            player.reveal().unwrap();
        }
        let (tone, text) = reply_to(&mut player, wrong);
        assert!(tone == Tone::Wrong && text.contains(words), "{id} {wrong}: {text}");
    }
    let mut player = open("house-robber", None, "practice");
    assert_eq!(reply_to(&mut player, "77"), (Tone::Wrong, "77 is too high.".to_owned()));
}

#[test]
fn a_chance_may_be_typed_in_three_ways() {
    for text in ["12.5%", "12,5", "1/8", "0.125"] {
        let mut player = open("knight-probability", None, "practice");
        player.reveal().unwrap();
        assert_eq!(reply_to(&mut player, text).0, Tone::Right, "{text}");
        super::assert_refused(player.answer("1/0"), "a chance is from");
    }
}

#[test]
fn watched_takes_every_step_of_the_fill_and_no_jump() {
    let mut player = open("house-robber", None, "watch");
    player.seek(4);
    player.step_once(true);
    player.seek(usize::MAX);
    assert!(!player.view().has_watched);
    player.seek(0);
    for _ in 0..4 {
        player.step_once(true);
        assert!(!player.view().has_watched);
    }
    player.play();
    player.tick(16.0);
    assert!(player.view().has_watched);

    let mut player = open("house-robber", Some("[1]"), "watch");
    player.step_once(true);
    assert!(!player.view().has_watched, "one step teaches nothing");
}
