//! The largest inputs that work, and the refusal of those beyond.

use std::fmt::Debug;

use dungeon_game::{Dungeon, Error, Moves, Options, Rules, min_health, potion_tradeoff, survival};

use crate::oracle::World;
use crate::support::{CLASSIC, filled, four_way, plain};

#[track_caller]
fn assert_refused<T>(result: Result<T, impl ToString + Debug>, parts: &[&str]) {
    let message = result.err().expect("it is refused").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn memo_solves_the_largest_grid_on_a_small_stack() {
    let solve = || filled(2000, 2000, -1).solve("memo").unwrap().health;
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), Some(4000));
}

#[test]
fn the_longest_corridors_of_the_worst_demons_are_exact() {
    for (rows, cols) in [(1, 10_000), (10_000, 1)] {
        let world = filled(rows, cols, -1_000_000_000);
        assert_eq!(min_health(&world.dungeon(), world.rules()), Ok(Some(10_000_000_000_001)));
        for id in ["table", "rolling-row", "memo", "brute-force", "binary-search"] {
            assert_eq!(world.solve(id).unwrap().health, Some(10_000_000_000_001), "{id}");
        }
    }
}

#[test]
fn binary_search_looks_high_enough() {
    assert_eq!(plain("[[-1000,-1000,0]]").solve("binary-search").unwrap().health, Some(2001));
}

#[test]
fn a_bad_grid_is_refused_with_its_place_and_cause() {
    let build = |rows: Vec<Vec<i32>>| Dungeon::from_rows(rows).err();
    assert_eq!(build(vec![]), Some(Error::Empty));
    assert_eq!(build(vec![vec![]]), Some(Error::Empty));
    let ragged = Error::Ragged { row: 1, found: 1, expected: 2 };
    assert_eq!(build(vec![vec![1, 2], vec![3]]), Some(ragged));
    assert_eq!(build(vec![vec![0; 10_001]]), Some(Error::TooLarge { rows: 1, cols: 10_001 }));
    assert_eq!(build(vec![vec![0]; 10_001]), Some(Error::TooLarge { rows: 10_001, cols: 1 }));
    assert_eq!(build(vec![vec![0; 2000]; 2001]), Some(Error::TooLarge { rows: 2001, cols: 2000 }));
    for value in [1_000_000_001, -1_000_000_001, i32::MIN] {
        let parts = ["Row 1, column 0", &value.to_string(), "limit"];
        assert_refused(Dungeon::from_rows([[0], [value]]), &parts);
    }
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let (dungeon, rules) = (plain(CLASSIC).dungeon(), Rules::default());
    assert_refused(Options::default().with_algorithm("astar"), &["algorithm", "astar", "table"]);
    assert_refused("diagonal".parse::<Moves>(), &["moves", "diagonal"]);
    assert_refused(rules.with_cap(0), &["cap", "at least 1"]);
    assert_refused(rules.with_cap(1 << 53), &["cap", "below"]);
    for slip in [-0.1, 1.1, f64::NAN] {
        assert_refused(survival(&dungeon, 7, slip, rules), &["slip", "0 to 1"]);
    }
    assert_refused(survival(&dungeon, 0, 0.2, rules), &["health", "at least 1"]);
    assert_refused(
        survival(&dungeon, 7, 0.2, rules.with_cap(6).unwrap()),
        &["health:", "health limit"],
    );
}

#[test]
fn a_combination_that_is_not_defined_is_refused() {
    let world = four_way(CLASSIC);
    assert_refused(world.solve("table"), &["table", "four-way", "dijkstra"]);
    assert_refused(plain(CLASSIC).solve("dijkstra"), &["dijkstra", "right-down"]);
    assert_refused(potion_tradeoff(&world.dungeon(), world.rules()), &["potions", "right-down"]);
    assert_refused(survival(&world.dungeon(), 7, 0.2, world.rules()), &["slip", "health limit"]);
    assert_refused(
        World { cap: Some(9), ..world }.solve("dijkstra"),
        &["limit", "value-iteration"],
    );
}

#[test]
fn brute_force_refuses_with_the_number_of_routes() {
    // C(28, 14).
    assert_refused(filled(15, 15, 0).solve("brute-force"), &["40,116,600 routes"]);
    assert_refused(filled(600, 600, 0).solve("brute-force"), &["routes"]);
}

#[test]
fn routes_are_counted_exactly_or_not_at_all() {
    // C(56, 28).
    let count = filled(29, 29, 0).solve("unique-paths").unwrap().health;
    assert_eq!(count, Some(7_648_690_600_760_440));
    assert_refused(filled(30, 30, 0).solve("unique-paths"), &["limit"]);
}

#[test]
fn value_iteration_gives_up_on_a_billion_laps() {
    assert_refused(four_way("[[2,-1,-1000000000]]").solve("value-iteration"), &["sweep", "limit"]);
}

#[test]
fn the_pareto_sweep_refuses_to_keep_millions_of_pairs() {
    // Row r is entered past a demon of r and an orb of 2r, so none of its pairs beats another's.
    let row = |row: i32| {
        let mut rooms = vec![Some(0); 400];
        (rooms[1], rooms[2], rooms[3]) = (Some(-row), Some(2 * row), Some(0));
        rooms
    };
    let rows = (1..=400).flat_map(|number| {
        let mut spacer = vec![Some(0); 400];
        spacer[1..3].fill(None);
        [row(number), spacer]
    });
    assert_refused(World::plain(rows.collect()).solve("forward-pareto"), &["pairs", "limit"]);
}

#[test]
fn potions_refuse_to_fill_too_many_tables() {
    let mut world = filled(1, 10_000, 1);
    world.rows[0][9_999] = Some(-20_000);
    assert_refused(potion_tradeoff(&world.dungeon(), world.rules()), &["limit", "20,000,000"]);
}

#[test]
fn the_slippery_floor_refuses_to_weigh_too_many_healths() {
    let world = World { cap: Some(2_000_000_000), ..four_way("[[2,-1,-1000000000]]") };
    assert_refused(survival(&world.dungeon(), 1, 0.0, world.rules()), &["limit"]);
}
