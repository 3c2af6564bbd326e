//! LeetCode 576: the number of walks that leave a grid.

use super::family::prelude::*;

const MODULUS: i64 = 1_000_000_007;

/// `walks[k][cell]` is the sum of `walks[k - 1]` over its four neighbours inside the grid.
///
/// The ring of cells around the grid collects the walks that have left, and keeps them.
fn formula(grid: &Tables, cell: Cell) -> Option<Formula> {
    let before = cell.earlier();
    count_walks(
        grid,
        cell,
        [before.moved(-1, 0), before.moved(0, -1), before.moved(0, 1), before.moved(1, 0)],
    )
}

/// The mistake: one layer, updated in place. The cells above and to the left are already new.
fn in_place(grid: &Tables, cell: Cell) -> Option<Formula> {
    if is_outside(grid, cell) {
        return formula(grid, cell);
    }
    let before = cell.earlier();
    count_walks(
        grid,
        cell,
        [cell.moved(-1, 0), cell.moved(0, -1), before.moved(0, 1), before.moved(1, 0)],
    )
}

fn count_walks(grid: &Tables, cell: Cell, neighbours: [Cell; 4]) -> Option<Formula> {
    if cell.layer == 0 {
        return (cell.at == grid.walker().start).then(|| Formula::given("start", Value::Number(1)));
    }
    let left_earlier = is_outside(grid, cell).then_some(cell.earlier());
    let inside = neighbours.into_iter().filter(|&it| !is_outside(grid, it));
    Some(Formula::sum(left_earlier.into_iter().chain(inside)).modulo(MODULUS))
}

fn is_outside(grid: &Tables, cell: Cell) -> bool {
    grid.room(cell.at) == Walker::OUTSIDE
}

const SOLUTION: Method = Method {
    title: "One layer for each move",
    summary: "Count the walks that are in each cell after each move. The ring around the grid \
              collects those that have left.",
    meaning: "walks",
    layout: Layout::Layers(Layers {
        count: |grid| grid.walker().moves + 1,
        name: |moves| format!("after {}", count(moves, "move")),
    }),
    formula,
    sentence,
    answer: (
        |grid| Formula::sum(grid.last_layer().filter(|&it| is_outside(grid, it))).modulo(MODULUS),
        "The ring holds every walk that has left the grid, so the answer is its sum.",
    ),
};

pub(super) const PROBLEM: Problem = Problem {
    id: "out-of-boundary",
    title: "Out of boundary paths",
    leetcode: 576,
    function: "findPaths",
    statement: "A ball moves one cell up, down, left or right, at most maxMove times. How many \
                different walks take it out of the grid, modulo 10⁹ + 7?",
    result: "Walks that leave",
    shape: Shape::Numbers {
        names: &["m", "n", "maxMove", "startRow", "startColumn"],
        side: 50,
        moves: 50,
        ring: true,
    },
    example: "m = 2, n = 2, maxMove = 2, startRow = 0, startColumn = 0",
    look: Look {
        room: |value| (if value == Walker::OUTSIDE { Hue::Help } else { Hue::Neutral }, None),
        labels: Labels::None,
        badge: |rooms, at| (rooms.room(at).gain() > Some(0)).then_some(Icon::Ball),
        ..Look::PLAIN
    },
    choices: [
        Choice::wrong(
            "A cell. Fill forward.",
            "The ball can come back to a cell, with fewer moves left. So the state needs the number \
             of moves too.",
        ),
        Choice::wrong(
            "A cell and the cells already visited. Fill forward.",
            "The ball may visit a cell again, so there is no need to remember where it has been.",
        ),
        Choice::right(
            "A cell and the number of moves. Fill either way.",
            "Forward, count the walks that are in a cell after k moves. Backward, count the ways \
             out with k moves left.",
        ),
    ],
    solution: SOLUTION,
    mistake: Method {
        title: "One layer, updated in place",
        summary: "Keep one layer, and overwrite it at each move. But then a cell reads neighbours \
                  that have already made this move.",
        formula: in_place,
        sentence: |grid, cell, walks| {
            if cell.layer == 0 || is_outside(grid, cell) {
                return sentence(grid, cell, walks);
            }
            format!(
                "It adds up its neighbours, and gets {}. Those above and to the left are already \
                 overwritten.",
                walks.text()
            )
        },
        ..SOLUTION
    },
    counterexample: "m = 1, n = 3, maxMove = 2, startRow = 0, startColumn = 1",
    listings: listings!("family/out-of-boundary"),
};

fn sentence(grid: &Tables, cell: Cell, walks: Value) -> String {
    match cell.layer {
        0 => "Before the first move there is one walk, and it is here.".to_owned(),
        _ if is_outside(grid, cell) => {
            format!(
                "This cell is outside. It collects the walks that have left this way: {} so far.",
                walks.text()
            )
        }
        _ => {
            format!("Each walk that was in a neighbour can step here. That makes {}.", walks.text())
        }
    }
}
