//! LeetCode 120: the cheapest way down a triangle.

use super::family::prelude::*;

/// `best[r][i] = min(best[r + 1][i], best[r + 1][i + 1]) + triangle[r][i]`
fn formula(triangle: &Tables, cell: Cell) -> Option<Formula> {
    Some(if is_last_row(triangle, cell) {
        Formula::rooms([cell.at])
    } else {
        Formula::min([cell.moved(1, 0), cell.moved(1, 1)]).plus([cell.at])
    })
}

fn is_last_row(triangle: &Tables, cell: Cell) -> bool {
    cell.at.row + 1 == triangle.size().rows
}

/// The mistake: always step to the smaller of the two numbers below.
fn greedy(triangle: &Tables, cell: Cell) -> Option<Formula> {
    let steps_here = |from: &Cell| {
        let options = [from.moved(1, 0), from.moved(1, 1)];
        options.into_iter().min_by_key(|to| triangle.room(to.at)) == Some(cell)
    };
    Some(match cell.at {
        Pos::START => Formula::rooms([cell.at]),
        _ => Formula::min([cell.moved(-1, -1), cell.moved(-1, 0)].into_iter().filter(steps_here))
            .plus([cell.at]),
    })
}

pub(super) const PROBLEM: Problem = Problem {
    id: "triangle",
    title: "Triangle",
    leetcode: 120,
    function: "minimumTotal",
    statement: "Go from the top of the triangle to its bottom row, each time to the number straight \
                below or the one to the right of that. What is the minimum total?",
    result: "Minimum total",
    shape: Shape::Rows {
        name: "triangle",
        form: Form::Triangle,
        side: 500,
        values: (-1_000_000, 1_000_000),
    },
    example: "[[2],[3,4],[6,5,7],[4,1,8,3]]",
    look: Look::PLAIN,
    choices: [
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
    solution: Method {
        title: "From the bottom up",
        summary: "Start at the bottom row and work up. For each cell, ask: what is the minimum \
                  total from here to the bottom?",
        meaning: "total from here",
        layout: Layout::Backward,
        formula,
        sentence,
        answer: (
            |_| Formula::min([Pos::START.into()]),
            "Every route starts at the top, so that cell holds the answer.",
        ),
    },
    mistake: Method {
        title: "Greedy",
        summary: "Always step to the smaller of the two numbers below. But a small number now can \
                  lead to large ones later.",
        meaning: "total so far",
        layout: Layout::Forward,
        formula: greedy,
        sentence: |_, cell, total| match cell.at {
            Pos::START => format!("The route starts with {}.", total.text()),
            _ => format!(
                "No other next number is smaller, so it steps here. The total is {}.",
                total.text()
            ),
        },
        answer: (|triangle| Formula::min(triangle.last_row()), "This is where its one route ends."),
    },
    counterexample: "[[1],[2,3],[9,9,1]]",
    listings: listings!("family/triangle"),
};

fn sentence(triangle: &Tables, cell: Cell, total: Value) -> String {
    let (own, total) = (num(triangle.room(cell.at)), total.text());
    if is_last_row(triangle, cell) {
        return format!("A route ends in the bottom row, so the total from here is just {own}.");
    }
    format!(
        "Take the smaller of the two totals below, and add this cell’s {own}. That makes {total}."
    )
}
