//! The code checker, given solvers written as learners write them.

use super::oracle::World;
use crate::learn::check::{Check, Likeness, Next, Verdict};

type Grid = [Vec<i64>];

fn check(mut solver: impl FnMut(&Grid) -> Option<i64>) -> Verdict {
    let (mut check, mut answer) = (Check::new(), None);
    loop {
        match check.advance(answer) {
            Next::Ask(dungeon) => {
                let row = |row: Vec<_>| row.into_iter().flatten().map(i64::from).collect();
                answer = solver(&dungeon.to_rows().into_iter().map(row).collect::<Vec<_>>());
            }
            Next::Done(verdict) => return verdict,
        }
    }
}

/// Checks that the solver is caught on a tiny grid, and gives what it is likened to.
fn caught(solver: impl Fn(&Grid) -> i64) -> Option<Likeness> {
    let Verdict::Wrong { failure, likeness } = check(|grid| Some(solver(grid))) else {
        panic!("it passed");
    };
    let world = World::plain(failure.dungeon.to_rows());
    let row = |row: &Vec<_>| row.iter().flatten().copied().map(i64::from).collect();
    assert_eq!(failure.got, Some(solver(&world.rows.iter().map(row).collect::<Vec<_>>())));
    assert_eq!(failure.expected, world.least_by_routes());
    assert_ne!(failure.got, failure.expected);
    assert!(world.rooms().count() <= 9, "{world:?}");
    likeness
}

const FAR: i64 = 1 << 40;

/// The usual table. `clamps` is told whether a room is in the last row, and in the last column.
fn backward(grid: &Grid, border: i64, clamps: fn(bool, bool) -> bool) -> i64 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut needs = vec![border; cols + 1];
    for (row, rooms) in grid.iter().enumerate().rev() {
        for col in (0..cols).rev() {
            let (last_row, last_col) = (row + 1 == rows, col + 1 == cols);
            let ahead = if last_row && last_col { 1 } else { needs[col].min(needs[col + 1]) };
            let floor = if clamps(last_row, last_col) { 1 } else { -FAR };
            needs[col] = (ahead - rooms[col]).max(floor);
        }
    }
    needs[0]
}

fn right(grid: &Grid) -> i64 {
    backward(grid, FAR, |_, _| true)
}

/// Each room keeps the (start, total) that ranks lowest.
fn forward(grid: &Grid, rank: fn(&(i64, i64)) -> (i64, i64)) -> i64 {
    let mut kept = vec![None; grid[0].len() + 1];
    kept[1] = Some((1, 0));
    for rooms in grid {
        for (col, value) in rooms.iter().enumerate() {
            let enter = |(start, total): (i64, i64)| (start.max(1 - total - value), total + value);
            kept[col + 1] = kept[col].into_iter().chain(kept[col + 1]).map(enter).min_by_key(rank);
        }
    }
    kept[grid[0].len()].unwrap().0
}

#[test]
fn a_right_solver_passes_and_is_told_how_many_cases_ran() {
    let (mut asked, mut largest) = (0, 0);
    let verdict = check(|grid| {
        assert!(grid.len().max(grid[0].len()) <= 200);
        assert!(grid.iter().flatten().all(|value| value.abs() <= 1000));
        (asked, largest) = (asked + 1, largest.max(grid.len() * grid[0].len()));
        Some(right(grid))
    });
    assert!(matches!(verdict, Verdict::Pass { cases } if cases == asked));
    assert!(asked > 1000 && largest == 200 * 200);
}

#[test]
fn each_mistake_of_the_registry_is_caught_and_named() {
    let named = |solver: fn(&Grid) -> i64| caught(solver).unwrap().algorithm.unwrap();
    assert_eq!(named(|grid| forward(grid, |it| (it.0, -it.1))), "forward-least-start");
    assert_eq!(named(|grid| forward(grid, |it| (-it.1, it.0))), "forward-most-health");
    assert_eq!(named(|grid| backward(grid, FAR, |_, _| false)), "no-clamp");
    assert_eq!(named(|grid| backward(grid, 0, |_, _| true)), "zero-border");
    let first_room_only =
        |grid: &Grid| (i64::from(grid.len() * grid[0].len() == 1) - grid[0][0]).max(1);
    assert_eq!(named(first_room_only), "wrong-order");
}

#[test]
fn other_published_mistakes_are_caught_and_described() {
    let assert_described = |solver: fn(&Grid) -> i64, part| {
        let text = caught(solver).unwrap_or_else(|| panic!("not described: {part}")).text;
        assert!(text.contains(part), "{text}");
    };
    let mirrored = |grid: &Grid| {
        let reversed = |row: &Vec<_>| row.iter().rev().copied().collect();
        right(&grid.iter().rev().map(reversed).collect::<Vec<_>>())
    };
    assert_described(mirrored, "mirrored");
    assert_described(|grid| backward(grid, FAR, |row, col| !(row && col)), "princess");
    assert_described(|grid| backward(grid, FAR, |row, col| row == col), "last row and column");
    // A search from 1 to 2000 ends at its top, or just past it, when nothing survives.
    assert_described(|grid| right(grid).min(2000), "upper bound");
    assert_described(|grid| right(grid).min(2001), "upper bound");
}

#[test]
fn an_unknown_mistake_is_caught_and_not_misnamed() {
    assert!(caught(|grid| right(grid) + 1).is_none());
    assert!(caught(|grid| right(grid) + i64::from(grid.len() == 3)).is_none());
}

#[test]
fn a_function_that_returns_no_number_is_wrong() {
    assert!(matches!(check(|_| None), Verdict::Wrong { failure, .. } if failure.got.is_none()));
}

#[test]
fn a_function_that_stops_answering_is_wrong_only_if_it_already_was() {
    let mut check = Check::new();
    assert!(matches!(check.advance(None), Next::Ask(_)));
    assert!(check.abandon().is_none());
    assert!(matches!(check.advance(Some(-5)), Next::Ask(_)));
    assert!(
        matches!(check.abandon(), Some(Verdict::Wrong { failure, .. }) if failure.got == Some(-5))
    );
}
