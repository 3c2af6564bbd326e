//! A screen reader gets what the canvas shows.

use super::predict::words_on_board;
use super::{CLASSIC, FORWARD_TRAP, Player, open};
use crate::grid::Pos;
use crate::problems::dungeon::algorithms::ALL;

fn cells(player: &Player, pane: usize) -> Vec<Vec<String>> {
    player.spoken_grids(pane).remove(0).rows
}

#[test]
fn the_classic_grid_is_read_with_its_rooms_and_its_published_table() {
    let mut player = open(CLASSIC, "");
    assert_eq!(cells(&player, 0)[0][1], "(0, 1): a demon, −3. Not filled yet.");
    player.seek_answer();
    let needs = [[7, 5, 2], [6, 11, 5], [1, 1, 6]];
    let rooms = [["−2", "−3", "3"], ["−5", "−10", "1"], ["10", "30", "−5"]];
    for Pos { row, col } in player.dungeon().size().positions() {
        let text = &cells(&player, 0)[row][col];
        assert!(text.contains(&format!(", {}.", rooms[row][col])), "{text}");
        assert!(text.contains(&format!(". {} needed to enter", needs[row][col])), "{text}");
    }
}

#[test]
fn a_walk_adds_his_health_and_leaves_the_table_value() {
    let mut player = open(CLASSIC, "");
    player.seek(11);
    let top = cells(&player, 0).remove(0);
    assert!(top[1].contains("5 needed to enter. His health goes from 5 to 2."), "{}", top[1]);
    assert!(!top[2].contains("health"), "{}", top[2]);
    player.seek(19);
    assert!(cells(&player, 0)[2][2].contains("from 5 to 0, and he dies"));
}

#[test]
fn each_value_that_is_read_out_is_painted_and_so_is_the_question() {
    let algorithms = ALL.iter().map(|algorithm| {
        format!("moves={}&algorithm={}", algorithm.home_rules().moves.id(), algorithm.id)
    });
    let problems = crate::problems::ALL.iter().map(|problem| format!("problem={}", problem.id));
    let others = ["potions=1", "slip=0.2", "mode=compare"].map(String::from);
    for settings in algorithms.chain(problems).chain(others) {
        for predict in ["", "&predict"] {
            let mut player = open(CLASSIC, &format!("{settings}{predict}"));
            player.camera.resize(1600.0, 1200.0);
            let mut values = 0;
            for step in 0..=player.view().chapters[0].len.min(40) {
                player.seek(step);
                for pane in 0..player.view().panes.len() {
                    values += check_against_canvas(&player, pane, &format!("{settings}, {step}"));
                }
            }
            assert!(values > 0, "{settings}");
        }
    }
}

/// Gives the number of values that it checked.
fn check_against_canvas(player: &Player, pane: usize, case: &str) -> usize {
    let painted = words_on_board(player, pane);
    let grids = player.spoken_grids(pane);
    let texts: Vec<_> = grids.iter().flat_map(|grid| grid.rows.concat()).collect();
    let is_asked = texts.iter().any(|text| text.contains("to predict"));
    assert_eq!(is_asked, painted.contains(&"?".to_owned()), "{case}");
    let meaning = format!(" {}", player.state(pane).table.meaning());
    let mut count = 0;
    // A cell's first sentence is about the room itself.
    let sentences = texts.iter().flat_map(|text| text.split(". ").skip(1));
    for (value, _) in sentences.filter_map(|sentence| sentence.split_once(&meaning)) {
        assert!(painted.iter().any(|words| words == value), "{case}: {value}");
        count += 1;
    }
    count
}

#[test]
fn two_routes_and_a_table_beside_its_input_each_get_a_grid() {
    let mut player = open(FORWARD_TRAP, "mode=compare");
    player.seek(6);
    let grids = player.spoken_grids(1);
    assert!(grids[0].label.starts_with("Kept") && grids[1].label.starts_with("Dropped"));
    assert!(grids[0].rows[1][2].contains("from 1 to 1"));
    assert!(grids[1].rows[1][2].contains("from 4 to 4"));
    let grids = open(CLASSIC, "problem=cherry-pickup").spoken_grids(0);
    assert!(grids[0].rows.concat().iter().any(|text| text.contains("a thorn")));
    assert!(grids[1].label.starts_with("The table, after 0 moves"));
    assert!(grids[2].label.starts_with("The table, after 1 move"));
}

#[test]
fn a_large_grid_gives_a_bounded_part_of_the_view_that_follows_the_step_and_the_cursor() {
    let has = |player: &Player, at: Pos| {
        let texts = cells(player, 0).concat();
        assert!(texts.len() <= 400);
        texts.iter().any(|text| text.starts_with(&format!("({}, {})", at.row, at.col)))
    };
    let mut player = open("r1_300x200_1_end", "");
    let grid = player.spoken_grids(0).remove(0);
    assert_eq!((grid.row_count, grid.col_count), (300, 200));
    player.seek(1);
    assert!(has(&player, Pos::new(299, 199)));
    player.set_focused(true);
    player.select(150, 77);
    assert!(has(&player, Pos::new(150, 77)));

    player.zoom(50.0, None);
    player.camera.pan(-900.0, 700.0);
    let layout = player.camera.layout();
    for at in player.dungeon().size().positions().filter(|&at| layout.shows(at)) {
        assert!(has(&player, at), "{at}");
    }
    assert!(!has(&player, Pos::new(150, 77)));
}
