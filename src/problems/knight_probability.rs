//! LeetCode 688: the chance that a chess knight stays on the board.

use super::prelude::*;

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A 1 marks the knight's square.
const CHESSBOARD: Drawing = Drawing::new(
    |input| Size { rows: input.number(0) as usize, cols: input.number(0) as usize },
    |input, size| Dungeon::build(size, |at| Some(i64::from(at == start(input)))),
);

fn start(input: &Input) -> Pos {
    Pos::new(input.number(2) as usize, input.number(3) as usize)
}

/// `chance[k][cell]` is the sum of `chance[k - 1] / 8` over the cells that are one jump away.
fn chance_on(board: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if cell.layer == 0 {
        return (cell.at == start(&board.input)).then(|| Expr::given("start", Value::Chance(1.0)));
    }
    Some(Expr::sum_of(jumps(cell.earlier())).shared_by(8))
}

/// The mistake: a cell shares its chance among the jumps that stay on the board.
fn legal_jumps_only(board: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if cell.layer == 0 {
        return chance_on(board, cell);
    }
    let shares = jumps(cell.earlier()).map(|from| {
        let legal = jumps(from).filter(|to| board.has_room(to.at)).count();
        Expr::Read(from).shared_by(legal as i64)
    });
    Some(Expr::Sum(shares.collect()))
}

fn jumps(cell: Cell) -> impl Iterator<Item = Cell> {
    JUMPS.into_iter().map(move |(down, right)| cell.moved(down, right))
}

const MOVE_BY_MOVE: Recurrence = Recurrence {
    axes: Axes::Layers(LayerAxis {
        count: |board| board.input.number(1) as usize + 1,
        name: |moves| format!("after {}", count(moves, "move")),
    }),
    formula: chance_on,
    answer: |board| Expr::sum_of(board.last_layer()),
};

const SOLUTION: Method = Method {
    title: "One layer for each move",
    summary: "Keep the chance that the knight is on each square after each move. At every move, a \
              square passes one eighth of its chance along each jump.",
    caption: "chance",
    recurrence: MOVE_BY_MOVE,
    sentence: |_, cell, chance| sentence(cell, chance, "one eighth of its chance"),
    conclusion: "Add up the squares after the last move. The rest of the chance has left the board.",
};

const MISTAKE: Method = Method {
    title: "Divide by the legal moves",
    summary: "Share a square’s chance among the jumps that stay on the board. But the knight picks \
              from all eight, and this way no chance ever leaves.",
    recurrence: Recurrence { formula: legal_jumps_only, ..MOVE_BY_MOVE },
    sentence: |_, cell, chance| sentence(cell, chance, "its chance divided by its legal jumps"),
    conclusion: "It adds up the squares after the last move.",
    ..SOLUTION
};

pub(super) static PROBLEM: Problem = Problem {
    id: "knight-probability",
    title: "Knight probability",
    leetcode: 688,
    statement: "A chess knight makes k moves, each chosen at random from its eight jumps, and stops \
                if it leaves the board. What is the chance that it is still on the board?",
    function: "knightProbability",
    parameters: &[
        Parameter::number("n", 1, 25),
        Parameter::number("k", 0, 100),
        Parameter::below("row", 0),
        Parameter::below("column", 0),
    ],
    example: "n = 3, k = 2, row = 0, column = 0",
    call: "chance",
    answer: Answer::chance("Chance to stay on the board"),
    floor: FloorPlan::Drawn(CHESSBOARD),
    look: Look {
        room: |_| (Hue::Neutral, None),
        labels: Labels::None,
        badge: |rooms, at| (rooms.room(at).gain() > Some(0)).then_some(Icon::Horse),
        is_chessboard: true,
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "The number of moves. Fill forward.",
            "The chance to stay on depends on the square. From a corner, most jumps leave the board.",
        ),
        Choice::right(
            "A square and the number of moves. Fill either way.",
            "Forward, keep the chance to be on a square after k moves. Backward, keep the chance \
             to survive k more moves from it.",
        ),
        Choice::wrong(
            "A square. Fill forward.",
            "The knight can come back to a square, with fewer moves left. So the state needs the \
             number of moves too.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "n = 3, k = 1, row = 0, column = 0" }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::Layers,
    idea: "Chances flow like counts",
    news: "The layers hold chances in place of counts, and each read is divided by 8.",
    why: "The next jump depends only on the square, and the answer on the moves that are \
          left. Each layer reads just the layer before, so the layers fill in the order of \
          the moves.",
    cost: "O(n² × k) time. O(n²) space with two layers.",
    hints: &[
        Hint::on(
            "n = 3, k = 1, row = 0, column = 0",
            "How many of the eight jumps from this corner stay on the board?",
        ),
        Hint::new("The knight can come back to a square. What is different when it does?"),
        Hint::new(
            "Let chance[k][r][c] be the chance that it is on a square after k moves. What is \
             layer 0?",
        ),
        Hint::new(
            "A square passes its chance along all eight jumps, even those that leave. How much \
             does each jump carry?",
        ),
        Hint::new(
            "chance[k][r][c] is the sum of chance[k − 1] over the squares one jump away, \
             divided by 8. The answer is the sum of the last layer.",
        ),
    ],
    listings: listings!("family/knight-probability", "java", "cpp"),
    slips: &[["/ 8", "/ 4"]],
    meanings: &[],
    cases: Cases { most_at_full_size: 2, own: far_corners, ..Cases::new(14) },
};

/// With few moves on the largest board, the chance is still large enough to show a memo whose keys
/// collide only at the far edges.
fn far_corners() -> Vec<Input> {
    vec![Input { arguments: [25, 16, 5, 5].map(Argument::Number).into() }]
}

fn sentence(cell: Cell, chance: Value, share: &str) -> String {
    match cell.layer {
        0 => "Before the first move, the knight is certainly here.".to_owned(),
        _ => format!(
            "Each square that is one jump away passes {share}. That makes {}.",
            chance.text()
        ),
    }
}
