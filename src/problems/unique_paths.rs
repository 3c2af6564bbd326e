//! LeetCode 62 and 63: the number of routes through a grid with obstacles.

use super::family::prelude::*;

/// The largest count that is kept exactly.
const LIMIT: i64 = (1 << 53) - 1;

/// `routes[r][c] = routes[r][c - 1] + routes[r - 1][c]`, and 0 on an obstacle.
fn formula(grid: &Tables, cell: Cell) -> Option<Formula> {
    Some(match cell.at {
        at if grid.room(at) == 1 => Formula::given("obstacle", Value::Number(0)),
        Pos::START => Formula::given("start", Value::Number(1)),
        _ => Formula::sum([cell.moved(0, -1), cell.moved(-1, 0)]).exact_up_to(LIMIT),
    })
}

/// The mistake: every free cell of the first row and column is set to 1.
fn edges_of_one(grid: &Tables, cell: Cell) -> Option<Formula> {
    if is_free_edge(grid, cell) {
        Some(Formula::given("edge", Value::Number(1)))
    } else {
        formula(grid, cell)
    }
}

fn is_free_edge(grid: &Tables, Cell { at, .. }: Cell) -> bool {
    (at.row == 0 || at.col == 0) && grid.room(at) == 0
}

const SOLUTION: Method = Method {
    title: "Add up the routes",
    summary: "Start at the top left. For each cell, ask: how many routes get here?",
    meaning: "routes to here",
    layout: Layout::Forward,
    formula,
    sentence,
    answer: (
        |grid| Formula::sum([grid.size().last().into()]),
        "Every route ends in the last cell, so that holds the answer.",
    ),
};

pub(super) const PROBLEM: Problem = Problem {
    id: "unique-paths",
    title: "Unique paths",
    leetcode: 63,
    function: "uniquePathsWithObstacles",
    statement: "A robot goes right or down from the top left to the bottom right, and cannot enter \
                an obstacle (1). How many routes are there? With no obstacles, this is LeetCode 62.",
    result: "Routes",
    shape: Shape::Rows {
        name: "obstacleGrid",
        form: Form::RectangleOrSize,
        side: 500,
        values: (0, 1),
    },
    example: "[[0,0,0,0],[0,1,0,0],[0,0,0,0]]",
    look: Look {
        room: |value| {
            if value == 1 { (Hue::Harm, Some(Icon::Bricks)) } else { (Hue::Neutral, None) }
        },
        badge: |rooms, at| (at == rooms.size().last()).then_some(Icon::Flag),
        walker: Some(Icon::Robot),
        ..Look::PLAIN
    },
    choices: [
        Choice::right(
            "A cell. Fill either way.",
            "You can count the routes to a cell, or the routes from it. Either count is a sum of \
             two neighbours.",
        ),
        Choice::wrong(
            "A cell and the route to it. Fill forward.",
            "That lists every route, and there are too many. How you got to a cell does not change \
             where you can go next.",
        ),
        Choice::wrong(
            "A cell. Only forward works.",
            "The state is right, but backward works too: count the routes from each cell to the end.",
        ),
    ],
    solution: SOLUTION,
    mistake: Method {
        title: "The edges are all 1",
        summary: "Set every free cell of the first row and column to 1. But no route gets past an \
                  obstacle there.",
        formula: edges_of_one,
        sentence: |grid, cell, routes| {
            if !is_free_edge(grid, cell) {
                return sentence(grid, cell, routes);
            }
            "This cell is on the edge, so it gets 1 with no look at the cell before.".to_owned()
        },
        ..SOLUTION
    },
    counterexample: "[[0,1,0],[0,0,0]]",
    listings: listings!("family/unique-paths"),
};

fn sentence(grid: &Tables, Cell { at, .. }: Cell, routes: Value) -> String {
    let from = match (at.row, at.col) {
        _ if grid.room(at) == 1 => return "No route enters an obstacle.".to_owned(),
        _ if routes == Value::Infinite => {
            return "There are too many routes to count exactly.".to_owned();
        }
        (0, 0) => return "There is one way to be at the start.".to_owned(),
        (0, _) => "only from the left",
        (_, 0) => "only from above",
        _ => "from the left or from above",
    };
    format!("A route comes here {from}, so the count is {}.", routes.text())
}
