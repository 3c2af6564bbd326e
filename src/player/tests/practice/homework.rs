//! Homework: set dungeons, and a mark that only they can earn.

use std::collections::HashSet;

use super::super::oracle::{Rows, World};
use super::super::{CLASSIC, Player, defeats, open};
use super::{KNIGHT, visit};
use crate::learn::practice::Asks;
use crate::problems::dungeon::algorithms::Algorithm;

fn homework_of(student: &str) -> Player {
    let mut player = open(CLASSIC, KNIGHT);
    player.learner.start_homework(student);
    player
}

impl Player {
    fn open_task(&mut self, exercise: &str) {
        self.open_homework(exercise).unwrap();
        self.finish();
    }

    fn mark(&self) -> u32 {
        self.learner.homework_view().unwrap().mark
    }

    fn walk_the_best_route(&mut self) {
        let world = World::plain(self.rows());
        let need = |route: &Vec<_>| world.least_along(&world.gains(route));
        let route = world.routes().into_iter().min_by_key(need).unwrap();
        self.answer(&need(&route).unwrap().to_string()).unwrap();
        route[1..].iter().for_each(|&(row, col)| self.pick_at(row, col));
    }

    fn fill_rooms(&mut self, count: usize) {
        let world = World::plain(self.rows());
        for at in world.rooms().collect::<Vec<_>>().into_iter().rev().take(count) {
            self.begin_room(at.0, at.1);
            self.answer(&world.least_by_states(at).unwrap().to_string()).unwrap();
        }
    }
}

fn dungeons(player: &mut Player) -> [String; 3] {
    ["knight", "fill", "break"].map(|exercise| {
        player.open_task(exercise);
        player.link()
    })
}

/// Course systems hold only the seed. Never change these.
#[test]
fn a_student_id_and_a_saved_seed_always_give_the_same_dungeons() {
    let pinned = [
        "[[-2,-2,-1,0],[3,-6,0,7],[-7,7,-6,-5]]",
        "[[-9,2,-5],[-1,-9,-8],[6,1,-2]]",
        "[[-1,2,-3],[-2,-2,-4],[-3,0,-3]]",
    ];
    let saved = "p2;0,0,0 0,0,0 0,0,0;;338283141 0,0,0 0,0,0 0,0,0";
    assert_eq!(homework_of("ana").saved(), saved);
    assert_eq!(dungeons(&mut homework_of("ana")), pinned);
    assert_eq!(dungeons(&mut visit(saved, None, CLASSIC, KNIGHT)), pinned);
}

#[test]
fn a_class_gets_different_dungeons_and_no_one_answer_suits_many() {
    let (mut grids, mut answers) = (HashSet::new(), Vec::new());
    for student in 0..200 {
        let mut player = homework_of(&student.to_string());
        grids.extend(dungeons(&mut player));
        assert_eq!(player.view().practice.unwrap().note, None);
        player.open_task("knight");
        answers.push(World::plain(player.rows()).least_by_routes());
    }
    assert_eq!(grids.len(), 600);
    let most = answers.iter().map(|answer| answers.iter().filter(|&it| it == answer).count()).max();
    assert!(most < Some(40), "{most:?}");
}

#[test]
fn the_mark_is_the_share_of_all_questions_and_practice_leaves_it_alone() {
    let mut player = homework_of("ana");
    player.open_task("fill");
    player.fill_rooms(1);
    // Two questions of 26, in a third of the mark.
    assert_eq!(player.mark(), 3);
    player.open_task("knight");
    player.reveal().unwrap();
    // More grids than are remembered as tried.
    for seed in 0..70 {
        player.new_exercise(seed).unwrap();
        player.finish();
        player.walk_the_best_route();
    }
    assert_eq!((player.points(), player.mark()), ((70, 70), 3));
    player.open_task("knight");
    player.start_over();
    player.walk_the_best_route();
    assert_eq!((player.points(), player.mark()), ((0, 1), 3));
}

#[test]
fn a_walk_waits_while_the_student_does_another_task() {
    let mut player = homework_of("ana");
    player.open_task("knight");
    player.answer("99").unwrap();
    player.open_task("break");
    player.type_at(0, 0, "9");
    player.open_task("knight");
    assert_eq!((player.asks(), player.points()), (Asks::Move, (0, 0)));
}

#[test]
fn a_table_whose_attempt_was_dropped_for_room_can_still_earn_every_point() {
    let mut player = homework_of("ana");
    player.open_task("fill");
    player.fill_rooms(4);
    let mut player = visit(&player.learner.progress.save(0), None, CLASSIC, KNIGHT);
    player.open_task("fill");
    player.fill_rooms(9);
    assert_eq!((player.points(), player.mark()), ((26, 26), 33));
}

#[test]
fn break_it_keeps_only_the_latest_edit() {
    let mut player = homework_of("ana");
    player.open_task("break");
    let mut expected = player.rows();
    player.type_at(0, 0, "50");
    player.type_at(1, 1, "60");
    expected[1][1] = Some(60);
    assert_eq!(player.rows(), expected);
}

fn changed_rooms(before: &Rows, after: &Rows) -> usize {
    before.concat().iter().zip(after.concat()).filter(|&(was, now)| *was != now).count()
}

#[test]
fn show_me_changes_one_room_of_the_set_dungeon_whatever_was_typed_before() {
    let mistake = Algorithm::find("forward-least-start").unwrap();
    for student in 0..45 {
        let mut player = homework_of(&student.to_string());
        player.open_task("break");
        let set = player.rows();
        player.type_at(student % 3, student / 3 % 3, ["-60", "40", "X", "0", "1"][student % 5]);
        player.reveal().unwrap();
        player.finish();
        assert_eq!(changed_rooms(&set, &player.rows()), 1, "{student}");
        assert!(defeats(mistake, player.dungeon()), "{student}");
        assert_eq!((player.asks(), player.points()), (Asks::Nothing, (0, 1)));

        let shown = player.rows();
        let mut later = visit(&player.saved(), None, CLASSIC, KNIGHT);
        later.open_task("break");
        assert_eq!((later.rows(), later.asks()), (shown, Asks::Nothing));
    }
}

/// Course systems hold text like this. Never change it.
#[test]
fn a_saved_edit_reopens_with_its_task() {
    let saved =
        "p2;0,0,0 0,0,0 0,0,0;;338283141 0,0,0 0,0,0 0,0,0;0,305378135,3818254873,0,s1.2.-70 h";
    let mut player = homework_of("ana");
    player.open_task("break");
    player.type_at(1, 2, "-70");
    player.hint();
    assert_eq!(player.saved(), saved);
    let mut later = visit(saved, None, CLASSIC, KNIGHT);
    later.open_task("break");
    assert_eq!(later.link(), "[[-1,2,-3],[-2,-2,-70],[-3,0,-3]]");
    assert!(later.learner.homework_view().unwrap().tasks[2].open);
}

#[test]
fn two_copies_of_the_progress_merge_into_the_work_of_both() {
    let mut first = homework_of("ana");
    first.open_task("knight");
    first.walk_the_best_route();
    first.open_task("fill");
    first.fill_rooms(1);
    let mut second = homework_of("ana");
    second.open_task("fill");
    second.fill_rooms(9);
    for (ours, theirs) in [(&first, &second), (&second, &first)] {
        let mut merged = ours.learner.progress.clone();
        merged.merge(&theirs.learner.progress);
        let mut player = visit(&merged.save(usize::MAX), None, CLASSIC, KNIGHT);
        assert_eq!(player.mark(), 67);
        for task in ["knight", "fill"] {
            player.open_task(task);
            assert_eq!(player.asks(), Asks::Nothing, "{task}");
        }
    }
}
