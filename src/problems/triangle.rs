//! LeetCode 120: the cheapest way down a triangle.

use super::prelude::*;

/// `best[r][i] = min(best[r + 1][i], best[r + 1][i + 1]) + triangle[r][i]`
fn total_from(triangle: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if is_last_row(triangle, cell) {
        return Some(triangle.own(cell.at));
    }
    Some(Expr::min_of(below(cell)).plus(triangle.own(cell.at)))
}

fn total_to(triangle: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(match cell.at {
        Pos::START => triangle.own(cell.at),
        at => Expr::min_of(above(cell)).plus(triangle.own(at)),
    })
}

/// The mistake: always step to the smaller of the two numbers below.
fn greedy(triangle: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if cell.at == Pos::START {
        return Some(triangle.own(cell.at));
    }
    let steps_here = above(cell).into_iter().filter(|&from| {
        below(from).into_iter().min_by_key(|to| triangle.room(to.at)) == Some(cell)
    });
    Some(Expr::min_of(steps_here).plus(triangle.own(cell.at)))
}

fn below(cell: Cell) -> [Cell; 2] {
    [cell.moved(1, 0), cell.moved(1, 1)]
}

fn above(cell: Cell) -> [Cell; 2] {
    [cell.moved(-1, -1), cell.moved(-1, 0)]
}

fn is_last_row(triangle: &Tables, cell: Cell) -> bool {
    cell.at.row + 1 == triangle.size().rows
}

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: total_from,
    answer: |_| Expr::min_of([Pos::START.into()]),
};

const FORWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: total_to,
    answer: |triangle| Expr::min_of(triangle.last_row()),
};

const SOLUTION: Method = Method {
    title: "From the bottom up",
    summary: "Start at the bottom row and work up. For each cell, ask: what is the minimum total \
              from here to the bottom?",
    caption: "total from here",
    recurrence: BACKWARD,
    sentence,
    conclusion: "Every route starts at the top, so that cell holds the answer.",
};

const MISTAKE: Method = Method {
    title: "Greedy",
    summary: "Always step to the smaller of the two numbers below. But a small number now can lead \
              to large ones later.",
    caption: "total so far",
    recurrence: Recurrence { formula: greedy, ..FORWARD },
    sentence: |_, cell, total| match cell.at {
        Pos::START => format!("The route starts with {}.", total.text()),
        _ => format!(
            "No other next number is smaller, so it steps here. The total is {}.",
            total.text()
        ),
    },
    conclusion: "This is where its one route ends.",
};

pub(super) static PROBLEM: Problem = Problem {
    id: "triangle",
    title: "Triangle",
    leetcode: 120,
    statement: "Go from the top of the triangle to its bottom row, each time to the number straight \
                below or the one to the right of that. What is the minimum total?",
    function: "minimumTotal",
    parameters: &[Parameter {
        name: "triangle",
        kind: Kind::Grid(Form::Triangle),
        leetcode: Limits { length: 1..=200, values: -10_000..=10_000 },
        page: Limits { length: 1..=500, values: -1_000_000..=1_000_000 },
    }],
    example: "[[2],[3,4],[6,5,7],[4,1,8,3]]",
    call: "best",
    answer: Answer::whole("Minimum total"),
    floor: FloorPlan::FirstArgument,
    look: Look::PLAIN,
    choices: &[
        Choice::wrong(
            "A row. Fill forward.",
            "One number for each row is not enough. Where you can go next depends on where in the \
             row you are.",
        ),
        Choice::right(
            "A cell. Fill either way.",
            "Totals only add up, so both ways work. From the bottom is easier: every cell has two \
             cells below it, and the answer ends in one place.",
        ),
        Choice::wrong(
            "A cell. Only backward works.",
            "The state is right, but forward works too. The cheapest way to a cell is best \
             whatever comes after it.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[[1],[2,3],[9,9,1]]" }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::Grids,
    idea: "From the bottom, there are no edge cases",
    news: "Both directions work, but one of them needs no edge cases. Choosing it is the \
           skill.",
    why: "The best way down from a cell does not depend on the way to it. From the bottom, \
          each cell has exactly two cells to read, and the answer ends in one place.",
    cost: "O(n²) time for n rows. O(n²) space, or O(n) with one row.",
    hints: &[
        Hint::on(
            "[[1],[2,3],[9,9,1]]",
            "Always step to the smaller number below. Can you do better in this triangle?",
        ),
        Hint::new("Stand one row above the bottom. What is the best total from each cell there?"),
        Hint::new(
            "Let best[r][i] be the minimum total from a cell to the bottom. What is it in the \
             bottom row?",
        ),
        Hint::new(
            "Which two cells are below cell i of a row? Fill the rows so that both are ready.",
        ),
        Hint::new(
            "best[r][i] = min(best[r + 1][i], best[r + 1][i + 1]) + triangle[r][i]. The answer \
             is best[0][0].",
        ),
    ],
    listings: listings!("family/triangle", "java", "cpp"),
    slips: &[["min(", "max("]],
    meanings: &[
        TableMeaning::new(
            "the minimum sum of a route from each cell",
            BACKWARD,
            "the smallest value in the top row",
        ),
        TableMeaning::new(
            "the minimum sum of a route to each cell",
            FORWARD,
            "the smallest value in the bottom row",
        ),
    ],
    cases: Cases { own: lures, ..Cases::new(40) },
};

/// The first step is the cheapest possible on one side, but the other side wins.
fn lures() -> Vec<Input> {
    let lure = |is_cheap: fn(Pos) -> bool| {
        let value = |at: Pos| if is_cheap(at) { -10_000 } else { 10_000 };
        Dungeon::build(Size { rows: 5, cols: 5 }, |at| (at.col <= at.row).then(|| value(at))).into()
    };
    vec![
        lure(|at| at.col == if at.row == 1 { 0 } else { at.row }),
        lure(|at| at.col == usize::from(at.row == 1)),
    ]
}

fn sentence(triangle: &Tables, cell: Cell, total: Value) -> String {
    let (own, total) = (num(triangle.room(cell.at)), total.text());
    if is_last_row(triangle, cell) {
        return format!("A route ends in the bottom row, so the total from here is just {own}.");
    }
    format!(
        "Take the smaller of the two totals below, and add this cell’s {own}. That makes {total}."
    )
}
