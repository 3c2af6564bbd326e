//! Every claim in a reply, against the oracle.

use super::super::oracle::World;
use super::super::{judge, mistakes, open, rows, small_grid};
use super::{FILL, KNIGHT};
use crate::grid::{Dice, Pos};
use crate::learn::practice::{Asks, Tone};
use crate::words::{num, num_or_infinity};

#[test]
fn the_knights_verdict_blames_the_start_or_the_route_truly() {
    let (mut dice, mut kinds) = (Dice::new(1), std::collections::HashSet::new());
    for _ in 0..600 {
        let grid = small_grid(&mut dice);
        let world = World::plain(rows(&grid));
        let Some(best) = world.least_by_routes() else { continue };
        let start = (best + dice.between(-2, 3)).max(1);
        let mut player = open(&grid, KNIGHT);
        player.answer(&start.to_string()).unwrap();
        let mut route = vec![(0, 0)];
        while player.asks() == Asks::Move {
            let exits = world.exits(route[route.len() - 1]);
            let (row, col) = exits[dice.index(exits.len())];
            player.pick_at(row, col);
            route.push((row, col));
        }
        let (end @ (row, col), needed) =
            (route[route.len() - 1], world.least_along(&world.gains(&route)).unwrap());
        let (lives, (tone, text)) = (start >= needed, player.reply());
        let arrives = lives && end == world.princess();
        let claims = [
            (format!("He dies in room {}", Pos::new(row, col)), !lives),
            ("dead end".to_owned(), lives && !arrives),
            (format!("{start} is not enough"), start < best),
            (format!("{start} is enough, but not on this route"), !arrives && start >= best),
            (format!("your route needs {needed}."), arrives && needed > best),
            ("a best route".to_owned(), arrives && needed == best && start > best),
            (format!("{best} is the minimum"), arrives && start == best),
            (format!("minimum starting health is {best}."), !(arrives && start == best)),
        ];
        for (index, (claim, is_true)) in claims.into_iter().enumerate() {
            assert_eq!(text.contains(&claim), is_true, "{grid} {route:?} {claim}: {text}");
            kinds.extend(is_true.then_some(index));
        }
        assert_eq!(tone == Tone::Right, arrives && start == best);
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_wrong_need_is_called_enough_exactly_if_he_survives_with_it() {
    let mut dice = Dice::new(2);
    for _ in 0..60 {
        let grid = small_grid(&mut dice);
        let (world, mut player) = (World::plain(rows(&grid)), open(&grid, FILL));
        let rooms: Vec<_> = world.rooms().filter(|&at| world.value(at).is_some()).collect();
        for &at in rooms.iter().rev() {
            player.begin_room(at.0, at.1);
            let need = world.least_by_states(at);
            for entered in (-8..30).filter(|&it| Some(it) != need) {
                player.answer(&entered.to_string()).unwrap();
                let (tone, text) = player.reply();
                let survives = entered >= 1 && world.survives(at, entered);
                let says = |claim: &str| text.contains(claim);
                assert_eq!(tone, Tone::Wrong);
                assert_eq!(says(&format!("{} is enough", num(entered))), survives, "{text}");
                assert!(!(survives && (says("dies") || says("not enough"))), "{text}");
                assert_eq!(says("No route"), need.is_none(), "{text}");
            }
            player.answer(&num_or_infinity(need)).unwrap();
            let (tone, text) = player.reply();
            assert_eq!(tone, Tone::Right);
            assert!(need.is_none_or(|need| text.ends_with(&format!(") = {need}."))), "{text}");
        }
        assert_eq!(player.asks(), Asks::Nothing);
    }
}

#[test]
fn break_it_quotes_both_answers_under_the_moves_that_it_states() {
    let mut dice = Dice::new(3);
    for mistake in mistakes() {
        for seed in 0..12 {
            let settings = format!("mode=practice&exercise=break&versus={}", mistake.id);
            let mut player = open("[[0]]", &settings);
            player.new_exercise(seed).unwrap();
            player.finish();
            let unedited = player.rows();
            while player.rows() == unedited {
                player.type_at(dice.index(3), dice.index(3), &dice.between(-9, 9).to_string());
            }
            let (right, got) = judge(mistake, player.dungeon());
            let [right, got] = [right, got].map(num_or_infinity);
            let prompt = player.view().practice.unwrap().prompt;
            assert!(
                prompt.contains(&format!("answers {got}.")) && player.shows_a_need(),
                "{prompt}"
            );
            assert_eq!(prompt.contains("left and up"), mistake.id == "plain-dijkstra");

            player.claim();
            let (tone, text) = player.reply();
            assert_eq!(tone == Tone::Right, got != right, "{text}");
            assert!(text.contains(&format!("it answers {got},")), "{text}");
            assert_eq!(text.contains(&format!("right answer is {right}.")), got != right, "{text}");
        }
    }
}
