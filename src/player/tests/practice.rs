//! The exercises, and what earns a point.

mod attempts;
mod homework;
mod replies;
mod saved;

use super::oracle::World;
use super::{CLASSIC, Player, defeats, mistakes, open};
use crate::learn::practice::{Asks, Exercise, Progress, Tone, generate};
use crate::problems::dungeon::algorithms::Algorithm;

const KNIGHT: &str = "mode=practice&exercise=knight";
const FILL: &str = "mode=practice&exercise=fill";
const BREAK: &str = "mode=practice&exercise=break&versus=no-clamp";
const CLASSIC_NEEDS: [[i64; 3]; 3] = [[7, 5, 2], [6, 11, 5], [1, 1, 6]];

/// The element at `place`, on a visit that finds `saved` progress.
fn visit(saved: &str, place: Option<&str>, grid: &str, settings: &str) -> Player {
    let mut player = Player::new();
    player.load_progress(saved);
    player.learner.arrive(place, None);
    player.configure(super::pairs(settings)).unwrap();
    player.open_text(Some(grid)).unwrap();
    player.finish();
    player
}

impl Player {
    fn asks(&self) -> Asks {
        self.view().practice.unwrap().asks
    }

    fn reply(&self) -> (Tone, String) {
        let reply = self.view().practice.unwrap().reply.unwrap();
        (reply.tone, reply.text)
    }

    /// The points earned, and the questions asked.
    fn points(&self) -> (u32, u32) {
        let score = self.view().practice.unwrap().score;
        (score.earned, score.asked)
    }

    fn pick_at(&mut self, row: usize, col: usize) {
        self.select(row, col);
        self.pick();
    }

    fn walk(&mut self, start: &str, moves: &str) {
        self.answer(start).unwrap();
        moves.chars().for_each(|letter| self.steer(letter == 'R'));
    }

    /// Picks a room, and then the rooms that it reads.
    fn begin_room(&mut self, row: usize, col: usize) {
        self.pick_at(row, col);
        let size = self.dungeon().size();
        for (row, col) in [(row + 1, col), (row, col + 1)] {
            if row < size.rows && col < size.cols {
                self.pick_at(row, col);
            }
        }
    }

    /// Fills so many rooms of the classic example, a column at a time.
    fn fill_classic(&mut self, rooms: usize) {
        for (row, col) in (0..9).rev().take(rooms).map(|index| (index % 3, index / 3)) {
            self.begin_room(row, col);
            self.answer(&CLASSIC_NEEDS[row][col].to_string()).unwrap();
            assert_eq!(self.reply().0, Tone::Right);
        }
    }

    fn saved(&self) -> String {
        self.learner.progress.save(usize::MAX)
    }

    fn load_progress(&mut self, text: &str) {
        self.learner.progress = Progress::load(text, None).unwrap();
    }

    fn choose_exercise(&mut self, id: &str) {
        self.choose("exercise", Some(id)).unwrap();
        self.finish();
    }

    fn start_over(&mut self) {
        self.restart();
        self.finish();
    }

    fn shows_a_need(&self) -> bool {
        let frame = self.state(0);
        self.dungeon().size().positions().any(|at| frame.table.value(at, frame.done).is_some())
    }
}

#[test]
fn the_knight_earns_a_point_only_by_arriving_from_the_least_start() {
    for (start, moves, tone, earned) in [
        ("7", "RRDD", Tone::Right, 1),
        ("8", "RRDD", Tone::Wrong, 0),
        ("6", "RRDD", Tone::Wrong, 0),
        ("7", "D", Tone::Wrong, 0),
        ("1", "", Tone::Wrong, 0),
    ] {
        let mut player = open(CLASSIC, KNIGHT);
        player.walk(start, moves);
        assert_eq!((player.reply().0, player.points()), (tone, (earned, 1)), "{start} {moves}");
        assert!(player.reply().1.contains('7'));
        assert_eq!(player.asks(), Asks::Nothing);
    }
}

#[test]
fn a_start_or_a_move_that_is_not_allowed_costs_nothing() {
    let mut player = open("[[0,null],[-1,0]]", KNIGHT);
    player.walk("0", "");
    assert!(player.answer("two").is_err());
    assert_eq!(player.asks(), Asks::Number);
    player.walk("2", "RDDR");
    assert_eq!(player.points(), (1, 1));
}

#[test]
fn practice_does_not_give_the_answer_away() {
    for settings in [KNIGHT, FILL] {
        let player = open(CLASSIC, settings);
        assert!(!player.shows_a_need() && player.solution().is_none());
        assert!(player.view().panes.is_empty());
    }
    let mut player = open(CLASSIC, KNIGHT);
    player.walk("7", "RRD");
    assert!(!player.shows_a_need());
    player.steer(false);
    assert!(player.shows_a_need());
}

#[test]
fn filling_in_any_valid_order_earns_every_point() {
    let mut player = open(CLASSIC, FILL);
    player.fill_classic(9);
    // Three questions a room, but the princess's room reads nothing.
    assert_eq!((player.points(), player.asks()), ((26, 26), Asks::Nothing));
}

#[test]
fn only_the_first_try_at_a_question_counts() {
    let mut player = open(CLASSIC, FILL);
    player.pick_at(0, 0);
    assert_eq!(player.reply().0, Tone::Wrong);
    player.pick_at(2, 2);
    assert_eq!((player.reply().0, player.points()), (Tone::Right, (0, 1)));
    player.answer("6").unwrap();
    player.pick_at(2, 1);
    player.pick_at(2, 0);
    assert_eq!((player.reply().0, player.points()), (Tone::Wrong, (2, 4)));
}

#[test]
fn each_slip_is_named_with_the_rooms_numbers() {
    const SLIPS: [&str; 6] =
        ["below 1", "Did you add", "larger need", "keeps him alive", "dies at 0", "outside"];
    for (filled, (row, col), entered, slip, numbers) in [
        (3, (2, 1), "-24", "below 1", "6 − 30 is −24"),
        (3, (2, 1), "36", "Did you add", "an orb lowers"),
        (4, (1, 1), "15", "larger need", "need, 5? He can go where he needs 1."),
        (4, (1, 1), "12", "keeps him alive", "12 is enough"),
        (4, (1, 1), "10", "dies at 0", "10 is not enough"),
        (1, (1, 2), "1", "outside", "1 is not enough"),
        (4, (1, 1), "99", "", "99 is enough"),
    ] {
        let mut player = open(CLASSIC, FILL);
        player.fill_classic(filled);
        player.begin_room(row, col);
        player.answer(entered).unwrap();
        let (tone, text) = player.reply();
        let named: String = SLIPS.into_iter().filter(|name| text.contains(name)).collect();
        assert_eq!((tone, &*named), (Tone::Wrong, slip), "{text}");
        assert!(text.contains(numbers), "{text}");
    }
}

#[test]
fn a_dead_end_needs_infinity() {
    let mut player = open("[[0,null,0]]", FILL);
    player.begin_room(0, 0);
    player.answer("1").unwrap();
    assert_eq!(player.reply().0, Tone::Wrong);
    player.answer("inf").unwrap();
    assert_eq!(player.reply().0, Tone::Right);
}

#[test]
fn hints_come_in_stages_and_end_in_the_answer_which_earns_nothing() {
    let mut player = open(CLASSIC, FILL);
    player.pick_at(2, 2);
    let hints = [(); 3].map(|()| {
        assert_eq!(player.asks(), Asks::Number);
        player.hint();
        player.reply().1
    });
    assert_eq!(hints.each_ref().map(|hint| hint.contains('6')), [false, false, true], "{hints:?}");
    assert_ne!(hints[0], hints[1]);
    assert_eq!((player.asks(), player.points()), (Asks::Room, (1, 2)));
}

#[test]
fn revealing_finishes_each_exercise_and_earns_nothing() {
    for (settings, questions) in [(KNIGHT, 1), (FILL, 5), (BREAK, 1)] {
        let mut player = open("[[-3,0]]", settings);
        for _ in 0..questions {
            player.reveal().unwrap();
            player.finish();
        }
        assert_eq!((player.asks(), player.points()), (Asks::Nothing, (0, questions)));
    }
}

#[test]
fn working_through_a_grid_again_earns_nothing() {
    let mut player = open(CLASSIC, KNIGHT);
    player.reveal().unwrap();
    player.start_over();
    player.walk("7", "RRDD");
    assert_eq!((player.reply().0, player.points()), (Tone::Right, (0, 1)));

    let mut player = open(CLASSIC, FILL);
    player.fill_classic(9);
    player.start_over();
    player.fill_classic(9);
    assert_eq!(player.points(), (26, 26));
}

#[test]
fn breaking_earns_a_point_if_the_first_claim_is_true() {
    for (claims_early, earned) in [(false, 1), (true, 0)] {
        let mut player = open("[[-3,0]]", BREAK);
        if claims_early {
            player.type_at(0, 0, "-4");
            player.claim();
            assert_eq!((player.reply().0, player.asks()), (Tone::Wrong, Asks::Edit));
        }
        player.type_at(0, 1, "5");
        player.claim();
        assert_eq!((player.reply().0, player.points()), (Tone::Right, (earned, 1)));
        assert_eq!(player.asks(), Asks::Nothing);
    }
}

#[test]
fn checking_a_grid_with_no_change_in_it_costs_nothing() {
    let mut player = open("[[-3,0]]", BREAK);
    player.claim();
    player.type_at(0, 0, "-4");
    player.type_at(0, 0, "-3");
    player.claim();
    assert_eq!((player.reply().0, player.points()), (Tone::Neutral, (0, 0)));
    player.type_at(0, 1, "5");
    player.claim();
    assert_eq!(player.points(), (1, 1));
}

#[test]
fn a_broken_forward_rule_shows_its_two_routes_after_the_check() {
    let settings = "mode=practice&exercise=break&versus=forward-least-start";
    let mut player = open("[[1,-3,3],[0,-2,0],[-3,-3,0]]", settings);
    player.type_at(2, 2, "-3");
    player.set_focused(false);
    assert!(player.state(0).step.fork.is_none());
    player.claim();
    let routes = player.state(0).step.fork.unwrap().routes;
    assert_eq!(routes.map(|(journey, ..)| journey.start), [2, 3]);
    assert!(player.view().practice.unwrap().prompt.contains("needs only 3"));
    // One board comes back for editing.
    player.set_focused(true);
    assert!(player.state(0).step.fork.is_none());
}

#[test]
fn a_grid_that_was_broken_from_the_outset_earns_nothing() {
    let mut player = open("[[-3,5]]", BREAK);
    player.claim();
    assert_eq!((player.asks(), player.points()), (Asks::Nothing, (0, 0)));
}

#[test]
fn breaking_a_grid_again_after_seeing_how_earns_nothing() {
    for value in ["1", "2"] {
        let mut player = open("[[-3,0]]", BREAK);
        player.reveal().unwrap();
        player.finish();
        assert!(defeats(Algorithm::find("no-clamp").unwrap(), player.dungeon()));
        player.undo();
        player.start_over();
        player.type_at(0, 1, value);
        player.claim();
        assert_eq!((player.reply().0, player.points()), (Tone::Right, (0, 1)), "{value}");
    }
}

#[test]
fn loading_a_dungeon_again_and_breaking_it_another_way_earns_nothing() {
    let reveal: fn(&mut Player) = |player| player.reveal().unwrap();
    let succeed: fn(&mut Player) = |player| {
        player.type_at(0, 1, "5");
        player.claim();
    };
    let fail: fn(&mut Player) = |player| {
        player.type_at(0, 0, "-4");
        player.claim();
    };
    for (first_try, earned) in [(reveal, 0), (fail, 0), (succeed, 1)] {
        let mut player = open("[[-3,0]]", BREAK);
        first_try(&mut player);
        player.finish();
        player.load_progress(&player.saved());
        player.paste("[[-3,0]]").unwrap();
        player.finish();
        player.type_at(0, 1, "9");
        player.claim();
        assert_eq!((player.reply().0, player.points()), (Tone::Right, (earned, 1)));
    }
}

#[test]
fn a_dungeon_to_break_that_was_only_looked_at_still_scores() {
    let mut player = open("[[-3,0]]", BREAK);
    player.hint();
    player.paste("[[-3,0]]").unwrap();
    player.finish();
    player.type_at(0, 1, "5");
    player.claim();
    assert_eq!(player.points(), (1, 1));
}

#[test]
fn a_new_dungeon_to_break_scores_again() {
    let mut player = open("[[-3,0]]", BREAK);
    for (grid, points) in [("[[-4,0]]", 1), ("[[-5,0]]", 2)] {
        player.paste(grid).unwrap();
        player.finish();
        player.type_at(0, 1, "5");
        player.claim();
        assert_eq!(player.points(), (points, points));
    }
}

#[test]
fn in_a_generated_dungeon_the_clamp_acts_and_greed_loses() {
    let unused = Algorithm::find("no-clamp").unwrap();
    for exercise in [Exercise::Knight, Exercise::Fill] {
        for seed in 0..50 {
            let world = World::plain(generate(exercise, unused, seed).to_rows());
            assert_eq!(generate(exercise, unused, seed).to_rows(), world.rows);
            let clamps = |at| {
                let needs = world.exits(at).into_iter().map(|to| world.least_by_states(to));
                needs.min().unwrap_or(Some(1)) <= world.value(at)
            };
            let kindest = |&at: &_| world.exits(at).into_iter().max_by_key(|&to| world.value(to));
            let greedy: Vec<_> = std::iter::successors(Some((0, 0)), kindest).collect();
            assert!(world.rooms().any(clamps), "{world:?}");
            assert!(
                world.least_along(&world.gains(&greedy)) > world.least_by_routes(),
                "{world:?}"
            );
        }
    }
}

#[test]
fn a_generated_dungeon_to_break_is_one_edit_from_broken() {
    for mistake in mistakes() {
        for seed in 0..5 {
            let dungeon = generate(Exercise::Break, mistake, seed);
            let breaks = |at, value| {
                let mut edited = dungeon.clone();
                edited.set(at, crate::Room::clamped(value));
                defeats(mistake, &edited)
            };
            let can_break = |at| (-9..=9).any(|value| breaks(at, value));
            assert!(!defeats(mistake, &dungeon), "{} {seed}", mistake.id);
            assert!(dungeon.size().positions().any(can_break), "{} {seed}", mistake.id);
        }
    }
}
