//! No result is shown before the run reaches it.

use super::predict::words_on_board;
use super::{CLASSIC, FORWARD_TRAP, Player, judge, mistakes, open, rows, small_grid};
use crate::grid::Dice;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::story::ChapterId;

/// The answer is 701, which no room holds or needs, apart from the first.
const GRID: &str = "[[-300,-400],[-500,0]]";

fn shows(player: &Player, number: &str) -> bool {
    let view = player.view();
    let boards = (0..view.panes.len()).flat_map(|pane| words_on_board(player, pane));
    serde_json::to_string(&(&view.panes, &view.chapters, &view.report)).unwrap().contains(number)
        || boards.collect::<String>().contains(number)
}

#[test]
fn the_answer_shows_only_from_the_step_that_finds_it() {
    for settings in ["", "algorithm=rolling-row", "mode=compare&versus=table-edges-first"] {
        let mut player = open(GRID, settings);
        for step in 0..6 {
            player.seek(step);
            assert_eq!(shows(&player, "701"), step >= 4, "{settings}, step {step}");
        }
    }
}

#[test]
fn verdicts_bars_and_charts_wait_for_the_end_of_the_run() {
    for settings in ["mode=compare", "algorithm=no-clamp", "potions=1", "slip=0.2"] {
        let mut player = open(FORWARD_TRAP, settings);
        let has_extras = |player: &Player| {
            let panes = player.view().panes;
            panes
                .iter()
                .any(|it| it.verdict.is_some() || it.chart.is_some() || !it.tradeoff.is_empty())
        };
        player.seek(player.view().chapters[0].len - 1);
        assert!(!has_extras(&player), "{settings}");
        player.seek_answer();
        assert!(has_extras(&player), "{settings}");
    }
}

#[test]
fn an_edit_marks_only_the_rooms_that_are_filled() {
    // With a last demon of 20, the needs are 21, 521, 421 and 721, in the order of the steps.
    for step in 0..=4 {
        let mut player = open(GRID, "");
        player.seek(step);
        player.type_at(1, 1, "-20");
        player.set_focused(false);
        let words = words_on_board(&player, 0);
        assert_eq!(words.iter().filter(|it| it.starts_with("was ")).count(), step);
        assert_eq!(shows(&player, "721"), step == 4);
    }
}

#[test]
fn compare_brings_the_forward_trap_only_in_place_of_the_untouched_classic_grid() {
    let after_compare = |mut player: Player| {
        player.open_compare().unwrap();
        player.rows()
    };
    assert_eq!(after_compare(open(CLASSIC, "speed=2")), rows(FORWARD_TRAP));
    assert_eq!(after_compare(open(CLASSIC, "algorithm=memo")), rows(CLASSIC));
    assert_eq!(after_compare(open(CLASSIC, "mode=compare")), rows(CLASSIC));
    assert_eq!(after_compare(open(GRID, "")), rows(GRID));
    let mut typed = open("[[0,-3,3],[-5,-10,1],[10,30,-5]]", "");
    typed.type_at(0, 0, "-2");
    assert_eq!(after_compare(typed), rows(CLASSIC));
}

#[test]
fn the_first_view_is_the_question_alone_and_other_rules_do_not_ask_it() {
    let cases = [
        ("", Some((true, false))),
        ("algorithm=memo", Some((true, true))),
        ("potions=1", Some((true, true))),
        ("moves=four-way", Some((false, true))),
        ("algorithm=min-path-sum", Some((false, true))),
        ("slip=0.2", Some((false, true))),
        ("mode=compare", None),
    ];
    for (settings, expected) in cases {
        let mut player = open(CLASSIC, settings);
        let said = |player: &Player| {
            player.view().panes[0].introduction.as_ref().map(|it| (it.problem, it.method))
        };
        assert_eq!(said(&player), expected, "{settings}");
        player.seek(1);
        assert_eq!(said(&player), None, "{settings}");
    }
}

/// Players that show a mistake on grids where it is wrong, each with the true answer. The rooms
/// are large and uneven, so that a number does not equal the answer by chance.
fn wrong_runs(mistake: &Algorithm, mode: &str) -> Vec<(Player, i64)> {
    let mut dice = Dice::new(6);
    let known = crate::counterexample(mistake.id).unwrap().dungeon.to_rows();
    let mut grids = vec![known; 5];
    grids.extend((0..40).map(|_| rows(&small_grid(&mut dice))));
    let moves = mistake.home_rules().moves.id();
    let mut runs = Vec::new();
    for mut grid in grids {
        for room in grid.iter_mut().flatten().flatten() {
            *room = *room * 1000 + i32::try_from(dice.index(90)).unwrap();
        }
        let settings = format!("moves={moves}&{mode}={}", mistake.id);
        let player = open(&serde_json::to_string(&grid).unwrap(), &settings);
        if let (Some(right), got) = judge(mistake, player.dungeon())
            && got != Some(right)
        {
            runs.push((player, right));
        }
    }
    assert!(!runs.is_empty(), "{} was never wrong", mistake.id);
    runs
}

fn count_of(number: i64, text: &str) -> usize {
    let text = text.replace(',', "");
    text.split(|letter: char| !letter.is_ascii_digit())
        .filter(|word| word.parse() == Ok(number))
        .count()
}

#[test]
fn the_step_where_a_mistake_goes_wrong_names_no_answer_until_the_runs_are_over() {
    for mistake in mistakes() {
        for (mode, pane) in [("algorithm", 0), ("mode=compare&versus", 1)] {
            for (mut player, right) in wrong_runs(mistake, mode) {
                let story = &player.solver.playback().unwrap().stories[pane];
                let index = story.blame().unwrap().index;
                // What the algorithm itself has worked out by then is no secret.
                let own = story.run.step(index).text;
                let (_, got) = judge(mistake, player.dungeon());
                player.seek(index + 1);
                let shown = player.view().panes.remove(pane);
                for answer in got.into_iter().chain([right]).filter(|&answer| answer > 1) {
                    let is_new = count_of(answer, &shown.text) > count_of(answer, &own);
                    assert!(shown.verdict.is_some() || !is_new, "{}: {}", mistake.id, shown.text);
                }
                player.show_where(pane);
                let text = player.view().panes.remove(pane).text;
                assert!(text.contains("true need") || text.contains("needs only"), "{text}");
            }
        }
    }
}

#[test]
fn a_mistake_is_marked_at_each_step_but_those_of_the_true_route() {
    for mistake in mistakes() {
        for (mut player, _) in wrong_runs(mistake, "algorithm") {
            for step in 0..=player.step_count() {
                player.seek(step);
                let pane = player.first_pane();
                let is_true = pane.heading.starts_with("The true best route");
                assert_eq!(is_true, player.timeline.place().0 == ChapterId::Retry);
                assert_eq!(pane.mistaken, !is_true, "{}, step {step}", mistake.id);
            }
        }
    }
}
