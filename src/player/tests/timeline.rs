//! Seeking, stepping and playing.

use super::{CLASSIC, Player, open, small_grid};
use crate::grid::{Dice, Pos};
use crate::player::view::View;
use crate::problems::dungeon::algorithms::{ALL, Algorithm};
use crate::scene::Scene;

/// Every algorithm under each set of rules that it fits, and the rules with methods of their own.
fn all_settings() -> Vec<String> {
    let mut all = Vec::new();
    for rules in ["", "cap=9&", "moves=four-way&", "moves=four-way&cap=9&"] {
        let fitting = Algorithm::fitting(open("[[0]]", rules).settings.rules());
        all.extend(fitting.map(|it| format!("{rules}algorithm={}&border", it.id)));
        all.extend([format!("{rules}mode=compare"), format!("{rules}start=4")]);
    }
    let own = ["potions=1", "potions=2&cap=9", "slip=0.2", "slip=0.3&moves=four-way&cap=9"];
    all.extend(own.map(str::to_owned));
    all.push("mode=compare&algorithm=memo&versus=unique-paths".to_owned());
    all
}

fn grids() -> Vec<String> {
    let known = [
        CLASSIC,
        "[[0,5,9],[-2,null,null],[-3,2,-1]]",
        "[[-1,3,-20]]",
        "[[-4]]",
        "[[0,null],[null,0]]",
        "[[null,0]]",
        "[[0,null]]",
    ];
    let mut dice = Dice::new(1);
    known.map(str::to_owned).into_iter().chain((0..5).map(|_| small_grid(&mut dice))).collect()
}

fn on_screen(player: &Player) -> (String, Vec<(Scene, Option<Scene>)>) {
    let view = View { has_watched: false, ..player.view() };
    let scenes = (0..view.panes.len()).map(|it| (player.board(it), player.chart(it, 300.0, 120.0)));
    (serde_json::to_string(&view).unwrap(), scenes.collect())
}

/// Plays for up to ten minutes at 20 frames a second, and gives each step that is shown.
fn steps_played(player: &mut Player) -> Vec<usize> {
    let mut steps = vec![player.step()];
    player.play();
    for _ in 0..12_000 {
        let moving = player.tick(50.0);
        steps.push(player.step());
        if !moving {
            break;
        }
    }
    steps.dedup();
    steps
}

#[test]
fn seeking_in_any_order_shows_what_stepping_shows() {
    let mut dice = Dice::new(2);
    for settings in all_settings() {
        for grid in grids() {
            let (mut stepper, mut seeker) = (open(&grid, &settings), open(&grid, &settings));
            assert!(stepper.step_count() > 0, "{grid} {settings}");
            stepper.timeline.reduced_motion = true;
            let step = |_| {
                let shown = on_screen(&stepper);
                stepper.step_once(true);
                shown
            };
            let mut left: Vec<_> = (0..=seeker.step_count()).map(step).enumerate().collect();
            while !left.is_empty() {
                let (step, shown) = left.swap_remove(dice.index(left.len()));
                seeker.seek(step);
                assert!(on_screen(&seeker) == shown, "{grid} {settings}, step {step}");
            }
        }
    }
}

#[test]
fn the_classic_example_is_filled_then_walked_then_lost_with_one_less() {
    let mut player = open(CLASSIC, "");
    let chapters: Vec<_> = player.view().chapters.iter().map(|it| (it.start, it.len)).collect();
    // From 6 he has 4, 1, 4 and 5, and the princess's demon takes the last 5.
    assert_eq!(chapters, [(0, 9), (9, 5), (14, 5)]);
    player.seek(8);
    assert_eq!(player.first_pane().result, None);
    player.seek(9);
    assert_eq!(player.first_pane().result.as_deref(), Some("7"));
    player.seek(usize::MAX);
    let (walk, done) = player.state(0).journey.unwrap();
    let healths: Vec<_> = walk.stops[..done].iter().map(|stop| stop.amount).collect();
    assert_eq!(healths, [4, 1, 4, 5, 0]);
}

#[test]
fn pointing_at_a_filled_room_explains_it_as_its_step_did() {
    let mut player = open(CLASSIC, "");
    player.seek(5);
    let told = player.first_pane().text;
    player.seek(8);
    player.timeline.inspect(Some(Pos::new(1, 1)));
    assert_eq!(player.first_pane().text, told);
    player.timeline.inspect(Some(Pos::new(0, 0)));
    assert!(!player.first_pane().inspecting);
}

#[test]
fn a_step_asked_for_while_solving_is_kept() {
    let mut player = Player::new();
    player.seek(12);
    player.finish();
    assert_eq!(player.step(), 12);
}

#[test]
fn playing_shows_every_step_stops_at_the_end_and_starts_over_on_request() {
    let mut player = open(CLASSIC, "");
    assert_eq!(steps_played(&mut player), (0..=19).collect::<Vec<_>>());
    assert!(!player.view().playing);
    assert_eq!(steps_played(&mut player)[..3], [19, 1, 2]);
}

#[test]
fn playing_reaches_the_end_of_every_timeline() {
    for settings in all_settings() {
        for grid in grids() {
            let mut player = open(&grid, &settings);
            let steps = steps_played(&mut player);
            assert!(steps.is_sorted() && !player.view().playing, "{grid} {settings}");
            assert_eq!(player.step(), player.step_count(), "{grid} {settings}");
        }
    }
}

#[test]
fn a_large_grid_plays_to_its_end_and_rests_at_each_chapter() {
    let mut player = open("r1_200x200_1_end", "");
    let steps = steps_played(&mut player);
    assert!(steps.contains(&40_000) && steps.contains(&40_399));
    assert_eq!(player.step(), player.step_count());
}

#[test]
fn a_loop_goes_round_its_steps() {
    assert_eq!(steps_played(&mut open(CLASSIC, "loop=3-5"))[..8], [0, 3, 4, 5, 3, 4, 5, 3]);
    let mut player = open(CLASSIC, "loop");
    assert_eq!(steps_played(&mut player)[18..23], [18, 19, 0, 1, 2]);
    assert!(player.view().playing);
}
