//! The dungeon as one of the problems. Its algorithms, mistakes and rules are among its extras.

use super::solve::least_right_down;
use super::{CLASSIC, EXAMPLES, FORWARD_TRAP, Rules, algorithms, setup, story};
use crate::grid::Room;
use crate::problems::prelude::*;

/// [`super::need`] as an expression. The algorithms use that function, which is faster.
fn need(dungeon: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let ahead = if cell == dungeon.last() {
        Expr::named("alive", 1)
    } else {
        Expr::min_of([cell.moved(0, 1), cell.moved(1, 0)])
    };
    let before_room = ahead.minus(dungeon.own(cell.at));
    // Behind walls there is no way on, and the 1 alone must not become the need.
    before_room.value(&|cell| dungeon.get(cell))?;
    Some(Expr::Max(vec![Expr::Constant(1), before_room]))
}

pub static PROBLEM: Problem = Problem {
    id: "dungeon",
    title: "Dungeon Game",
    leetcode: 174,
    statement: "A knight goes right or down to the princess. Each room changes his health, and he \
                dies below 1. What is the minimum health that he can start with?",
    function: "calculateMinimumHP",
    parameters: &[Parameter {
        name: "dungeon",
        kind: Kind::Grid(Form::WithWalls),
        leetcode: Limits { length: 1..=200, values: -1000..=1000 },
        page: Limits { length: 1..=Size::LONGEST_SIDE as i64, values: -Room::LIMIT..=Room::LIMIT },
    }],
    example: CLASSIC,
    call: "need",
    answer: Answer { without_route: Value::Unreached, ..Answer::whole("Minimum starting health") },
    floor: FloorPlan::FirstArgument,
    look: setup::LOOK,
    choices: &[],
    solution: Method {
        title: "Backward table",
        summary: "Start at the princess and work backward. For each room, ask: how much health \
                  does he need to enter here and still finish?",
        caption: super::NEEDS,
        recurrence: Recurrence {
            axes: Axes::Backward,
            formula: need,
            answer: |_| Expr::Read(Pos::START.into()),
        },
        sentence: |_, _, need| format!("He needs {} to enter this room.", need.text()),
        conclusion: "He starts in the first room, so its need is the answer.",
    },
    mistakes: &[],
    extras: Extras {
        board_name: Some("Dungeon"),
        other_names: &["minPoints"],
        fast_answer: Some(|dungeon| Value::reached(least_right_down(dungeon, Rules::default()))),
        algorithms: algorithms::ALL,
        examples: EXAMPLES,
        rules: Some(setup::look),
        has_exercises: true,
        tell: |puzzle, request, pace| Box::pin(story::tell(puzzle, request, pace)),
        ..Extras::NONE
    },
};

pub static STUDY: Study = Study {
    group: Group::Future,
    idea: "Only backward works",
    news: "For the first time, only one direction works: the best way to a room depends on \
           what comes after it.",
    why: "Going forward, a route has two numbers, and neither is enough alone. The health \
          that he needs from a room on depends only on the rooms after it. So the table \
          fills backward.",
    cost: "O(mn) time. O(mn) space, or O(n) with one row.",
    hints: HINTS,
    listings: &[],
    slips: &[],
    meanings: &[],
    cases: Cases { own: longest_corridor, ..Cases::new(40) },
};

/// The only safe way is along the whole first row. It shows a memo that takes the end of one row
/// for the start of the next.
fn longest_corridor() -> Vec<Input> {
    let size = Size { rows: 2, cols: 200 };
    let is_safe = |at: Pos| at.row == 0 || at == size.last();
    vec![Dungeon::build(size, |at| Some(if is_safe(at) { 0 } else { -1000 })).into()]
}

const HINTS: &[Hint] = &[
    Hint {
        text: "Try a forward table on this grid: start at the top left, and keep the best route to \
               each room. Which route would you keep for the last room of the middle row? Does it \
               win at the end?",
        input: Some(FORWARD_TRAP),
    },
    Hint::new(
        "Going forward, a route has two numbers: the health that it needed, and the health that it \
         has now. Neither is enough alone. What can you know about a room from only the rooms after \
         it?",
    ),
    Hint::new(
        "Let need[r][c] be the minimum health with which the knight can enter a room and still \
         reach the princess. What is it for her own room?",
    ),
    Hint::new(
        "Fill the table from the princess back to the start. The knight leaves a room by the \
         neighbour that needs less. What if the room heals more than that neighbour needs?",
    ),
    Hint::new(
        "need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) − dungeon[r][c]). Outside the grid \
         the need is infinite, but he must leave the last room with 1.",
    ),
];
