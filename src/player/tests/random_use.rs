//! Every kind of action, in seeded random order.

use super::oracle::World;
use super::{CLASSIC, Player, mistakes, open, small_grid};
use crate::error::Result;
use crate::grid::{Axis, Dice};
use crate::learn::practice::Progress;
use crate::player::settings::Settings;
use crate::problems::dungeon::EXAMPLES;
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::algorithms::ALL;
use crate::problems::story::AlgorithmKind;
use crate::scene::{Point, Rect, Scene, Shape};

fn any<T: Copy>(dice: &mut Dice, all: &[T]) -> T {
    all[dice.index(all.len())]
}

fn any_point(dice: &mut Dice) -> Point {
    Point::new(dice.between(-50, 900) as f64, dice.between(-50, 700) as f64)
}

fn choose(player: &mut Player, dice: &mut Dice) -> Result<()> {
    let id = ALL[dice.index(ALL.len())].id;
    let (name, texts): (_, &[_]) = match dice.index(16) {
        0..3 => ("mode", &["watch", "compare", "compare", "practice", "check"]),
        3 => ("exercise", &["knight", "fill", "break"]),
        4..7 => ("algorithm", &[id]),
        7 => ("versus", &[id]),
        8 => ("moves", &["right-down", "four-way"]),
        9 => ("cap", &["1", "6", "15", "40"]),
        10 => ("start", &["1", "5", "30", "9007199254740991"]),
        11 => ("potions", &["0", "1", "3", "9007199254740991"]),
        12 => ("slip", &["0", "0.2", "1"]),
        13 => (any(dice, &["border", "predict"]), &[""]),
        14 => ("speed", &["0.1", "100"]),
        _ => ("loop", &["", "2-4", "900-901"]),
    };
    let text = Some(any(dice, texts)).filter(|_| dice.happens(0.65));
    player.choose(name, text).map(drop)
}

fn edit(player: &mut Player, dice: &mut Dice) -> Result<()> {
    match dice.index(14) {
        0 | 1 => player.paste(&small_grid(dice))?,
        2 => player.load_example(dice.index(EXAMPLES.len()))?,
        3 => {
            let (rows, cols) = any(dice, &[("1", "1"), ("1", "60"), ("45", "1"), ("5", "6")]);
            player.load_random(rows, cols, &dice.index(99).to_string())?;
        }
        4 | 5 => {
            let axis = any(dice, &[Axis::Row, Axis::Column]);
            player.reshape(axis, dice.happens(0.5), dice.happens(0.5))?;
        }
        6 => player.set_wall(dice.happens(0.7), dice.happens(0.3))?,
        7 => player.undo(),
        8 => player.redo(),
        9 => player.type_room(any(dice, &["1000000000", "-1000000000", "X", "", "1e99"]))?,
        10 => player.editor.break_it(any(dice, &mistakes().collect::<Vec<_>>()).id)?,
        _ => player.type_room(&dice.between(-9, 9).to_string())?,
    }
    Ok(())
}

fn look(player: &mut Player, dice: &mut Dice) {
    match dice.index(10) {
        0 | 1 => {
            let sides = [0.0, 1.0, 37.5, 90.0, 375.0, 800.0, 3000.0];
            player.camera.resize(any(dice, &sides), any(dice, &sides));
        }
        2 => {
            let anchor = Some(any_point(dice)).filter(|_| dice.happens(0.5));
            player.zoom(any(dice, &[1e-3, 0.5, 1.3, 4.0, 1e6]), anchor);
        }
        3 => player.camera.pan(any(dice, &[-1e7, -40.0, 40.0]), any(dice, &[-40.0, 40.0, 1e7])),
        4 => player.toggle_follow(),
        5 => player.camera.fit(),
        6 => _ = player.timeline.inspect(player.camera.room_at(any_point(dice))),
        7 => player.set_focused(dice.happens(0.5)),
        8 => player.move_cursor(any(dice, &[-1, 0, 9]), any(dice, &[-9, 1]), dice.happens(0.5)),
        _ => player.select(dice.index(5), dice.index(5)),
    }
}

fn play(player: &mut Player, dice: &mut Dice) {
    match dice.index(12) {
        0 | 1 => player.seek(dice.index(player.step_count() + 2)),
        2 | 3 => player.seek(usize::MAX),
        4 | 5 => player.step_once(dice.happens(0.7)),
        6 => player.play(),
        7 => player.cancel(),
        8 => player.retry(),
        _ => _ = player.tick(any(dice, &[0.0, 16.0, 300.0, 5000.0, 1e9])),
    }
}

fn practise(player: &mut Player, dice: &mut Dice) -> Result<()> {
    match dice.index(12) {
        0 | 1 => player.answer(any(dice, &["1", "9", "30", "-3", "inf", "9007199254740991"]))?,
        2 | 3 => player.steer(dice.happens(0.5)),
        4 | 5 => player.pick(),
        6 => player.hint(),
        7 => player.claim(),
        8 => player.restart(),
        9 => player.new_exercise(dice.index(99) as u32)?,
        _ => player.reveal()?,
    }
    Ok(())
}

/// A canvas throws on an empty image, and silently drops a shape that is not finite.
fn is_paintable(scene: &Scene) -> bool {
    let finite = |point: Point| (point.x + point.y).is_finite();
    let boxed = |rect: &Rect| finite(rect.centre());
    scene.shapes.iter().all(|shape| match shape {
        Shape::Fill { rect, .. } | Shape::Outline { rect, .. } | Shape::Icon { rect, .. } => {
            boxed(rect)
        }
        Shape::Line { points, .. } => points.iter().copied().all(finite),
        Shape::Text(text) => finite(text.at) && text.size.is_finite(),
        Shape::Raster(it) => {
            boxed(&it.rect) && !it.pixels.is_empty() && it.pixels.len().is_multiple_of(it.columns)
        }
    })
}

fn assert_drawn(player: &Player) {
    let view = player.view();
    assert!(view.step <= view.step_count || view.panes.is_empty());
    assert!(is_paintable(&player.picture(view.step.min(view.step_count))));
    for pane in 0..2 {
        assert!(is_paintable(&player.board(pane)));
        let chart =
            player.chart(pane, player.camera.viewport.width, player.camera.viewport.height / 4.0);
        assert!(chart.as_ref().is_none_or(is_paintable));
    }
    let settings = view.attributes.iter().map(|(name, text)| (*name, &**text));
    assert_eq!(Settings::from_pairs(settings), Ok(player.settings));
    let progress = &player.learner.progress;
    assert_eq!(Progress::load(&progress.save(usize::MAX), None).as_ref(), Some(progress));
}

/// Compares each result on screen with the oracle, and says how many there were.
fn assert_results(player: &Player) -> usize {
    let (settings, mut compared) = (player.settings, 0);
    let four_way = settings.rules().moves == Moves::FourWay;
    let world = World { rows: player.rows(), four_way, cap: settings.rules().cap };
    for pane in player.view().panes {
        let Some(shown) = pane.result else { continue };
        let digits: String =
            shown.chars().filter(|it| it.is_ascii_digit() || ".−".contains(*it)).collect();
        let number = digits.replace('−', "-").parse::<f64>().ok();
        let as_shown = |health: Option<i64>| health.map(|it| it as f64);
        match (pane.kind, settings.potions, settings.slip) {
            (AlgorithmKind::Contrast, ..) => continue,
            (AlgorithmKind::Mistake, ..) => {
                let is_wrong = number != as_shown(world.least_by_relaxing());
                // Beside a longer run, the verdict waits for that one.
                let is_due = player.view().panes.iter().all(|it| it.result.is_some());
                assert_eq!(pane.verdict.map(|it| it.wrong), is_due.then_some(is_wrong), "{shown}");
            }
            (_, Some(potions), _) if world.rows.len() + world.rows[0].len() <= 12 => {
                assert_eq!(number, as_shown(world.least_with_potions(potions)));
            }
            (_, Some(_), _) => continue,
            (_, _, Some(slip)) => {
                let start = settings.start.or_else(|| world.least_by_relaxing()).unwrap_or(1);
                let percent = 100.0 * world.chance((0, 0), start, slip);
                assert!((number.unwrap() - percent).abs() <= 0.1, "{shown} is not {percent}");
            }
            _ => assert_eq!(number, as_shown(world.least_by_relaxing())),
        }
        compared += 1;
    }
    compared
}

/// Says where a run had got to, if it panics.
struct Witness(u64, usize, Player);

impl Drop for Witness {
    fn drop(&mut self) {
        let Self(seed, action, player) = self;
        if std::thread::panicking() {
            let (grid, settings, viewport) =
                (player.link(), player.settings.pairs(), player.camera.viewport);
            let step = player.step();
            eprintln!("seed {seed}, action {action}: {grid} {settings:?} step {step} {viewport:?}");
        }
    }
}

#[test]
fn no_sequence_of_actions_panics_or_shows_a_wrong_result() {
    let mut compared = 0;
    for seed in 0..120 {
        let (mut dice, mut witness) = (Dice::new(seed), Witness(seed, 0, open(CLASSIC, "")));
        for action in 0..200 {
            witness.1 = action;
            let player = &mut witness.2;
            // A refusal is a fine outcome, so long as what is on screen stays true.
            match dice.index(10) {
                0 | 1 => _ = choose(player, &mut dice),
                2 | 3 => _ = edit(player, &mut dice),
                4 | 5 => look(player, &mut dice),
                6..9 if player.solver.practice().is_some() => _ = practise(player, &mut dice),
                _ => play(player, &mut dice),
            }
            // Sometimes the next action comes while it is still solving. Long work is left undone.
            for _ in 0..any(&mut dice, &[0, 3, 3, 3]) {
                player.work();
            }
            assert_drawn(player);
            compared += assert_results(player);
        }
    }
    assert!(compared > 3000, "only {compared} results were on screen");
}
