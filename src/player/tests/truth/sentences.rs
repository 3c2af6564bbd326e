//! What the sentences claim, against the oracle; and all of them for the examples, to be read.

use std::fmt::Write;

use super::super::oracle::{At, World};
use super::super::{CLASSIC, Player, open};
use super::{Case, cases};
use crate::problems::dungeon::EXAMPLES;
use crate::problems::dungeon::algorithms::{ALL, Algorithm};

fn neighbour((row, col): At, way: &str) -> At {
    match way {
        "right" => (row, col + 1),
        "down" => (row + 1, col),
        "left" => (row, col.wrapping_sub(1)),
        _ => (row.wrapping_sub(1), col),
    }
}

/// The word that follows `phrase`.
fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    text.split_once(phrase)?.1.split([' ', '.', ',']).next()
}

fn assert_claims_hold(player: &Player, world: &World, is_mistake: bool, name: &str) {
    let (state, pane) = (player.state(0), player.first_pane());
    let (text, context) =
        (&pane.text, format!("{name}, step {}: {}", player.view().step, pane.text));
    let unlimited = World { cap: None, ..world.clone() };
    if let Some(at) = state.step.room().map(|at| (at.row, at.col)) {
        if let Some(way) = after(text, "He can only go ") {
            assert_eq!(world.exits(at), [neighbour(at, way)], "{context}");
        }
        if let Some(way) =
            after(text, "so he goes ").or(after(text, "He goes ")).filter(|_| !is_mistake)
        {
            assert!(world.exits(at).contains(&neighbour(at, way)), "{context}");
        }
        if text.contains("no other way can succeed")
            && !is_mistake
            && player.settings.potions.is_none()
        {
            let hopeful =
                world.exits(at).into_iter().filter(|&to| world.least_by_states(to).is_some());
            assert_eq!(hopeful.count(), 1, "{context}");
        }
        if text.contains("Walls cut") {
            assert_eq!(unlimited.least_by_states(at), None, "{context}");
        }
        let value = world.value(at).unwrap_or(0);
        assert!(!text.contains("is empty") || value == 0, "{context}");
        assert!(after(text, "demon takes ").is_none_or(|it| it.parse() == Ok(-value)), "{context}");
        for giver in ["orb gives ", "potion gives "] {
            assert!(after(text, giver).is_none_or(|it| it.parse() == Ok(value)), "{context}");
        }
    }
    if pane.heading == "No route" {
        let cause = match () {
            () if unlimited.least_by_states((0, 0)).is_none() => "Walls block",
            () if world.least_by_states((0, 0)).is_none() => "Every route needs",
            () => "With so few drinks",
        };
        assert!(text.starts_with(cause), "{context}");
    }
    if let Some((journey, _)) = state.journey.filter(|_| pane.heading.contains("true best")) {
        let route: Vec<_> = journey.route.iter().map(|at| (at.row, at.col)).collect();
        assert!(world.least_by_states((0, 0)).is_some(), "{context}");
        assert!(
            world.four_way || world.least_along(&world.gains(&route)) == world.least_by_routes(),
            "{context}"
        );
    }
    for sentence in text.split(". ") {
        let numbers =
            sentence.split(' ').filter(|word| word.contains(|it: char| it.is_ascii_digit()));
        assert!(numbers.count() <= 3, "too many numbers; {context}");
    }
}

#[test]
fn every_claim_in_a_sentence_holds() {
    for Case { mut player, world, name, .. } in cases() {
        let is_mistake = player.solver.playback().unwrap().stories[0].verdict.is_some();
        player.at_every_step(|player| assert_claims_hold(player, &world, is_mistake, &name));
    }
}

#[test]
fn steps_that_once_said_false_things_now_agree_with_the_board() {
    for (grid, settings, step, part) in [
        (CLASSIC, "algorithm=binary-search&cap=10", 18, "min(10[limit], "),
        (CLASSIC, "potions=1", 2, "may not drink the potion"),
        (CLASSIC, "potions=1", 16, "6"),
        (CLASSIC, "cap=6&potions=1", 99, "Every route needs more health"),
        (CLASSIC, "algorithm=value-iteration", 15, "took 6 sweeps"),
        (CLASSIC, "algorithm=rolling-row", 2, "held its starting value"),
        ("[[0,-5],[0,0]]", "algorithm=wrong-order", 6, "on this route, a start of 1 is too low"),
        ("[[-2,null],[null,0]]", "algorithm=wrong-order", 99, "No route"),
    ] {
        let told = open(grid, settings).told(0, step);
        assert!(told.contains(part), "{settings}, step {step}: {told}");
    }
}

#[test]
fn the_health_limit_example_has_another_answer_without_the_limit() {
    let example = EXAMPLES.iter().find(|it| it.rule == "cap").unwrap();
    let free = World::plain(super::rows(example.grid));
    let limited = World { cap: example.settings[0].1.parse().ok(), ..free.clone() };
    assert!(limited.least_by_routes() > free.least_by_routes());
}

/// After a deliberate change of words, run `INSTA_UPDATE=always cargo test --lib sentences`, and
/// read the difference as a teacher would.
#[test]
fn the_examples_say_what_they_said() {
    let examples = EXAMPLES.iter().map(|it| {
        let pairs: Vec<_> =
            it.settings.iter().map(|(name, text)| format!("{name}={text}")).collect();
        (it.grid, pairs.join("&"))
    });
    let on_trap = |it: &Algorithm| {
        (
            super::super::FORWARD_TRAP,
            format!("moves={}&algorithm={}", it.home_rules().moves.id(), it.id),
        )
    };
    let mut all = String::new();
    for (grid, settings) in examples.chain(ALL[1..].iter().map(on_trap)) {
        let mut player = open(grid, &settings);
        _ = writeln!(all, "\n{grid} {settings}");
        let last = player.run_length() + if settings.contains("algorithm") { 0 } else { 12 };
        for step in 0..=player.view().step_count.min(last).min(30) {
            _ = writeln!(all, "{step:>3} {}", player.told(0, step));
        }
    }
    insta::assert_snapshot!("sentences", all);
}
