//! LeetCode 64: the cheapest route through a grid.

use super::family::prelude::*;

/// `best[r][c] = min(best[r][c - 1], best[r - 1][c]) + grid[r][c]`
fn formula(_: &Tables, cell: Cell) -> Option<Formula> {
    Some(match cell.at {
        Pos::START => Formula::rooms([cell.at]),
        _ => Formula::min([cell.moved(0, -1), cell.moved(-1, 0)]).plus([cell.at]),
    })
}

/// The mistake: always step to the smaller of the two next numbers.
fn greedy(grid: &Tables, cell: Cell) -> Option<Formula> {
    let steps_here = |from: &Cell| {
        let options = [from.moved(0, 1), from.moved(1, 0)].into_iter();
        options.filter(|to| grid.has_room(to.at)).min_by_key(|to| grid.room(to.at)) == Some(cell)
    };
    Some(match cell.at {
        Pos::START => Formula::rooms([cell.at]),
        _ => Formula::min([cell.moved(0, -1), cell.moved(-1, 0)].into_iter().filter(steps_here))
            .plus([cell.at]),
    })
}

const SOLUTION: Method = Method {
    title: "Forward table",
    summary: "Start at the top left. For each cell, ask: what is the minimum sum of a route to here?",
    meaning: "sum to here",
    layout: Layout::Forward,
    formula,
    sentence,
    answer: (
        |grid| Formula::min([grid.size().last().into()]),
        "Every route ends in the last cell, so that holds the answer.",
    ),
};

pub(super) const PROBLEM: Problem = Problem {
    id: "min-path-sum",
    title: "Minimum path sum",
    leetcode: 64,
    function: "minPathSum",
    statement: "Go right or down from the top left to the bottom right, and add up the numbers on \
                the way. What is the minimum sum?",
    result: "Minimum sum",
    shape: Shape::Rows { name: "grid", form: Form::Rectangle, side: 500, values: (0, 1_000_000) },
    example: "[[1,3,1],[1,5,1],[4,2,1]]",
    look: Look {
        room: |cost| (if cost > 0 { Hue::Harm } else { Hue::Neutral }, None),
        badge: |rooms, at| (at == rooms.size().last()).then_some(Icon::Flag),
        ..Look::PLAIN
    },
    choices: [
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
    mistake: Method {
        title: "Greedy",
        summary: "Always step to the smaller of the two next numbers. But a small number now can \
                  lead to large ones later.",
        formula: greedy,
        sentence: |grid, cell, sum| match cell.at {
            Pos::START => sentence(grid, cell, sum),
            _ => format!(
                "No other next number is smaller, so it steps here. The sum is {}.",
                sum.text()
            ),
        },
        ..SOLUTION
    },
    counterexample: "[[1,1,9],[2,8,9],[1,1,1]]",
    listings: listings!("family/min-path-sum"),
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
