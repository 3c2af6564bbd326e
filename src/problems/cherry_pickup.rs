//! LeetCode 741: the most cherries on a trip there and back.

use super::family::prelude::*;

const THORN: i64 = -1;

/// The way back is a second route from the start. After `t` moves, a walker in column `c` is in
/// row `t - c`, so two columns say where both walkers are:
///
/// `most[t][a][b] = max(most[t - 1][a or a - 1][b or b - 1]) + the cherries in their cells`
fn formula(field: &Tables, cell: Cell) -> Option<Formula> {
    let rooms = field.rooms_of(cell);
    if rooms.iter().any(|&at| field.room(at) == THORN) {
        return Some(Formula::given("thorn", Value::Unreached));
    }
    let before = [(0, 0), (0, -1), (-1, 0), (-1, -1)].map(|(a, b)| cell.earlier().moved(a, b));
    Some(if cell.layer == 0 { Formula::rooms(rooms) } else { Formula::max(before).plus(rooms) })
}

/// The mistake: layer 0 finds the best trip, and layer 1 the best trip through what is left.
fn one_trip_then_another(field: &Tables, cell @ Cell { layer, at }: Cell) -> Option<Formula> {
    let end_of_first = Cell::from(field.size().last());
    let formula = match (layer, at) {
        _ if field.room(at) == THORN => return Some(Formula::given("thorn", Value::Unreached)),
        (0, Pos::START) => Formula::rooms([]),
        (_, Pos::START) => Formula::max([end_of_first]),
        _ => Formula::max([cell.moved(0, -1), cell.moved(-1, 0)]),
    };
    let is_picked =
        layer == 1 && field.room(at) == 1 && field.chain(end_of_first).any(|it| it.at == at);
    Some(if is_picked { formula } else { formula.plus([at]) })
}

fn last_cell(field: &Tables) -> Formula {
    Formula::max(field.last_layer().last())
}

pub(super) const PROBLEM: Problem = Problem {
    id: "cherry-pickup",
    title: "Cherry pickup",
    leetcode: 741,
    function: "cherryPickup",
    statement: "Go right or down to the last cell, then left or up back to the first, and never \
                enter a thorn (−1). How many cherries (1) can you pick, if each is picked only once?",
    result: "Most cherries",
    shape: Shape::Rows { name: "grid", form: Form::Square, side: 50, values: (THORN, 1) },
    example: "[[0,1,-1],[1,0,-1],[1,1,1]]",
    look: Look {
        room: |value| match value {
            THORN => (Hue::Harm, Some(Icon::Thorn)),
            0 => (Hue::Neutral, None),
            _ => (Hue::Help, Some(Icon::Cherry)),
        },
        ..Look::PLAIN
    },
    choices: [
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
    solution: Method {
        title: "Two walkers at once",
        summary: "The way back is just a second route from the start. Move both walkers together. \
                  The table has a row for A’s column, and a column for B’s.",
        meaning: "cherries",
        layout: Layout::TwoWalkers(
            Layers {
                count: |field| 2 * field.size().rows - 1,
                name: |moves| format!("after {}", count(moves, "move")),
            },
            usize::wrapping_sub,
        ),
        formula,
        sentence,
        answer: (
            last_cell,
            "Both walkers end in the last cell. If they cannot get there, the answer is 0.",
        ),
    },
    mistake: Method {
        title: "The best trip, twice",
        summary: "Take the trip with the most cherries, then the best trip through what is left. \
                  But the first trip can make the second one poor.",
        meaning: "cherries",
        layout: Layout::Layers(Layers { count: |_| 2, name: |trip| format!("trip {}", trip + 1) }),
        formula: one_trip_then_another,
        sentence: |_, cell, most| match (most, cell.layer) {
            (Value::Unreached, _) => "No route gets here.".to_owned(),
            (_, 0) => format!("The best first trip to here picks {}.", most.text()),
            _ => format!(
                "With the first trip’s cherries gone, the total can be {} here.",
                most.text()
            ),
        },
        answer: (last_cell, "This is the total at the end of the second trip."),
    },
    counterexample: "[[0,1,1,1],[1,0,1,0],[0,0,1,0],[0,0,0,0]]",
    listings: listings!("family/cherry-pickup"),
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
