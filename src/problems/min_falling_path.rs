//! LeetCode 931: the cheapest way to fall through a square.

use super::prelude::*;

/// `best[r][c] = min(best[r - 1][c - 1], best[r - 1][c], best[r - 1][c + 1]) + matrix[r][c]`
fn sum_to(matrix: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    fall(matrix, cell, 0, [-1, 0, 1].map(|side| cell.moved(-1, side)))
}

fn sum_from(matrix: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    fall(matrix, cell, matrix.size().rows - 1, [-1, 0, 1].map(|side| cell.moved(1, side)))
}

/// The mistake: one row, overwritten from the left. The slot on the left already holds this row.
fn in_place(matrix: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    fall(matrix, cell, 0, [cell.moved(0, -1), cell.moved(-1, 0), cell.moved(-1, 1)])
}

fn fall(matrix: &Tables, cell: Cell, first_row: usize, reads: [Cell; 3]) -> Option<Expr<Cell>> {
    let own = matrix.own(cell.at);
    Some(if cell.at.row == first_row { own } else { Expr::min_of(reads).plus(own) })
}

const FORWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: sum_to,
    answer: |matrix| Expr::min_of(matrix.last_row()),
};

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: sum_from,
    answer: |matrix| Expr::min_of(matrix.row(0)),
};

const SOLUTION: Method = Method {
    title: "Row by row",
    summary: "Start with the top row. For each cell, ask: what is the minimum sum of a path that \
              falls to here?",
    caption: "sum to here",
    recurrence: FORWARD,
    sentence,
    conclusion: "A path may end anywhere in the bottom row, so the answer is the smallest sum there.",
};

const MISTAKE: Method = Method {
    title: "One row, overwritten",
    summary: "Keep one row, and overwrite it from the left. But then the slot on the left no \
              longer holds the row above.",
    recurrence: Recurrence { formula: in_place, ..FORWARD },
    sentence: |matrix, cell, sum| match (cell.at.row, cell.at.col) {
        (1.., 1..) => format!(
            "It means to read the cell above and to the left, but that slot is overwritten. It \
             reads this row instead, and writes {}.",
            sum.text()
        ),
        _ => sentence(matrix, cell, sum),
    },
    ..SOLUTION
};

pub(super) static PROBLEM: Problem = Problem {
    id: "min-falling-path",
    title: "Minimum falling path sum",
    leetcode: 931,
    statement: "Start anywhere in the top row, and fall one row at a time: straight down, or one \
                column to the left or right. What is the minimum sum of the numbers on the way?",
    function: "minFallingPathSum",
    parameters: &[Parameter {
        name: "matrix",
        kind: Kind::Grid(Form::Square),
        leetcode: Limits { length: 1..=100, values: -100..=100 },
        page: Limits { length: 1..=500, values: -1_000_000..=1_000_000 },
    }],
    example: "[[2,1,3],[6,5,4],[7,8,9]]",
    call: "best",
    answer: Answer::whole("Minimum sum"),
    floor: FloorPlan::FirstArgument,
    look: Look::PLAIN,
    choices: &[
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
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[[1,9],[5,1]]" }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::Grids,
    idea: "Three reads, and any start",
    news: "A cell has three reads, and the path may start and end anywhere in a row.",
    why: "Where a path began does not change how it can go on, so one table serves every \
          start. A cell reads only the row above, so the rows fill from the top.",
    cost: "O(n²) time. O(n²) space, or O(n) with two rows.",
    hints: &[
        Hint::on(
            "[[1,9,9],[9,9,1],[9,9,1]]",
            "Start at the smallest number in the top row. Is the best path sure to start there?",
        ),
        Hint::new("Look at one cell of the bottom row. From which cells can a path fall into it?"),
        Hint::new(
            "Let best[r][c] be the minimum sum of a path that ends in a cell. What is it in the \
             top row?",
        ),
        Hint::new(
            "A cell in the first or the last column has only two cells above it. And in which \
             cell is the answer?",
        ),
        Hint::new(
            "best[r][c] = min(best[r − 1][c − 1], best[r − 1][c], best[r − 1][c + 1]) + \
             matrix[r][c]. The answer is the smallest value in the bottom row.",
        ),
    ],
    listings: listings!("family/min-falling-path", "java", "cpp"),
    slips: &[["c + 2", "c + 1"], ["c + 1 < n", "c + 2 < n"]],
    meanings: &[
        TableMeaning::new(
            "the minimum sum of a route to each cell",
            FORWARD,
            "the smallest value in the bottom row",
        ),
        TableMeaning::new(
            "the minimum sum of a route from each cell",
            BACKWARD,
            "the smallest value in the top row",
        ),
    ],
    cases: Cases::new(30),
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
