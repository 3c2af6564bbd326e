//! LeetCode 576: the number of walks that leave a grid.

use super::prelude::*;

const MODULUS: i64 = 1_000_000_007;

// The numbers of the rooms say only how they look. The ring's is the smaller, for a light tint.
const OUTSIDE: i64 = -1;
const START: i64 = 3;

fn size_with_ring(input: &Input) -> Size {
    Size { rows: input.number(0) as usize + 2, cols: input.number(1) as usize + 2 }
}

/// The grid, with a ring of cells around it.
fn grid_with_ring(input: &Input, size: Size) -> Dungeon {
    Dungeon::build(size, |at| {
        match ((1..size.rows - 1).contains(&at.row), (1..size.cols - 1).contains(&at.col)) {
            (true, true) => Some(if at == start(input) { START } else { 0 }),
            (false, false) => None,
            _ => Some(OUTSIDE),
        }
    })
}

fn start(input: &Input) -> Pos {
    Pos::new(input.number(3) as usize + 1, input.number(4) as usize + 1)
}

/// `walks[k][cell]` is the sum of `walks[k - 1]` over its four neighbours inside the grid.
///
/// The ring of cells around the grid collects the walks that have left, and keeps them.
fn walks_to(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let before = cell.earlier();
    count_walks(
        grid,
        cell,
        [before.moved(-1, 0), before.moved(0, -1), before.moved(0, 1), before.moved(1, 0)],
    )
}

/// The mistake: one layer, updated in place. The cells above and to the left are already new.
fn in_place(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if is_outside(grid, cell) {
        return walks_to(grid, cell);
    }
    let before = cell.earlier();
    count_walks(
        grid,
        cell,
        [cell.moved(-1, 0), cell.moved(0, -1), before.moved(0, 1), before.moved(1, 0)],
    )
}

fn count_walks(grid: &Tables, cell: Cell, neighbours: [Cell; 4]) -> Option<Expr<Cell>> {
    if cell.layer == 0 {
        return (cell.at == start(&grid.input)).then(|| Expr::named("start", 1));
    }
    let left_earlier = is_outside(grid, cell).then_some(cell.earlier());
    let inside = neighbours.into_iter().filter(|&from| !is_outside(grid, from));
    Some(Expr::sum_of(left_earlier.into_iter().chain(inside)).modulo(MODULUS))
}

fn is_outside(grid: &Tables, cell: Cell) -> bool {
    grid.room(cell.at) == OUTSIDE
}

const MOVE_BY_MOVE: Recurrence = Recurrence {
    axes: Axes::Layers(LayerAxis {
        count: |grid| grid.input.number(2) as usize + 1,
        name: |moves| format!("after {}", count(moves, "move")),
    }),
    formula: walks_to,
    answer: |grid| {
        Expr::sum_of(grid.last_layer().filter(|&cell| is_outside(grid, cell))).modulo(MODULUS)
    },
};

const SOLUTION: Method = Method {
    title: "One layer for each move",
    summary: "Count the walks that are in each cell after each move. The ring around the grid \
              collects those that have left.",
    caption: "walks",
    recurrence: MOVE_BY_MOVE,
    sentence,
    conclusion: "The ring holds every walk that has left the grid, so the answer is its sum.",
};

const MISTAKE: Method = Method {
    title: "One layer, updated in place",
    summary: "Keep one layer, and overwrite it at each move. But then a cell reads neighbours that \
              have already made this move.",
    recurrence: Recurrence { formula: in_place, ..MOVE_BY_MOVE },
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
};

pub(super) static PROBLEM: Problem = Problem {
    id: "out-of-boundary",
    title: "Out of boundary paths",
    leetcode: 576,
    statement: "A ball moves one cell up, down, left or right, at most maxMove times. How many \
                different walks take it out of the grid, modulo 10⁹ + 7?",
    function: "findPaths",
    parameters: &[
        Parameter::number("m", 1, 50),
        Parameter::number("n", 1, 50),
        Parameter::number("maxMove", 0, 50),
        Parameter::below("startRow", 0),
        Parameter::below("startColumn", 1),
    ],
    example: "m = 2, n = 2, maxMove = 2, startRow = 0, startColumn = 0",
    call: "walks",
    answer: Answer::whole("Walks that leave"),
    floor: FloorPlan::Drawn(Drawing { margin: 1, ..Drawing::new(size_with_ring, grid_with_ring) }),
    look: Look {
        room: |value| (if value == OUTSIDE { Hue::Help } else { Hue::Neutral }, None),
        labels: Labels::None,
        badge: |rooms, at| (rooms.room(at).gain() == Some(START)).then_some(Icon::Ball),
        ..Look::PLAIN
    },
    choices: &[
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
    mistakes: &[Mistake {
        method: MISTAKE,
        counterexample: "m = 1, n = 3, maxMove = 2, startRow = 0, startColumn = 1",
    }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::Layers,
    idea: "A layer for each move",
    news: "The ball can come back to a cell, so the number of moves joins the state.",
    why: "Moves go in all four directions, so no order of the cells works. But the number of \
          moves only rises, so each layer reads just the layer before.",
    cost: "O(mn × maxMove) time. O(mn) space with two layers.",
    hints: &[
        Hint::on(
            "m = 1, n = 3, maxMove = 2, startRow = 0, startColumn = 1",
            "Count the walks that leave on the first move here, and then on the second.",
        ),
        Hint::new("The ball can come back to a cell. What is different when it does?"),
        Hint::new(
            "Let walks[k][r][c] be the number of walks that are in a cell after k moves. What \
             is layer 0?",
        ),
        Hint::new(
            "Each walk goes on in four ways. Where do you count those that leave? Why must a \
             layer not read itself?",
        ),
        Hint::new(
            "walks[k][r][c] is the sum of its four neighbours in layer k − 1. Add each step \
             over the edge to the answer. Take every sum modulo 10⁹ + 7.",
        ),
    ],
    listings: listings!("family/out-of-boundary", "java", "cpp"),
    slips: &[["range(maxMove)", "range(maxMove + 1)"], ["move < maxMove", "move <= maxMove"]],
    meanings: &[],
    cases: Cases { most_at_full_size: 2, ..Cases::new(14) },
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
