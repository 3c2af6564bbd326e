//! The small grids that a solver is tried on, the smallest first. All are within LeetCode's limits.

use crate::grid::{Dice, Dungeon, Pos, Room, Size};

fn build(rows: usize, cols: usize, mut value: impl FnMut(Pos) -> i64) -> Dungeon {
    let size = Size { rows, cols };
    Dungeon::new(size, size.positions().map(|at| Room::clamped(value(at))).collect())
}

/// Every tiny grid with values from a few.
fn edges() -> impl Iterator<Item = Dungeon> {
    const VALUES: [i64; 4] = [0, -1, 2, -3];
    [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)].into_iter().flat_map(|(rows, cols)| {
        (0..1_usize << (2 * rows * cols)).map(move |code| {
            build(rows, cols, |at| VALUES[code >> (2 * (at.row * cols + at.col)) & 3])
        })
    })
}

/// Forward rules fail on about one random grid in a thousand, so their traps are built: a safe,
/// poor route and a risky, rich one meet, and then a last demon decides which was better.
fn forks() -> impl Iterator<Item = Dungeon> {
    (0..64).map(|code: i64| {
        let (risk, reward, last) =
            (1 + (code & 1), 3 + (code & 2), [0, 1, 4, 6][code as usize >> 2 & 3]);
        let (transposed, pit) = (code & 16 != 0, if code & 32 == 0 { 0 } else { -9 });
        let fork = [[0, -risk, reward], [0, 0, 0], [-9, pit, -last]];
        build(3, 3, |at| if transposed { fork[at.col][at.row] } else { fork[at.row][at.col] })
    })
}

/// Ten routes meet, each riskier and richer than the one before, and a last demon decides which was
/// best. A forward table that keeps only a few routes in each room drops it.
fn fans() -> impl Iterator<Item = Dungeon> {
    [-1000, -500].into_iter().map(|last| {
        build(12, 12, |at| match at.row + at.col {
            9 => -10 * at.row as i64,
            10 => 100 * at.row as i64,
            22 => last,
            _ => 0,
        })
    })
}

fn seeded() -> impl Iterator<Item = Dungeon> {
    let mut dice = Dice::new(1);
    (0..1000).map(move |number| {
        let (side, reach) = [(3, 5), (5, 9), (7, 50), (8, 1000)][number / 250];
        let size = Size { rows: 1 + dice.index(side), cols: 1 + dice.index(side) };
        dice.dungeon(size, -reach, reach * 2 / 3)
    })
}

pub fn small_cases() -> impl Iterator<Item = Dungeon> {
    edges().chain(forks()).chain(seeded()).chain(fans())
}
