//! LeetCode 62 and 63: the number of routes through a grid with obstacles.

use super::prelude::*;

/// The largest count that is kept exactly.
const LIMIT: i64 = (1 << 53) - 1;
const OBSTACLE: i64 = 1;

/// `routes[r][c] = routes[r][c - 1] + routes[r - 1][c]`, and 0 on an obstacle.
fn routes_to(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    count_routes(grid, cell, Pos::START, [cell.moved(0, -1), cell.moved(-1, 0)])
}

fn routes_from(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    count_routes(grid, cell, grid.size().last(), [cell.moved(0, 1), cell.moved(1, 0)])
}

fn count_routes(grid: &Tables, cell: Cell, first: Pos, next: [Cell; 2]) -> Option<Expr<Cell>> {
    Some(match cell.at {
        at if grid.room(at) == OBSTACLE => Expr::named("obstacle", 0),
        at if at == first => Expr::named("start", 1),
        _ => Expr::sum_of(next).at_most(LIMIT),
    })
}

/// The mistake: every free cell of the first row and column is set to 1.
fn edges_of_one(grid: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if is_free_edge(grid, cell) { Some(Expr::named("edge", 1)) } else { routes_to(grid, cell) }
}

fn is_free_edge(grid: &Tables, Cell { at, .. }: Cell) -> bool {
    (at.row == 0 || at.col == 0) && grid.room(at) != OBSTACLE
}

/// Open grids with almost the most routes, and grids of the full size with a narrow way through.
/// No cell has more than 2³¹ routes in either direction, since LeetCode accepts a table of `int`.
fn grids_at_the_limits() -> Vec<Input> {
    let grid = |rows, cols, is_free: &dyn Fn(Pos) -> bool| {
        Input::from(Dungeon::build(Size { rows, cols }, |at| Some(i64::from(!is_free(at)))))
    };
    let open = [(12, 23), (23, 12), (17, 18), (9, 51), (51, 9), (7, 100), (100, 7)];
    let mut grids = Vec::from(open.map(|(rows, cols)| grid(rows, cols, &|_| true)));
    grids.push(grid(100, 100, &|at| at.row < 2 || at.col > 96));
    grids.push(grid(100, 100, &|at| at.col < 2 || at.row > 96));
    grids
}

const FORWARD: Recurrence =
    Recurrence { axes: Axes::Forward, formula: routes_to, answer: |grid| Expr::Read(grid.last()) };

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: routes_from,
    answer: |_| Expr::Read(Pos::START.into()),
};

const BLOCKED: (i64, &str) = (OBSTACLE, "This cell is blocked, so no route passes through it.");

const SOLUTION: Method = Method {
    title: "Add up the routes",
    summary: "Start at the top left. For each cell, ask: how many routes get here?",
    caption: "routes to here",
    recurrence: FORWARD,
    sentence,
    conclusion: "Every route ends in the last cell, so that holds the answer.",
};

const MISTAKE: Method = Method {
    title: "The edges are all 1",
    summary: "Set every free cell of the first row and column to 1. But no route gets past an \
              obstacle there.",
    recurrence: Recurrence { formula: edges_of_one, ..FORWARD },
    sentence: |grid, cell, routes| {
        if !is_free_edge(grid, cell) {
            return sentence(grid, cell, routes);
        }
        "This cell is on the edge, so it gets 1 with no look at the cell before.".to_owned()
    },
    ..SOLUTION
};

pub(super) static PROBLEM: Problem = Problem {
    id: "unique-paths",
    title: "Unique paths",
    leetcode: 63,
    statement: "A robot goes right or down from the top left to the bottom right, and cannot enter \
                an obstacle (1). How many routes are there? With no obstacles, this is LeetCode 62.",
    function: "uniquePathsWithObstacles",
    parameters: &[Parameter {
        name: "obstacleGrid",
        kind: Kind::Grid(Form::RectangleOrSize),
        leetcode: Limits { length: 1..=100, values: 0..=OBSTACLE },
        page: Limits { length: 1..=500, values: 0..=OBSTACLE },
    }],
    example: "[[0,0,0,0],[0,1,0,0],[0,0,0,0]]",
    call: "routes",
    answer: Answer::whole("Routes"),
    floor: FloorPlan::FirstArgument,
    look: Look {
        room: |value| {
            if value == OBSTACLE { (Hue::Harm, Some(Icon::Bricks)) } else { (Hue::Neutral, None) }
        },
        badge: |rooms, at| (at == rooms.size().last()).then_some(Icon::Flag),
        walker: Some(Icon::Robot),
        ..Look::PLAIN
    },
    choices: &[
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
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[[0,1,0],[0,0,0]]" }],
    extras: Extras { other_names: &["uniquePaths"], ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::Grids,
    idea: "Counts add up",
    news: "The table has two indices, and a cell adds its two reads in place of choosing one.",
    why: "How the robot came to a cell does not change where it can go, so the cell is the \
          whole state. A cell reads above and to the left, so the rows fill from the top.",
    cost: "O(mn) time. O(mn) space, or O(n) with one row.",
    hints: &[
        Hint::on(
            "[[0,1,0],[0,0,0]]",
            "How many routes get to each cell in the top row of this grid?",
        ),
        Hint::new("Look at the last cell. From which cells can the robot step into it?"),
        Hint::new(
            "Let routes[r][c] be the number of routes to a cell. What is it at the start? On an \
             obstacle?",
        ),
        Hint::new(
            "Can one route come into a cell both from above and from the left? If not, how do \
             the two counts combine?",
        ),
        Hint::new(
            "routes[r][c] = routes[r − 1][c] + routes[r][c − 1]. It is 0 on an obstacle and \
             outside the grid, and 1 at a free start.",
        ),
    ],
    listings: listings!("family/unique-paths", "java", "cpp"),
    slips: &[["left + above", "left + left"]],
    meanings: &[
        TableMeaning {
            fixed_by: Some(BLOCKED),
            ..TableMeaning::new("the number of routes to each cell", FORWARD, "in the last cell")
        },
        TableMeaning {
            fixed_by: Some(BLOCKED),
            ..TableMeaning::new(
                "the number of routes from each cell",
                BACKWARD,
                "in the first cell",
            )
        },
    ],
    cases: Cases {
        blocker: Some(OBSTACLE),
        // With few obstacles, a larger square has more routes than LeetCode allows.
        most_at_full_size: 0,
        largest_answer: 2_000_000_000,
        own: grids_at_the_limits,
        ..Cases::new(17)
    },
};

fn sentence(grid: &Tables, Cell { at, .. }: Cell, routes: Value) -> String {
    let from = match (at.row, at.col) {
        _ if grid.room(at) == OBSTACLE => return "No route enters an obstacle.".to_owned(),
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
