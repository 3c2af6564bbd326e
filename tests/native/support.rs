//! Seeded grids, and the bridge between the oracle's types and the crate's.

use dungeon_game::{
    Algorithm, AlgorithmKind, Dungeon, Error, Moves, Options, Rules, Solution, algorithms, solve,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::oracle::{Rows, World};

pub const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(174), failure_persistence: None, ..Config::default() }
}

pub fn plain(json: &str) -> World {
    World::plain(serde_json::from_str(json).unwrap())
}

pub fn four_way(json: &str) -> World {
    World { four_way: true, ..plain(json) }
}

pub fn filled(rows: usize, cols: usize, value: i32) -> World {
    World::plain(vec![vec![Some(value); cols]; rows])
}

/// Grids of up to `side` a side. Half of them may have walls.
pub fn grids(
    side: usize,
    values: impl Strategy<Value = i32> + Clone,
) -> impl Strategy<Value = Rows> {
    (1..=side, 1..=side, any::<bool>()).prop_flat_map(move |(rows, cols, walls)| {
        let room = (values.clone(), 0..7)
            .prop_map(move |(value, lot)| (!walls || lot > 0).then_some(value));
        prop::collection::vec(prop::collection::vec(room, cols), rows)
    })
}

/// Grids of small values, under every combination of moves and cap.
pub fn worlds(side: usize) -> impl Strategy<Value = World> {
    (grids(side, -7..=6), any::<bool>(), prop::option::of(1..=24_i64))
        .prop_map(|(rows, four_way, cap)| World { rows, four_way, cap })
}

pub fn ids(kind: AlgorithmKind) -> impl Iterator<Item = &'static str> {
    algorithms().iter().filter(move |it| it.kind == kind).map(|it| it.id)
}

impl World {
    pub fn dungeon(&self) -> Dungeon {
        Dungeon::from_rows(self.rows.clone()).unwrap()
    }

    pub fn rules(&self) -> Rules {
        let moves = if self.four_way { Moves::FourWay } else { Moves::RightDown };
        let rules = Rules::default().with_moves(moves);
        self.cap.map_or(rules, |cap| rules.with_cap(cap).unwrap())
    }

    pub fn options(&self, id: &str) -> Options {
        Options::from(self.rules()).with_algorithm(id).unwrap()
    }

    pub fn solve(&self, id: &str) -> Result<Solution, Error> {
        solve(&self.dungeon(), self.options(id))
    }

    /// The algorithms that are defined for these rules.
    pub fn fitting(&self) -> Vec<&'static Algorithm> {
        let one_room = Self { rows: vec![vec![Some(0)]], ..*self };
        let fits = |it: &&Algorithm| match one_room.solve(it.id) {
            Ok(_) => true,
            Err(Error::Option { name, .. }) if name == "algorithm" => false,
            Err(error) => panic!("{}: {error}", it.id),
        };
        algorithms().iter().filter(fits).collect()
    }

    /// Checks that the path is legal from the solution's health, and tells his health truly.
    pub fn replay(&self, solution: &Solution, id: &str) {
        let path = &solution.path;
        let context = format!("{id} in {self:?}: {path:?}");
        let Some(mut health) = solution.health else {
            return assert!(path.is_empty(), "a path with no route; {context}");
        };
        let enter =
            |at, health| self.enter(at, health).unwrap_or_else(|| panic!("dies; {context}"));
        let mut previous = None;
        for visit in path {
            let at = (visit.row, visit.col);
            let is_legal = previous.map_or(at == (0, 0), |from| self.exits(from).contains(&at));
            assert!(is_legal, "no way into {at:?}; {context}");
            health = enter(at, health);
            if let Some(laps) = visit.laps {
                let back = previous.filter(|back| laps > 0 && self.exits(at).contains(back));
                let back = back.unwrap_or_else(|| panic!("no way back; {context}"));
                let lap = |health| enter(at, enter(back, health));
                // With no cap, laps that gain are all alike and the first is the most dangerous.
                health = match lap(health) - health {
                    gain @ 1.. if self.cap.is_none() => health + laps * gain,
                    _ => (0..laps).fold(health, |health, _| lap(health)),
                };
            }
            assert_eq!(visit.health, health, "{context}");
            previous = Some(at);
        }
        assert_eq!(previous, Some(self.princess()), "{context}");
    }
}
