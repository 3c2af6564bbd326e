//! LeetCode 1463: the most cherries that two robots gather on the way down.

use super::prelude::*;

/// Robot A is in column `a` of a row, and robot B in column `b`:
///
/// `most[r][a][b] = max(most[r - 1][a - 1..=a + 1][b - 1..=b + 1]) + the cherries in their cells`
fn both_robots(field: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    gather(field, cell, &field.rooms_of(cell))
}

/// The mistake: each robot adds its own cell, even when that is the same one.
fn counting_twice(field: &Tables, cell @ Cell { layer, at }: Cell) -> Option<Expr<Cell>> {
    gather(field, cell, &[Pos::new(layer, at.row), Pos::new(layer, at.col)])
}

const MOVES: [(isize, isize); 9] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];

fn gather(field: &Tables, cell: Cell, rooms: &[Pos]) -> Option<Expr<Cell>> {
    let corners = Pos::new(0, field.size().cols - 1);
    let before = match cell.layer {
        0 if cell.at == corners => None,
        0 => return None,
        _ => Some(Expr::max_of(MOVES.map(|(a, b)| cell.earlier().moved(a, b)))),
    };
    field.add_rooms(before, rooms)
}

const ROW_BY_ROW: Recurrence = Recurrence {
    axes: Axes::TwoWalkers(
        LayerAxis { count: |field| field.size().rows, name: |row| format!("robots in row {row}") },
        |row, _| row,
    ),
    formula: both_robots,
    answer: |field| Expr::max_of(field.last_layer()),
};

const SOLUTION: Method = Method {
    title: "Both robots at once",
    summary: "Move both robots down together, one row at a time. The table has a row for A’s \
              column, and a column for B’s.",
    caption: "cherries",
    recurrence: ROW_BY_ROW,
    sentence,
    conclusion: "The robots may end anywhere in the bottom row, so the answer is the largest total \
                 in the last table.",
};

const MISTAKE: Method = Method {
    title: "A shared cell counts twice",
    summary: "Add the cell of each robot. But when both are in the same cell, its cherries are \
              there only once.",
    recurrence: Recurrence { formula: counting_twice, ..ROW_BY_ROW },
    sentence: |field, cell, most| match field.rooms_of(cell)[..] {
        [_] => format!(
            "Both robots are in one cell, but it adds that cell twice, and writes {}.",
            most.text()
        ),
        _ => sentence(field, cell, most),
    },
    ..SOLUTION
};

/// One such grid takes Python seconds, so it must do for all: its values are mixed, and its best
/// column is the last, which a memo's key is the likeliest to confuse with another.
fn full_size() -> Vec<Input> {
    let value = |at: Pos| if at.col == 69 { 100 } else { (at.row * 37 + at.col * at.col) % 61 };
    vec![Dungeon::build(Size { rows: 70, cols: 70 }, |at| Some(value(at) as i64)).into()]
}

pub(super) static PROBLEM: Problem = Problem {
    id: "cherry-pickup-2",
    title: "Cherry pickup II",
    leetcode: 1463,
    statement: "Two robots start in the top corners, and each goes down one row at a time: straight, \
                or one column left or right. How many cherries can they gather, if a shared cell \
                counts once?",
    function: "cherryPickup",
    parameters: &[Parameter {
        name: "grid",
        kind: Kind::Grid(Form::Rectangle),
        leetcode: Limits { length: 2..=70, values: 0..=100 },
        page: Limits { length: 1..=70, values: 0..=1_000_000 },
    }],
    example: "[[3,1,1],[2,5,1],[1,5,5],[2,1,1]]",
    call: "most",
    answer: Answer::whole("Most cherries"),
    floor: FloorPlan::FirstArgument,
    look: Look {
        room: |cherries| {
            if cherries > 0 { (Hue::Help, Some(Icon::Cherry)) } else { (Hue::Neutral, None) }
        },
        ..Look::PLAIN
    },
    choices: &[
        Choice::right(
            "The row and both columns. Fill either way.",
            "Both robots are always in the same row, so three numbers say where they are.",
        ),
        Choice::wrong(
            "A cell, with one table for each robot. Fill forward.",
            "Two separate tables cannot tell when both robots take the same cherries.",
        ),
        Choice::wrong(
            "Two rows and two columns. Fill forward.",
            "That keeps too much. If the robots move at the same time, one row number is enough, \
             and a shared cell is easy to see.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[[1,0,1],[0,5,0]]" }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::TwoWalkers,
    idea: "Nine moves for two robots",
    news: "Two walkers again, from two corners. Each has three moves, so a cell has nine \
           reads.",
    why: "Both robots are always in the same row, so the row and two columns say where they \
          are. A row reads only the row before, so the table fills from the top.",
    cost: "O(mn²) time. O(mn²) space, or O(n²) with two layers.",
    hints: &[
        Hint::on(
            "[[1,0,1],[0,5,0]]",
            "Find the best path for each robot alone, and add the two. What goes wrong on this \
             grid?",
        ),
        Hint::new(
            "Let both robots go down one row at the same time. Which numbers say where both \
             are?",
        ),
        Hint::new(
            "Let most[r][a][b] be the most cherries when they are in columns a and b of row r. \
             Which pair of columns is possible in row 0?",
        ),
        Hint::new(
            "Each robot has three moves. How many earlier states lead to one state? What if a \
             equals b?",
        ),
        Hint::new(
            "most[r][a][b] is the largest of the nine most[r − 1][a − 1 to a + 1][b − 1 to b + \
             1], plus both cells. A shared cell counts once. The answer is the largest value in \
             the last row.",
        ),
    ],
    listings: listings!("family/cherry-pickup-2", "java", "cpp"),
    slips: &[["in {a, b}", "in (a, b)"], ["a !== b", "true"], ["a != b", "true"]],
    meanings: &[],
    cases: Cases { most_at_full_size: 0, own: full_size, ..Cases::new(14) },
};

fn sentence(field: &Tables, cell: Cell, most: Value) -> String {
    let gains: Vec<_> = field.rooms_of(cell).into_iter().map(|at| num(field.room(at))).collect();
    let gain = match &gains[..] {
        [shared] => format!("Both robots are in one cell, so its {shared} counts once."),
        _ => format!("Robot A gathers {}.", gains.join(" and robot B gathers ")),
    };
    match cell.layer {
        0 => format!("They start in the top corners. {gain}"),
        _ => format!("{gain} With the best total that can lead here, that makes {}.", most.text()),
    }
}
