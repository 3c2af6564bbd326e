//! The related problems on the page. `tests/native/family.rs` checks their answers.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{CLASSIC, Player, assert_refused, rows};
use crate::problems::{ALL, Problem};

pub(super) fn related() -> impl Iterator<Item = &'static Problem> {
    ALL.iter().copied().filter(|problem| !problem.mistakes.is_empty())
}

pub(super) fn open(id: &str, input: Option<&str>, mode: &str) -> Player {
    let mut player = Player::new();
    player.configure([("problem", id), ("mode", mode)]).unwrap();
    player.open_text(input).unwrap();
    player.finish();
    assert_eq!(player.view().stopped, None, "{id} {input:?}");
    player
}

/// Each shared case's problem, input and answer.
pub(super) fn cases() -> impl Iterator<Item = (String, String, f64)> {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/cases/family.json")).unwrap();
    cases.into_iter().map(|it| {
        (
            it["problem"].as_str().unwrap().to_owned(),
            it["input"].to_string(),
            it["answer"].as_f64().unwrap_or_else(|| f64::from(it["answer"] == true)),
        )
    })
}

pub(super) fn number_in(text: &str) -> f64 {
    text.parse::<bool>().map_or_else(|_| text.replace('−', "-").parse().unwrap(), f64::from)
}

#[test]
fn every_equation_is_true_and_the_run_ends_on_the_known_answer() {
    for (id, input, answer) in cases() {
        let mut player = open(&id, Some(&input), "watch");
        player.at_every_step(|player| player.assert_equation_is_true(0, &format!("{id} {input}")));
        let pane = player.first_pane();
        let shown = number_in(&pane.result.unwrap());
        assert!((shown - answer).abs() < 1e-9, "{id} {input}: {shown}");
        // The last equation is the answer's, or the end of the routes, which must add up to it.
        if player.problem().extras.retrace.is_some() {
            player.seek(player.view().chapters[0].len + 1);
        }
        let last = player.state(0).step.equation.unwrap().result.real().unwrap();
        assert!((last - answer).abs() < 1e-9, "{id} {input}: {last}");

        let mut player = open(&id, Some(&input), "compare");
        player.at_every_step(|player| {
            player.assert_equation_is_true(1, &format!("{id}’s mistake, {input}"));
        });
    }
}

#[test]
fn each_mistake_gives_the_known_wrong_answer_on_its_counterexample() {
    // The right answer and the mistake's, worked out from the statement and the mistake's summary.
    let expected = [
        ("4", "3"),
        ("true", "false"),
        ("2", "3"),
        ("1", "2"),
        ("6", "12"),
        ("5", "12"),
        ("2", "6"),
        ("true", "false"),
        ("2", "3"),
        ("1", "0"),
        ("false", "true"),
        ("6", "5"),
        ("7", "12"),
        ("8", "10"),
        ("0.25", "1"),
    ];
    assert_eq!(expected.len(), related().count());
    for (problem, (right, wrong)) in related().zip(expected) {
        let mut player = open(problem.id, None, "watch");
        player.show_mistake().unwrap();
        player.finish();
        player.seek(usize::MAX);
        let results: Vec<_> =
            player.view().panes.into_iter().map(|it| it.result.unwrap()).collect();
        assert_eq!(results, [right, wrong], "{}", problem.id);
        assert!(player.view().panes[1].verdict.as_ref().unwrap().wrong, "{}", problem.id);
        assert_eq!(problem.choices.iter().filter(|it| it.right).count(), 1, "{}", problem.id);
    }
}

#[test]
fn a_link_brings_back_the_same_input() {
    for (id, input, _) in cases() {
        let player = open(&id, Some(&input), "watch");
        assert_eq!(open(&id, Some(&player.link()), "watch").rows(), player.rows(), "{id} {input}");
    }
    assert_eq!(open("triangle", None, "watch").link(), "[[2],[3,4],[6,5,7],[4,1,8,3]]");
    assert_eq!(open("knight-probability", None, "watch").link(), "n=3,k=2,row=0,column=0");
}

#[test]
fn each_problem_keeps_its_own_input_and_history() {
    let mut player = super::open(CLASSIC, "cap=9");
    player.type_at(0, 0, "-4");
    player.choose("problem", Some("triangle")).unwrap();
    player.type_at(0, 0, "5");
    player.choose("problem", None).unwrap();
    assert_eq!(player.rows()[0][0], Some(-4));
    player.edit(|it| Ok(it.undo(false))).unwrap();
    assert_eq!(player.rows(), rows(CLASSIC));
    player.choose("problem", Some("triangle")).unwrap();
    assert_eq!(player.link(), "[[5],[3,4],[6,5,7],[4,1,8,3]]");
}

#[test]
fn an_edit_or_a_setting_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut player = open("cherry-pickup", None, "watch");
    let before = player.rows();
    assert_refused(player.edit(|it| it.type_room("7")), "7 is not from −1 to 1");
    assert_refused(player.edit(|it| it.set_wall(true, false)), "no walls");
    assert_refused(player.set_field("rows", "51"), "from 1 to 50");
    assert_refused(
        player.configure([("problem", "triangle"), ("cap", "5")]),
        "cap: this is for the dungeon",
    );
    let view = player.view();
    assert_eq!((player.rows(), view.can_undo, view.can_redo), (before, false, false));
    player.set_field("rows", "2").unwrap();
    assert_eq!(player.rows(), rows("[[0,1],[1,0]]"));
}

#[test]
fn the_examples_say_what_they_said() {
    let mut all = String::new();
    for problem in related() {
        for (input, mode, pane) in
            [(problem.example, "watch", 0), (problem.mistakes[0].counterexample, "compare", 1)]
        {
            let mut player = open(problem.id, Some(input), mode);
            _ = writeln!(all, "\n{} {input}", problem.id);
            for step in 0..=player.view().step_count {
                _ = writeln!(all, "{step:>3} {}", player.told(pane, step));
            }
        }
    }
    insta::assert_snapshot!("problems", all);
}

#[test]
fn an_input_of_numbers_keeps_each_of_them_and_cannot_be_edited_on_the_board() {
    let mut player = open("knight-probability", None, "watch");
    let rooms = player.rows();
    player.set_field("k", "7").unwrap();
    assert_eq!((player.link(), player.rows()), ("n=3,k=7,row=0,column=0".to_owned(), rooms));
    assert_refused(player.type_room("5"), "this problem takes n, k, row, column");
    player.undo();
    assert_eq!(player.link(), "n=3,k=2,row=0,column=0");
}

#[test]
fn a_list_is_edited_on_its_one_row_and_resized_in_a_field() {
    let mut player = open("house-robber", Some("nums = [2,1,1,2]"), "watch");
    player.type_at(0, 1, "9");
    player.set_field("length", "5").unwrap();
    assert_eq!(player.link(), "[2,9,1,2,0]");
    assert_refused(player.type_room("-1"), "nums[1]: must be from 0");
    assert_refused(player.set_wall(true, false), "must be one list");
    assert_refused(player.reshape(crate::grid::Axis::Row, true, false), "must be one list");
    player.undo();
    assert_eq!(player.link(), "[2,9,1,2]");
}

#[test]
fn the_walk_along_a_street_takes_no_two_neighbours_and_adds_up_to_the_answer() {
    for (id, input, answer) in cases().filter(|(id, ..)| id == "house-robber") {
        let mut player = open(&id, Some(&input), "watch");
        player.seek(usize::MAX);
        let stops = &player.state(0).journey.unwrap().0.stops;
        let taken: Vec<_> =
            stops.iter().filter(|stop| stop.tag.is_some()).map(|stop| stop.at.col).collect();
        assert!(taken.windows(2).all(|pair| pair[1] > pair[0] + 1), "{input}");
        let money: i32 = taken.iter().map(|&house| player.rows()[0][house].unwrap()).sum();
        assert_eq!(money, answer as i32, "{input}");
    }
}

#[test]
fn my_code_waits_with_one_grid_that_is_the_input() {
    for problem in related() {
        let mut player = open(problem.id, None, "check");
        player.seek(player.timeline.step_count());
        let grids = player.spoken_grids(0);
        assert_eq!(grids.len(), 1, "{}", problem.id);
        assert_eq!(grids[0].row_count, player.dungeon().rows(), "{}", problem.id);
        assert!(!player.board(0).shapes.is_empty());
    }
}

#[test]
fn a_link_holds_an_input_whose_table_is_far_larger_than_a_link() {
    let input = format!("text1=\"{0}\",text2=\"{0}\"", "ab".repeat(500));
    let link = open("common-subsequence", Some(&input), "watch").link();
    assert_eq!(open("common-subsequence", Some(&link), "watch").puzzle().text(), input);
}

/// The cells and the tags of the last chapter. `None` if there is no walk.
fn walk_back(id: &str, input: &str) -> Option<(Vec<crate::grid::Pos>, Vec<String>)> {
    let mut player = open(id, Some(input), "watch");
    player.seek(usize::MAX);
    let journey = player.state(0).journey?.0;
    let tags = journey.stops.iter().filter_map(|stop| Some(stop.tag.clone()?.0));
    Some((journey.route.clone(), tags.collect()))
}

#[test]
fn each_walk_back_gives_a_result_that_keeps_the_rules_of_its_problem() {
    let mut walks = 0;
    for (id, text, answer) in cases() {
        if Problem::find(&id).unwrap().extras.retrace.is_none() {
            continue;
        }
        let input: Value = serde_json::from_str(&text).unwrap();
        let list =
            |name: &str| -> Vec<i64> { serde_json::from_value(input[name].clone()).unwrap() };
        let word = |name: &str| input[name].as_str().unwrap();
        let Some((route, tags)) = walk_back(&id, &text) else {
            assert!(
                answer <= 0.0 && !id.contains("sequence") && !id.contains("edit"),
                "{id} {text}"
            );
            continue;
        };
        walks += 1;
        let numbers = || tags.iter().map(|tag| tag.parse::<i64>().unwrap());
        let places =
            || numbers().scan(0, |at, jump| Some((std::mem::replace(at, *at + jump), jump)));
        let is_valid = match &*id {
            "coin-change" => {
                numbers().all(|coin| list("coins").contains(&coin))
                    && (json!(numbers().sum::<i64>()), tags.len())
                        == (input["amount"].clone(), answer as usize)
            }
            "equal-partition" => {
                let mut rest = list("nums");
                for number in numbers() {
                    rest.remove(rest.iter().position(|&other| other == number).unwrap());
                }
                rest.iter().sum::<i64>() == numbers().sum::<i64>()
            }
            "jump-game" => {
                places().all(|(at, jump)| jump <= list("nums")[at as usize])
                    && numbers().sum::<i64>() + 1 == list("nums").len() as i64
            }
            "frog-jump" => {
                let before = [0].into_iter().chain(numbers());
                places().zip(before).all(|((at, jump), last)| {
                    list("stones").contains(&at) && (jump - last).abs() <= 1
                }) && list("stones").last() == Some(&numbers().sum())
            }
            "common-subsequence" => {
                let is_in = |text: &str| {
                    let mut letters = text.chars().rev();
                    tags.iter().all(|tag| letters.any(|letter| tag.starts_with(letter)))
                };
                is_in(word("text1")) && is_in(word("text2")) && tags.len() == answer as usize
            }
            _ => {
                edited(word("word1"), &route, &tags) == word("word2")
                    && tags.len() == answer as usize
            }
        };
        assert!(is_valid, "{id} {text}: {tags:?}");
    }
    assert!(walks > 20, "{walks}");
}

/// Makes the edits, from the end of the word. A diagonal move with no replacement keeps its letter.
fn edited(word: &str, route: &[crate::grid::Pos], tags: &[String]) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let mut tags = tags.iter().map(|tag| tag.chars().collect::<Vec<_>>()).peekable();
    for pair in route.windows(2) {
        let place = pair[1].row;
        let moved = (pair[1].row < pair[0].row, pair[1].col < pair[0].col);
        match (moved, tags.peek().map(Vec::as_slice)) {
            ((true, false), Some(&['−', old])) => assert_eq!(letters.remove(place), old),
            ((false, true), Some(&['+', new])) => letters.insert(place, new),
            ((true, true), Some(&[old, '→', new])) if letters[place] == old => {
                letters[place] = new;
            }
            _ => continue,
        }
        tags.next();
    }
    letters.into_iter().collect()
}
