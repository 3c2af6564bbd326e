//! The correct algorithms and the contrasts, against the oracles.

use dungeon_game::{AlgorithmKind, min_health, solve};
use proptest::prelude::*;

use crate::oracle::World;
use crate::support::{CLASSIC, four_way, grids, ids, plain, seeded, worlds};

fn correct(world: &World) -> impl Iterator<Item = &'static str> + use<> {
    world.fitting().into_iter().filter(|it| it.kind == AlgorithmKind::Correct).map(|it| it.id)
}

/// Checks that each correct algorithm gives this answer, and a legal route.
fn assert_each_solves(world: &World, least: Option<i64>) {
    for id in correct(world) {
        let solution = world.solve(id).unwrap();
        assert_eq!(solution.health, least, "{id}");
        world.replay(&solution, id);
    }
}

fn extreme_values() -> impl Strategy<Value = i32> + Clone {
    const MOST: i32 = 1_000_000_000;
    prop_oneof![Just(-MOST), Just(MOST), Just(1 - MOST), -MOST..=MOST, -3..=3]
}

#[test]
fn the_classic_example_has_its_known_table_and_route() {
    let solution = solve(&plain(CLASSIC).dungeon(), dungeon_game::Options::default()).unwrap();
    assert_eq!(solution.health, Some(7));
    assert_eq!(solution.table, [[7, 5, 2], [6, 11, 5], [1, 1, 6]].map(|row| row.map(Some)));
    let path: Vec<_> = solution.path.iter().map(|it| (it.row, it.col, it.health)).collect();
    assert_eq!(path, [(0, 0, 5), (0, 1, 2), (0, 2, 5), (1, 2, 6), (2, 2, 1)]);
}

#[test]
fn on_a_tie_he_goes_right() {
    let path = plain("[[0,-1],[-1,0]]").solve("table").unwrap().path;
    assert_eq!((path[1].row, path[1].col), (0, 1));
}

#[test]
fn each_set_of_rules_offers_its_own_correct_algorithms() {
    let offered = |four_way, cap| {
        correct(&World { four_way, cap, ..plain(CLASSIC) }).collect::<Vec<_>>().join(" ")
    };
    let backward = "table table-edges-first rolling-row memo recursion brute-force binary-search";
    assert_eq!(offered(false, None), format!("{backward} forward-pareto value-iteration"));
    assert_eq!(offered(false, Some(9)), format!("{backward} value-iteration"));
    assert_eq!(offered(true, None), "dijkstra value-iteration");
    assert_eq!(offered(true, Some(9)), "value-iteration");
}

#[test]
fn the_contrasts_are_the_two_neighbouring_problems() {
    assert_eq!(ids(AlgorithmKind::Contrast).collect::<Vec<_>>(), ["min-path-sum", "unique-paths"]);
}

#[test]
fn four_way_moves_bring_the_classic_example_down_to_six() {
    let world = four_way(CLASSIC);
    assert_eq!(min_health(&world.dungeon(), world.rules()), Ok(Some(6)));
}

#[test]
fn a_spring_pays_for_a_huge_demon_with_a_short_path() {
    let world = four_way("[[2,-1,-1000000000]]");
    let solution = solve(&world.dungeon(), world.rules().into()).unwrap();
    assert_eq!(solution.health, Some(1));
    assert!(solution.path.len() <= 5, "{:?}", solution.path);
    world.replay(&solution, "the default");
}

#[test]
fn a_cap_is_not_just_a_limit_on_the_start() {
    let world = World { cap: Some(5), ..plain("[[9,-7]]") };
    assert_eq!(min_health(&world.dungeon(), world.rules()), Ok(None));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_oracles_agree_with_each_other(world in worlds(4)) {
        let least = world.least_by_states((0, 0));
        assert_eq!(world.least_by_relaxing(), least);
        if !world.four_way {
            assert_eq!(world.least_by_routes(), least);
        }
    }

    #[test]
    fn every_correct_algorithm_gives_the_oracles_answer_and_a_legal_route(world in worlds(6)) {
        let least = world.least_by_states((0, 0));
        assert_eq!(min_health(&world.dungeon(), world.rules()), Ok(least));
        assert_each_solves(&world, least);
    }

    #[test]
    fn he_survives_with_the_answer_and_never_with_one_less(world in worlds(5)) {
        match min_health(&world.dungeon(), world.rules()).unwrap() {
            Some(health) => {
                assert!(health >= 1 && world.survives((0, 0), health));
                assert!(health == 1 || !world.survives((0, 0), health - 1));
            }
            None => assert!(!world.survives((0, 0), world.cap.unwrap_or(1000))),
        }
    }

    #[test]
    fn the_table_holds_the_least_health_from_each_room(world in worlds(4)) {
        let table = solve(&world.dungeon(), world.rules().into()).unwrap().table;
        for (row, col) in world.rooms() {
            assert_eq!(table[row][col], world.least_by_states((row, col)), "({row}, {col})");
        }
    }

    #[test]
    fn right_down_answers_stay_exact_at_extreme_values(
        rows in grids(5, extreme_values()),
        cap in prop::option::of(prop_oneof![1..4_000_000_000_i64, Just((1 << 53) - 1)]),
    ) {
        let world = World { cap, ..World::plain(rows) };
        let least = world.least_by_routes();
        assert_eq!(min_health(&world.dungeon(), world.rules()), Ok(least));
        assert_each_solves(&world, least);
    }

    #[test]
    fn four_way_answers_stay_exact_at_extreme_values(rows in grids(4, extreme_values())) {
        let world = World { rows, four_way: true, cap: None };
        let solution = world.solve("dijkstra").unwrap();
        assert_eq!(solution.health, world.least_by_relaxing());
        world.replay(&solution, "dijkstra");
    }

    #[test]
    fn long_pacing_replays_legally_with_and_without_a_cap(
        rows in grids(4, prop_oneof![4 => -3..=3, 1 => -90..=-20]),
        cap in prop::option::of(20..=120_i64),
    ) {
        let world = World { rows, four_way: true, cap };
        let least = world.least_by_relaxing();
        assert_each_solves(&world, least);
    }

    #[test]
    fn the_contrasts_give_the_cheapest_route_and_the_number_of_routes(rows in grids(5, -9..=9)) {
        let world = World::plain(rows);
        let routes = world.routes();
        let cheapest = routes.iter().map(|route| -world.gains(route).iter().sum::<i64>()).min();
        assert_eq!(world.solve("min-path-sum").unwrap().health, cheapest);
        assert_eq!(world.solve("unique-paths").unwrap().health, Some(routes.len() as i64));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_answer_alone_is_right_on_wider_grids(
        rows in grids(24, -1000..=700),
        cap in prop::option::of(500..=6000_i64),
    ) {
        let world = World { cap, ..World::plain(rows) };
        assert_eq!(min_health(&world.dungeon(), world.rules()), Ok(world.least_by_relaxing()));
    }
}
