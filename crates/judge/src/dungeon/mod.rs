//! The Dungeon Game, as the judge knows it.

mod forward;
mod meanings;
pub(crate) mod mistakes;
mod other_ideas;
mod slips;
pub(super) mod truth;

use truth::minimum_health;

use super::subject::{Answer, Diagnosis, Inputs, Meaning, Subject};
use dungeon_game::grid::{Axis, Dice, Dungeon, Pos, Room, Size};
use dungeon_game::learn::cases::small_cases;
use dungeon_game::learn::refute::simpler;
use dungeon_game::problems::{Input, Problem, dungeon};

pub(crate) struct DungeonGame;

fn grid<const COLS: usize>(rows: &[[i64; COLS]]) -> Input {
    let rooms = rows.iter().flatten().map(|&value| Room::clamped(value)).collect();
    Input::from(Dungeon::new(Size { rows: rows.len(), cols: COLS }, rooms))
}

/// Grids on which forward rules go wrong, each rule on some of them. The last two are for a greedy
/// walk, and no forward table fails on them.
fn traps() -> [Input; 10] {
    [
        grid(&[[1, -3, 3], [0, -2, 0], [-3, -3, -3]]),
        grid(&[[0, -2, 3], [0, -1, 0]]),
        grid(&[[-1, 0, 0, -4], [-4, -2, 0, -2], [5, 3, 3, -6]]),
        grid(&[[0, -1, 5], [0, 0, 0], [-9, -9, -4]]),
        grid(&[[0, 0, -9], [-2, 0, -9], [5, 0, -6]]),
        grid(&[[0, 0], [-3, -1], [7, 0]]),
        grid(&[[0, 4, -9], [1, 0, -5]]),
        grid(&[[0, 1], [4, 0], [-9, -5]]),
        grid(&[[0, 0, -9], [-1, -9, -9], [0, 0, 0]]),
        grid(&[[0, -1, 0], [0, -9, 0], [-9, -9, 0]]),
    ]
}

/// A corridor that needs more health than a small stand-in for infinity.
fn deep_corridor(first: i64) -> [i64; 200] {
    std::array::from_fn(|col| if col == 0 { first } else { -1000 })
}

impl Subject for DungeonGame {
    fn problem(&self) -> &'static Problem {
        &dungeon::PROBLEM
    }

    fn refuse(&self, input: &Input) -> Option<String> {
        let Some(dungeon) = input.grid() else {
            return Some("The input must be one grid.".to_owned());
        };
        let size = dungeon.size();
        let longest = *self.problem().parameters[0].leetcode.length.end();
        if size.rows.max(size.cols) as i64 > longest {
            return Some(format!(
                "A {size} grid is too large for My code: LeetCode’s limit is {longest} a side."
            ));
        }
        let wall = size.positions().find(|&at| dungeon.room(at).is_wall())?;
        Some(format!(
            "Room {wall} is a wall or is missing. LeetCode’s grids have a number in every room."
        ))
    }

    fn answer(&self, input: &Input) -> f64 {
        input.grid().map_or(0, minimum_health) as f64
    }

    fn small_cases(&self) -> Inputs<'_> {
        Box::new(small_cases().map(Input::from))
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> Inputs<'a> {
        Box::new(input.grid().into_iter().flat_map(simpler).map(Input::from))
    }

    fn examples(&self) -> Vec<Input> {
        let small =
            [grid(&[[-3, 9, -2], [-4, -1, -5]]), grid(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])];
        small.into_iter().chain([grid(&[[4, -6, -1], [-2, -3, 5]])]).collect()
    }

    fn samples(&self) -> Vec<Input> {
        vec![
            grid(&[[-2, -7, 4, -6], [-5, 20, -3, -8], [-1, -9, 15, -4]]),
            grid(&[[30, -4, -8], [-6, -2, 3], [-11, -5, -7], [2, -13, 6]]),
        ]
    }

    fn probes(&self) -> Vec<Input> {
        let mut dice = Dice::new(3);
        let sizes =
            [(1, 1), (1, 2), (2, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 4)];
        let sizes = sizes.into_iter().cycle().take(30);
        let seeded =
            sizes.map(|(rows, cols)| Input::from(dice.dungeon(Size { rows, cols }, -9, 7)));
        let deep = [-3, -500].map(|first| grid(&[deep_corridor(first)]));
        self.samples().into_iter().chain(traps()).chain(seeded).chain(deep).collect()
    }

    fn diagnose(&self, answers: &[Answer], forward: bool) -> Option<Diagnosis> {
        let whole = |(input, answer): &'_ Answer| {
            let answer = answer.filter(|answer| answer.fract() == 0.0)?;
            Some((input.grid()?.clone(), answer as i64))
        };
        mistakes::diagnose(&answers.iter().map(whole).collect::<Option<Vec<_>>>()?, forward)
    }

    fn meanings(&self) -> Vec<&'static dyn Meaning> {
        meanings::ALL.to_vec()
    }

    fn part_from(&self, dungeon: &Dungeon, at: Pos) -> Option<Input> {
        Some(Input::from(dungeon.without(Axis::Row, 0..at.row).without(Axis::Column, 0..at.col)))
    }
}
