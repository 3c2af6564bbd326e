//! Figures: what they depend on, what they say, and their limits.

use super::{CLASSIC, FORWARD_TRAP, Player, assert_refused, open};
use crate::error::Result;
use crate::exhibit::{CodeStep, Replay, ReplayStep};
use crate::grid::Pos;
use crate::player::figure::{Figure, FigureOptions};
use crate::scene::{AnimatedSvg, Scene, Shape, Theme};
use crate::trace::{Expr, Mark, TraceStep, Value};

const OPTIONS: FigureOptions = FigureOptions { is_dark: false, width: 800.0, has_text: true };

impl Player {
    /// One step in the light colours, with its equation and sentence.
    pub(super) fn picture(&self, step: usize) -> Scene {
        let step = step.to_string();
        self.animation(&step, &step).unwrap().scene(0)
    }

    fn animation(&self, first: &str, last: &str) -> Result<Figure> {
        self.figure(first, last, OPTIONS)
    }
}

fn words(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some(&*text.words),
        _ => None,
    });
    texts.collect()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn square(side: usize) -> String {
    let row = format!("[{}]", vec!["-3"; side].join(","));
    format!("[{}]", vec![row; side].join(","))
}

#[test]
fn the_window_the_cursor_and_an_edit_leave_no_trace() {
    let mut used = open(CLASSIC, "predict");
    used.seek_answer();
    used.type_at(0, 1, "-4");
    used.set_focused(true);
    used.camera.resize(200.0, 900.0);
    used.zoom(3.0, None);
    used.theme = Theme::new([7; 10]);
    assert!(used.view().report.is_some());
    let fresh = open("[[-2,-4,3],[-5,-10,1],[10,30,-5]]", "");
    for step in 0..=fresh.step_count() {
        assert_eq!(used.picture(step), fresh.picture(step));
    }
}

#[test]
fn a_twelve_by_twelve_shows_each_rooms_value_beside_its_need() {
    for (settings, boards) in [("", 1), ("mode=compare", 2)] {
        let options = FigureOptions { has_text: false, ..OPTIONS };
        let figure = open(&square(12), settings).figure("144", "144", options).unwrap().scene(0);
        assert_eq!(words(&figure).iter().filter(|&&it| it == "−3").count(), 144 * boards);
    }
}

fn assert_says_what_the_page_says(mut player: Player) {
    for step in 0..=player.step_count() {
        let figure = player.picture(step);
        let written = without_spaces(&words(&figure).concat());
        player.seek(step);
        for pane in player.view().panes {
            let equation = pane.equation.iter().map(|it| format!("{}{}", it.text, it.note));
            let expected = without_spaces(&(equation.collect::<String>() + &pane.text));
            assert!(written.contains(&expected), "step {step}: {expected} in {written}");
        }
    }
}

#[test]
fn each_frame_carries_the_pages_equation_and_sentence() {
    assert_says_what_the_page_says(open(CLASSIC, "algorithm=rolling-row"));
    assert_says_what_the_page_says(open(FORWARD_TRAP, "mode=compare"));
    for problem in crate::problems() {
        let mut player = Player::new();
        player.choose("problem", Some(problem.id)).unwrap();
        player.finish();
        assert_says_what_the_page_says(player);
    }
}

#[test]
fn an_animation_has_at_most_three_hundred_steps() {
    let player = open(&square(20), "");
    assert_eq!(player.animation("1", "300").unwrap().steps(), 300);
    assert_refused(player.animation("0", "300"), "at most 300 steps, and this one has 301");
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    let player = open(CLASSIC, "");
    assert_refused(player.animation("0", "20"), "ends at 19");
    assert_refused(player.animation("5", "4"), "after the last");
    assert_refused(player.animation("five", "9"), "First step");
}

#[test]
fn a_figure_keeps_the_run_that_it_was_made_from() {
    let mut player = open(CLASSIC, "");
    let figure = player.animation("3", "9").unwrap();
    player.type_at(0, 0, "-20");
    assert_eq!(figure.scene(6), open(CLASSIC, "").picture(9));
    assert_ne!(figure.scene(6), player.picture(9));
}

#[test]
fn a_wider_figure_is_larger_and_shows_more_only_where_rooms_are_small() {
    let wide = FigureOptions { width: 1920.0, ..OPTIONS };
    let classic = open(CLASSIC, "");
    assert_eq!(classic.figure("4", "4", wide).unwrap().scene(0), classic.picture(4));
    let large = open(&square(30), "");
    let values = |scene: &Scene| words(scene).iter().filter(|&&it| it == "−3").count();
    assert_eq!(values(&large.figure("900", "900", wide).unwrap().scene(0)), 900);
    assert_eq!(values(&large.picture(900)), 0);
}

#[test]
fn an_animated_svg_stops_at_ten_megabytes() {
    let mut player = Player::new();
    player.load_random("400", "400", "1").unwrap();
    player.finish();
    let (mut svg, mut frames) =
        (AnimatedSvg::default(), (1..300).map(|it| player.picture(500 * it)));
    assert_refused(frames.try_for_each(|scene| svg.add(&scene, 100)), "larger than 10 MB");
}

#[test]
fn the_colours_of_figures_are_those_of_the_stylesheet() {
    let css = include_str!("../../../www/element/styles/base.css").replace("#fff,", "#ffffff,");
    let declared: Vec<_> = css.lines().filter_map(|it| it.split_once("light-dark(#")).collect();
    for (index, (light, dark)) in Theme::LIGHT.into_iter().zip(Theme::DARK).enumerate() {
        assert_eq!(declared[index].1, format!("{light:06x}, #{dark:06x}));"));
    }
}

#[test]
fn an_animation_has_the_motion_of_the_page_and_keeps_its_time() {
    let figure = open(CLASSIC, "").animation("3", "6").unwrap();
    let steps = [0, 1, 2, 3].map(|index| figure.frames_of(index, 1500));
    let times = steps.each_ref().map(|frames| frames.iter().map(|it| it.milliseconds).sum::<u32>());
    assert_eq!(times, [1500, 1500, 1500, 3500]);
    // Step 5 fills room (1, 1): the 1 from below, and the demon’s 10.
    let shows = |wanted: &[&str]| {
        steps[2].iter().any(|it| words(&it.scene).windows(wanted.len()).any(|run| run == wanted))
    };
    assert!(shows(&["min", "5", "1"]) && shows(&["1", "+", "10"]));
    for (index, frames) in steps.iter().enumerate() {
        assert_eq!(frames.last().unwrap().scene, figure.scene(index));
    }
}

#[test]
fn a_long_or_quick_animation_has_fewer_frames_in_each_step() {
    let count = |figure: &Figure, step_time| -> usize {
        (0..figure.steps()).map(|index| figure.frames_of(index, step_time).len()).sum()
    };
    assert!(count(&open(&square(12), "").animation("0", "144").unwrap(), 3000) <= 700 + 145);
    assert_eq!(count(&open(CLASSIC, "").animation("0", "9").unwrap(), 100), 10);
}

#[test]
fn a_comparison_gives_its_verdict_once_both_runs_are_over() {
    let player = open(FORWARD_TRAP, "mode=compare");
    let verdict = "This mistake’s answer: 5. Wrong: the true answer is 3.";
    for step in 0..=player.step_count() {
        let picture = player.picture(step);
        for result in ["Minimum starting health: 3.", verdict] {
            assert_eq!(words(&picture).contains(&result), step >= 9, "step {step}");
        }
    }
}

#[test]
fn a_picture_of_a_learners_table_says_what_they_wrote() {
    let mut player = open(CLASSIC, "mode=check");
    let wrote = Some(("yours: ".to_owned(), "12".to_owned()));
    let step = ReplayStep {
        step: TraceStep::write(Pos::new(1, 1), Value::Number(12), Vec::new(), Expr::Constant(11)),
        time: 0,
        caption: None,
        code: CodeStep { wrong: true, wrote, ..CodeStep::default() },
    };
    let replay = Replay {
        puzzle: Some(player.puzzle().clone()),
        name: String::new(),
        legend: None,
        contents: Vec::new(),
        calls: Vec::new(),
        summary: String::new(),
        chapter: String::new(),
        meaning: String::new(),
        caption: String::new(),
        steps: vec![step],
        fault: None,
    };
    player.show_replays(vec![replay]);
    let picture = player.picture(player.step());
    assert_eq!(words(&picture)[0], "Your table");
    assert!(words(&picture).windows(3).any(|run| run == ["yours:", "12", "correct:"]));
}
