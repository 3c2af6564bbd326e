//! LeetCode 64: the cheapest route through a grid.

use super::prelude::*;

/// `best[r][c] = min(best[r][c - 1], best[r - 1][c]) + grid[r][c]`
fn sum_to(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(match cell.at {
        Pos::START => grid.own(cell.at),
        at => Expr::min_of([cell.moved(0, -1), cell.moved(-1, 0)]).plus(grid.own(at)),
    })
}

fn sum_from(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if cell == grid.last() {
        return Some(grid.own(cell.at));
    }
    Some(Expr::min_of([cell.moved(0, 1), cell.moved(1, 0)]).plus(grid.own(cell.at)))
}

/// The mistake: always step to the smaller of the two next numbers.
fn greedy(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if cell.at == Pos::START {
        return Some(grid.own(cell.at));
    }
    let before = [cell.moved(0, -1), cell.moved(-1, 0)].into_iter();
    let steps_here = before.filter(|&from| greedy_step(grid, from) == Some(cell));
    Some(Expr::min_of(steps_here).plus(grid.own(cell.at)))
}

fn greedy_step(grid: &Tables, from: Cell) -> Option<Cell> {
    let options = [from.moved(0, 1), from.moved(1, 0)].into_iter();
    options.filter(|to| grid.has_room(to.at)).min_by_key(|to| grid.room(to.at))
}

const FORWARD: Recurrence =
    Recurrence { axes: Axes::Forward, formula: sum_to, answer: |grid| Expr::min_of([grid.last()]) };

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: sum_from,
    answer: |_| Expr::min_of([Pos::START.into()]),
};

const SOLUTION: Method = Method {
    title: "Forward table",
    summary: "Start at the top left. For each cell, ask: what is the minimum sum of a route to here?",
    caption: "sum to here",
    recurrence: FORWARD,
    sentence,
    conclusion: "Every route ends in the last cell, so that holds the answer.",
};

const MISTAKE: Method = Method {
    title: "Greedy",
    summary: "Always step to the smaller of the two next numbers. But a small number now can lead \
              to large ones later.",
    recurrence: Recurrence { formula: greedy, ..FORWARD },
    sentence: |grid, cell, sum| match cell.at {
        Pos::START => sentence(grid, cell, sum),
        _ => {
            format!("No other next number is smaller, so it steps here. The sum is {}.", sum.text())
        }
    },
    ..SOLUTION
};

pub(super) static PROBLEM: Problem = Problem {
    id: "min-path-sum",
    title: "Minimum path sum",
    leetcode: 64,
    statement: "Go right or down from the top left to the bottom right, and add up the numbers on \
                the way. What is the minimum sum?",
    function: "minPathSum",
    parameters: &[Parameter {
        name: "grid",
        kind: Kind::Grid(Form::Rectangle),
        leetcode: Limits { length: 1..=200, values: 0..=200 },
        page: Limits { length: 1..=500, values: 0..=1_000_000 },
    }],
    example: "[[1,3,1],[1,5,1],[4,2,1]]",
    call: "best",
    answer: Answer::whole("Minimum sum"),
    floor: FloorPlan::FirstArgument,
    look: Look {
        room: |cost| (if cost > 0 { Hue::Harm } else { Hue::Neutral }, None),
        badge: |rooms, at| (at == rooms.size().last()).then_some(Icon::Flag),
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "A cell. Only backward works.",
            "That is true of the dungeon, but not here. Only the final sum matters, so the cheapest \
             way to a cell is best whatever comes next.",
        ),
        Choice::wrong(
            "A cell and the sum so far. Fill forward.",
            "That works, but it keeps too much. A larger sum in the same cell is never better, so \
             one number for each cell is enough.",
        ),
        Choice::right(
            "A cell. Fill either way.",
            "A sum is the same in any order. Keep the minimum sum to each cell, or the minimum sum \
             from it.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[[1,1,9],[2,8,9],[1,1,1]]" }],
    extras: Extras { other_names: &["minSumPath"], ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::Grids,
    idea: "Either direction works",
    news: "The same grid and the same two reads, but now a cell chooses the smaller one.",
    why: "The cheapest way to a cell is best whatever comes after it, so one number for each \
          cell is enough. A sum is the same in any order, so forward and backward both work.",
    cost: "O(mn) time. O(mn) space, or O(n) with one row.",
    hints: &[
        Hint::on(
            "[[1,1,9],[2,8,9],[1,1,1]]",
            "Always step to the smaller next number in this grid. Can you do better?",
        ),
        Hint::new("Two routes meet in a cell. Can the one with the larger sum ever win later?"),
        Hint::new(
            "Let best[r][c] be the minimum sum of a route to a cell. What is it in the first \
             row and the first column?",
        ),
        Hint::new(
            "A route enters a cell from above or from the left. What should a read outside the \
             grid give, so that it is never chosen?",
        ),
        Hint::new(
            "best[r][c] = min(best[r − 1][c], best[r][c − 1]) + grid[r][c]. Outside the grid it \
             is infinite, and the first cell has only its own number.",
        ),
    ],
    listings: listings!("family/min-path-sum", "java", "cpp"),
    slips: &[["min(left, above)", "max(left, above)"]],
    meanings: &[
        TableMeaning::new("the minimum sum of a route to each cell", FORWARD, "in the last cell"),
        TableMeaning::new(
            "the minimum sum of a route from each cell",
            BACKWARD,
            "in the first cell",
        ),
    ],
    cases: Cases::new(40),
};

fn sentence(grid: &Tables, Cell { at, .. }: Cell, sum: Value) -> String {
    let before = match (at.row, at.col) {
        (0, 0) => return format!("Every route starts here, with {}.", sum.text()),
        (0, _) => "The only way here is from the left",
        (_, 0) => "The only way here is from above",
        _ => "Take the smaller sum, from the left or from above",
    };
    format!("{before}. Adding this cell’s {} makes {}.", num(grid.room(at)), sum.text())
}
