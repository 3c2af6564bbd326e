//! LeetCode 741: the most cherries on a trip there and back.

use super::prelude::*;

const THORN: i64 = -1;

/// The way back is a second route from the start. After `t` moves, a walker in column `c` is in
/// row `t - c`, so two columns say where both walkers are:
///
/// `most[t][a][b] = max(most[t - 1][a or a - 1][b or b - 1]) + the cherries in their cells`
fn both_walkers(field: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let rooms = field.rooms_of(cell);
    if rooms.iter().any(|&at| field.room(at) == THORN) {
        return Some(Expr::given("thorn", Value::Unreached));
    }
    let before = [(0, 0), (0, -1), (-1, 0), (-1, -1)].map(|(a, b)| cell.earlier().moved(a, b));
    field.add_rooms((cell.layer > 0).then(|| Expr::max_of(before)), &rooms)
}

/// The mistake: layer 0 finds the best trip, and layer 1 the best trip through what is left.
fn one_trip_then_another(field: &Tables, cell @ Cell { layer, at }: Cell) -> Option<Expr<Cell>> {
    let end_of_first = field.last();
    let before = match (layer, at) {
        _ if field.room(at) == THORN => return Some(Expr::given("thorn", Value::Unreached)),
        (0, Pos::START) => return Some(field.own(at)),
        (_, Pos::START) => Expr::max_of([end_of_first]),
        _ => Expr::max_of([cell.moved(0, -1), cell.moved(-1, 0)]),
    };
    let is_picked =
        layer == 1 && field.room(at) == 1 && field.chain(end_of_first).any(|link| link.at == at);
    Some(if is_picked { before } else { before.plus(field.own(at)) })
}

fn last_cell(field: &Tables) -> Expr<Cell> {
    Expr::max_of(field.last_layer().last())
}

/// LeetCode has no thorn in the first or the last cell.
fn with_open_ends(input: Input) -> Input {
    let Some(field) = input.grid() else { return input };
    let ends = [Pos::START, field.size().last()];
    Input::from(Dungeon::build(field.size(), |at| match field.room(at).gain() {
        Some(THORN) if ends.contains(&at) => Some(0),
        value => value,
    }))
}

/// Few cherries, on a side of two digits. A memo's key that joins the digits of its indices fails here.
fn few_cherries() -> Vec<Input> {
    let has_cherry = |Pos { row, col }| (2 * row * row + 3 * col * col + row * col) % 11 < 2;
    vec![Dungeon::build(Size { rows: 12, cols: 12 }, |at| Some(has_cherry(at).into())).into()]
}

const SOLUTION: Method = Method {
    title: "Two walkers at once",
    summary: "The way back is just a second route from the start. Move both walkers together. The \
              table has a row for A’s column, and a column for B’s.",
    caption: "cherries",
    recurrence: Recurrence {
        axes: Axes::TwoWalkers(
            LayerAxis {
                count: |field| 2 * field.size().rows - 1,
                name: |moves| format!("after {}", count(moves, "move")),
            },
            usize::wrapping_sub,
        ),
        formula: both_walkers,
        answer: last_cell,
    },
    sentence,
    conclusion: "Both walkers end in the last cell. If they cannot get there, the answer is 0.",
};

const MISTAKE: Method = Method {
    title: "The best trip, twice",
    summary: "Take the trip with the most cherries, then the best trip through what is left. But \
              the first trip can make the second one poor.",
    caption: "cherries",
    recurrence: Recurrence {
        axes: Axes::Layers(LayerAxis { count: |_| 2, name: |trip| format!("trip {}", trip + 1) }),
        formula: one_trip_then_another,
        answer: last_cell,
    },
    sentence: |_, cell, most| match (most, cell.layer) {
        (Value::Unreached, _) => "No route gets here.".to_owned(),
        (_, 0) => format!("The best first trip to here picks {}.", most.text()),
        _ => format!("With the first trip’s cherries gone, the total can be {} here.", most.text()),
    },
    conclusion: "This is the total at the end of the second trip.",
};

pub(super) static PROBLEM: Problem = Problem {
    id: "cherry-pickup",
    title: "Cherry pickup",
    leetcode: 741,
    statement: "Go right or down to the last cell, then left or up back to the first, and never \
                enter a thorn (−1). How many cherries (1) can you pick, if each is picked only once?",
    function: "cherryPickup",
    parameters: &[Parameter {
        name: "grid",
        kind: Kind::Grid(Form::Square),
        leetcode: Limits { length: 1..=50, values: THORN..=1 },
        page: Limits { length: 1..=50, values: THORN..=1 },
    }],
    example: "[[0,1,-1],[1,0,-1],[1,1,1]]",
    call: "most",
    answer: Answer::whole("Most cherries"),
    floor: FloorPlan::FirstArgument,
    look: Look {
        room: |value| match value {
            THORN => (Hue::Harm, Some(Icon::Thorn)),
            0 => (Hue::Neutral, None),
            _ => (Hue::Help, Some(Icon::Cherry)),
        },
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "A cell. Fill forward, once for each trip.",
            "The best first trip can leave a poor second trip. The two trips must be chosen together.",
        ),
        Choice::wrong(
            "A cell and the cherries already picked. Fill forward.",
            "That is correct, but there are far too many sets of cherries. Look for a way to notice \
             a shared cherry at once.",
        ),
        Choice::right(
            "Where two walkers are after the same number of moves. Fill either way.",
            "Turn the way back into a second walker from the start. They can share a cell only at \
             the same move, so nothing else must be remembered.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake {
        method: MISTAKE,
        counterexample: "[[0,1,1,1],[1,0,1,0],[0,0,1,0],[0,0,0,0]]",
    }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::TwoWalkers,
    idea: "Move both walkers at once",
    news: "Two routes affect each other, so one state must hold both walkers.",
    why: "The way back is a second route from the start. After the same number of moves, two \
          columns say where both walkers are, and a shared cell is seen at once. Each move \
          reads only the move before.",
    cost: "O(n³) time. O(n³) space, or O(n²) with two layers.",
    hints: &[
        Hint::on(
            "[[0,1,1,1],[1,0,1,0],[0,0,1,0],[0,0,0,0]]",
            "Take the best trip, and then the best trip through what is left. Can you do better \
             on this grid?",
        ),
        Hint::new("Read the way back from its end. What kind of route is it then?"),
        Hint::new(
            "Let two walkers move at the same time. After t moves, which numbers say where both \
             are? When can they be in the same cell?",
        ),
        Hint::new(
            "Let most[t][a][b] be the most cherries when they are in columns a and b. Each came \
             from above or from the left. What should a thorn give?",
        ),
        Hint::new(
            "most[t][a][b] is the largest of the four most[t − 1][a or a − 1][b or b − 1], plus \
             the cherries in both cells. A shared cell counts once. With no way, the answer is \
             0.",
        ),
    ],
    listings: listings!("family/cherry-pickup", "java", "cpp"),
    slips: &[["in {a, b}", "in (a, b)"], ["a !== b ? two : 0", "two"], ["a != b ? two : 0", "two"]],
    meanings: &[],
    cases: Cases {
        blocker: Some(THORN),
        mend: with_open_ends,
        own: few_cherries,
        most_at_full_size: 3,
        ..Cases::new(16)
    },
};

fn sentence(field: &Tables, cell: Cell, most: Value) -> String {
    let rooms = field.rooms_of(cell);
    let cherries = rooms.iter().filter(|&&at| field.room(at) == 1).count();
    let gain = ["no cherry", "1 cherry", "2 cherries"][cherries];
    let most = match most {
        _ if rooms.iter().any(|&at| field.room(at) == THORN) => {
            return "A walker cannot be on a thorn.".to_owned();
        }
        Value::Unreached => {
            return "Thorns block every way for the walkers to get here.".to_owned();
        }
        most => most.text(),
    };
    match rooms.len() {
        _ if cell.layer == 0 => format!("Both walkers start in the first cell, which has {gain}."),
        1 => format!(
            "Both walkers are in one cell, and together pick {gain}. The best total is {most}."
        ),
        _ => format!(
            "The two walkers pick {gain} here. With the best move before, the total is {most}."
        ),
    }
}
