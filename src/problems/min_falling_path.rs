//! LeetCode 931: the cheapest way to fall through a square.

use super::family::prelude::*;

/// `best[r][c] = min(best[r - 1][c - 1], best[r - 1][c], best[r - 1][c + 1]) + matrix[r][c]`
fn formula(_: &Tables, cell: Cell) -> Option<Formula> {
    Some(match cell.at.row {
        0 => Formula::rooms([cell.at]),
        _ => Formula::min([-1, 0, 1].map(|side| cell.moved(-1, side))).plus([cell.at]),
    })
}

/// The mistake: one row, overwritten from the left. The slot on the left already holds this row.
fn in_place(_: &Tables, cell: Cell) -> Option<Formula> {
    Some(match cell.at.row {
        0 => Formula::rooms([cell.at]),
        _ => {
            Formula::min([cell.moved(0, -1), cell.moved(-1, 0), cell.moved(-1, 1)]).plus([cell.at])
        }
    })
}

const SOLUTION: Method = Method {
    title: "Row by row",
    summary: "Start with the top row. For each cell, ask: what is the minimum sum of a path that \
              falls to here?",
    meaning: "sum to here",
    layout: Layout::Forward,
    formula,
    sentence,
    answer: (
        |matrix| Formula::min(matrix.last_row()),
        "A path may end anywhere in the bottom row, so the answer is the smallest sum there.",
    ),
};

pub(super) const PROBLEM: Problem = Problem {
    id: "min-falling-path",
    title: "Minimum falling path sum",
    leetcode: 931,
    function: "minFallingPathSum",
    statement: "Start anywhere in the top row, and fall one row at a time: straight down, or one \
                column to the left or right. What is the minimum sum of the numbers on the way?",
    result: "Minimum sum",
    shape: Shape::Rows {
        name: "matrix",
        form: Form::Square,
        side: 500,
        values: (-1_000_000, 1_000_000),
    },
    example: "[[2,1,3],[6,5,4],[7,8,9]]",
    look: Look::PLAIN,
    choices: [
        Choice::wrong(
            "A cell and the column of the start. Fill forward.",
            "Where a path began does not change what it can do next. One table serves every start.",
        ),
        Choice::right(
            "A cell. Fill either way.",
            "Each cell reads three cells of the row before. Upside down, the problem is the same, \
             so either way works.",
        ),
        Choice::wrong(
            "A row. Fill forward.",
            "The smallest sum in a row may be far from the small numbers in the next row. Keep one \
             sum for each cell.",
        ),
    ],
    solution: SOLUTION,
    mistake: Method {
        title: "One row, overwritten",
        summary: "Keep one row, and overwrite it from the left. But then the slot on the left no \
                  longer holds the row above.",
        formula: in_place,
        sentence: |matrix, cell, sum| match (cell.at.row, cell.at.col) {
            (1.., 1..) => format!(
                "It means to read the cell above and to the left, but that slot is overwritten. It \
                 reads this row instead, and writes {}.",
                sum.text()
            ),
            _ => sentence(matrix, cell, sum),
        },
        ..SOLUTION
    },
    counterexample: "[[1,9],[5,1]]",
    listings: listings!("family/min-falling-path"),
};

fn sentence(matrix: &Tables, Cell { at, .. }: Cell, sum: Value) -> String {
    let (own, sum) = (num(matrix.room(at)), sum.text());
    match at.row {
        0 => format!("A path can start here, with {own}."),
        _ => format!(
            "Take the smallest sum that can fall to here, and add this cell’s {own}. That makes {sum}."
        ),
    }
}
