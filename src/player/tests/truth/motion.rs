//! What moves is true, and what stands still loses nothing.

use super::super::{CLASSIC, Player, open};
use super::arithmetic;
use super::painted::{PHONE, WIDE, large_number, middle, players, spells, texts};
use crate::grid::Pos;
use crate::scene::{Point, Scene};
use crate::trace::Working;

impl Player {
    /// Presses Step forward, and gives a board at each frame until it is still.
    fn frames_of_next_step(&mut self, pane: usize, frame_time: f64) -> Vec<Scene> {
        self.step_once(true);
        let mut frames = vec![self.board(pane)];
        while self.tick(frame_time) {
            frames.push(self.board(pane));
        }
        frames
    }
}

fn classic_at(step: usize, settings: &str) -> Player {
    let mut player = open(CLASSIC, settings);
    player.camera.resize(WIDE.0, WIDE.1);
    player.seek(step);
    player
}

fn distance(from: Point, to: Point) -> f64 {
    (from.x - to.x).hypot(from.y - to.y)
}

/// What can be read across the middle of a room, frame after frame, without repeats.
fn readings(player: &Player, frames: &[Scene], at: Pos) -> Vec<String> {
    let tile = player.camera.layout().tile(at);
    let read = |scene: &Scene| {
        let is_level = |point: Point| (point.y - tile.centre().y).abs() < 1.0;
        let mut line: Vec<_> = texts(scene)
            .filter(|text| text.color.0[3] == 255 && is_level(middle(text)))
            .filter(|text| tile.grown(-20.0).contains(middle(text)))
            .collect();
        line.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        line.iter().map(|text| &*text.words).collect::<Vec<_>>().join(" ")
    };
    let mut all: Vec<_> = frames.iter().map(read).filter(|line| !line.is_empty()).collect();
    all.dedup();
    all
}

#[test]
fn a_room_is_seen_to_choose_then_to_add_its_own_number() {
    // Room (1, 1) takes 10. The room to its right needs 5, and the room below needs 1.
    let mut player = classic_at(4, "");
    let frames = player.frames_of_next_step(0, 10.0);
    let mut seen = readings(&player, &frames, Pos::new(1, 1));
    seen.retain(|line| line != "1 10");
    assert_eq!(seen, ["min", "1", "1 + 10", "11"]);
}

#[test]
fn a_value_below_one_sinks_and_comes_back_as_one() {
    // Room (2, 1) gives 30, and the princess’s room needs 6.
    let mut player = classic_at(1, "");
    let frames = player.frames_of_next_step(0, 10.0);
    let tile = player.camera.layout().tile(Pos::new(2, 1));
    let level = |scene: &Scene, words: &str| {
        let found = texts(scene).find(|text| text.words == words && tile.contains(text.at));
        found.map(|text| (middle(text).y - tile.centre().y) / tile.height)
    };
    let sinking: Vec<_> = frames.iter().filter_map(|scene| level(scene, "−24")).collect();
    assert!(sinking.is_sorted() && sinking[0] < 0.01 && sinking[sinking.len() - 1] > 0.25);
    let after = frames.iter().rposition(|scene| level(scene, "−24").is_some()).unwrap() + 1;
    assert!(level(&frames[after], "1").unwrap() > 0.2);
    assert_eq!(large_number(&player.board(0), tile), Some("1"));
}

#[test]
fn the_calculation_in_a_room_works_out_and_uses_the_reads_that_are_chosen() {
    let mut with_limit = 0;
    for (mut player, name) in players() {
        let pane = player.view().panes.len() - 1;
        player.at_every_step(|player| {
            let step = player.state(pane).step;
            let (Some(working), Some(written)) = (Working::of(&step), step.written) else { return };
            let context = format!("{name}, step {}", player.step());
            let calculation: String = working.pieces.iter().map(|(term, _)| &*term.text).collect();
            let found = working.limit.map_or(written, |limit| limit.found);
            arithmetic::assert_true(&format!("{calculation} = {}", found.text()), &context);
            if let Some(limit) = working.limit {
                assert!(limit.found != written && limit.found != limit.bound, "{context}");
                with_limit += 1;
            }
            let has_choice = step.reads.iter().any(|read| read.chosen) && working.choice.is_some();
            for (index, read) in step.reads.iter().enumerate().filter(|_| has_choice) {
                assert!(read.chosen || working.piece_of(index).is_none(), "{context}");
            }
        });
    }
    assert!(with_limit > 100, "{with_limit}");
}

#[test]
fn in_every_run_a_copy_leaves_the_cell_that_is_read_and_the_result_comes_last() {
    for (mut player, name) in players() {
        player.camera.resize(WIDE.0, WIDE.1);
        let pane = player.view().panes.len() - 1;
        let length = player.solver.playback().unwrap().stories[pane].run.len();
        for done in (0..length).step_by(1 + length / 6) {
            player.seek(done);
            let frames = player.frames_of_next_step(pane, 150.0);
            let (rest, step) = (player.board(pane), player.state(pane).step);
            let context = format!("{name}, step {}", done + 1);
            player.seek(done + 1);
            assert!(player.board(pane) == rest, "{context}");
            let (Some(cell), Some(written), None) = (step.cell, step.written, &step.fork) else {
                continue;
            };
            let tile = player.tile_of(pane, &rest, cell).unwrap();
            assert_eq!(large_number(&frames[0], tile), None, "{context}");
            if !player.dungeon().room(cell.at).is_wall() {
                assert!(spells(large_number(&rest, tile).unwrap(), written), "{context}");
            }
            for read in step.reads.iter().filter(|read| read.chosen) {
                let Some(from) = read.cell() else { continue };
                let start = player.tile_of(pane, &rest, from).unwrap();
                let copies = |scene: &Scene| -> Vec<Point> {
                    texts(scene)
                        .filter(|text| text.words == read.value.text())
                        .map(middle)
                        .collect()
                };
                let at_start = copies(&frames[0]).into_iter().filter(|&at| start.contains(at));
                assert!(at_start.count() >= 2, "{context}");
                let nearest = frames.iter().flat_map(copies).map(|at| distance(at, tile.centre()));
                assert!(nearest.fold(f64::MAX, f64::min) < 0.8 * tile.width, "{context}");
            }
        }
    }
}

#[test]
fn with_reduced_motion_nothing_travels_and_the_limit_is_still_told() {
    let mut player = classic_at(1, "");
    player.timeline.reduced_motion = true;
    let frames = player.frames_of_next_step(0, 10.0);
    assert!(frames == [classic_at(2, "").board(0)]);
    assert!(texts(&frames[0]).any(|text| text.words == "−24 is below 1"));
}

#[test]
fn a_press_during_a_motion_ends_it_at_once() {
    let mut player = classic_at(3, "");
    player.step_once(true);
    player.tick(200.0);
    player.step_once(true);
    let tile = player.camera.layout().tile(Pos::new(1, 2));
    assert_eq!((player.step(), large_number(&player.board(0), tile)), (5, Some("5")));
    player.play();
    player.tick(0.0);
    player.tick(200.0);
    assert!(player.board(0) != classic_at(6, "").board(0));
    player.timeline.pause();
    assert!(player.board(0) == classic_at(6, "").board(0) && !player.tick(16.0));
}

#[test]
fn detail_is_dropped_as_the_speed_rises_or_the_rooms_shrink() {
    let details = |settings: &str, (width, height): (f64, f64)| {
        let mut player = classic_at(4, settings);
        player.camera.resize(width, height);
        let frames = player.frames_of_next_step(0, 5.0);
        let compares = frames.iter().flat_map(texts).any(|text| text.words == "min");
        (frames.iter().any(|frame| *frame != player.board(0)), compares)
    };
    assert_eq!(details("", PHONE), (true, true));
    assert_eq!(details("speed=4", WIDE), (true, false));
    assert_eq!(details("", (160.0, 160.0)), (true, false));
    assert_eq!(details("", (100.0, 100.0)), (false, false));
}

#[test]
fn a_board_that_waits_for_a_longer_run_stands_still() {
    let mut player = classic_at(12, "mode=compare&algorithm=table&versus=memo");
    let frames = player.frames_of_next_step(0, 100.0);
    assert!(frames.len() > 1 && frames.iter().all(|frame| *frame == frames[0]));
}

#[test]
fn a_room_acts_on_his_health_before_it_goes_on_to_the_door() {
    // He comes into room (0, 1) with 5, and its demon takes 3.
    let mut player = classic_at(10, "");
    let frames = player.frames_of_next_step(0, 20.0);
    let carried = |scene: &Scene| {
        let mut last: Vec<_> = texts(scene).map(|text| text.words.clone()).collect();
        // After the hearts of the two doors that he has passed.
        last.split_off(last.iter().rposition(|words| words == "7").unwrap() + 2).join(" ")
    };
    let mut seen: Vec<_> = frames.iter().map(carried).collect();
    seen.dedup();
    assert_eq!(seen, ["5", "5 −3", "2"]);
}
