//! LeetCode 688: the chance that a chess knight stays on the board.

use super::family::prelude::*;

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// `chance[k][cell]` is the sum of `chance[k - 1] / 8` over the cells that are one jump away.
fn formula(board: &Tables, cell: Cell) -> Option<Formula> {
    arrive(board, cell, |_| 8)
}

/// The mistake: a cell shares its chance among the jumps that stay on the board.
fn legal_jumps_only(board: &Tables, cell: Cell) -> Option<Formula> {
    arrive(board, cell, |from| jumps(from).filter(|to| board.has_room(to.at)).count() as i64)
}

fn arrive(board: &Tables, cell: Cell, choices: impl Fn(Cell) -> i64) -> Option<Formula> {
    if cell.layer == 0 {
        return (cell.at == board.walker().start)
            .then(|| Formula::given("start", Value::Chance(1.0)));
    }
    Some(Formula::shares(jumps(cell.earlier()).map(|from| (from, choices(from)))))
}

fn jumps(cell: Cell) -> impl Iterator<Item = Cell> {
    JUMPS.into_iter().map(move |(down, right)| cell.moved(down, right))
}

const SOLUTION: Method = Method {
    title: "One layer for each move",
    summary: "Keep the chance that the knight is on each square after each move. At every move, a \
              square passes one eighth of its chance along each jump.",
    meaning: "chance",
    layout: Layout::Layers(Layers {
        count: |board| board.walker().moves + 1,
        name: |moves| format!("after {}", count(moves, "move")),
    }),
    formula,
    sentence: |_, cell, chance| sentence(cell, chance, "one eighth of its chance"),
    answer: (
        |board| Formula::sum(board.last_layer()),
        "Add up the squares after the last move. The rest of the chance has left the board.",
    ),
};

pub(super) const PROBLEM: Problem = Problem {
    id: "knight-probability",
    title: "Knight probability",
    leetcode: 688,
    function: "knightProbability",
    statement: "A chess knight makes k moves, each chosen at random from its eight jumps, and stops \
                if it leaves the board. What is the chance that it is still on the board?",
    result: "Chance to stay on the board",
    shape: Shape::Numbers {
        names: &["n", "k", "row", "column"],
        side: 25,
        moves: 100,
        ring: false,
    },
    example: "n = 3, k = 2, row = 0, column = 0",
    look: Look {
        room: |_| (Hue::Neutral, None),
        labels: Labels::None,
        badge: |rooms, at| (rooms.room(at).gain() > Some(0)).then_some(Icon::Horse),
        is_chessboard: true,
        ..Look::PLAIN
    },
    choices: [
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
    mistake: Method {
        title: "Divide by the legal moves",
        summary: "Share a square’s chance among the jumps that stay on the board. But the knight \
                  picks from all eight, and this way no chance ever leaves.",
        formula: legal_jumps_only,
        sentence: |_, cell, chance| sentence(cell, chance, "its chance divided by its legal jumps"),
        answer: (SOLUTION.answer.0, "It adds up the squares after the last move."),
        ..SOLUTION
    },
    counterexample: "n = 3, k = 1, row = 0, column = 0",
    listings: listings!("family/knight-probability"),
};

fn sentence(cell: Cell, chance: Value, share: &str) -> String {
    match cell.layer {
        0 => "Before the first move, the knight is certainly here.".to_owned(),
        _ => format!(
            "Each square that is one jump away passes {share}. That makes {}.",
            chance.text()
        ),
    }
}
