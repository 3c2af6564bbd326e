//! LeetCode 403: whether a frog crosses a river, when each jump is nearly as long as the last.

use super::prelude::*;
use crate::error::{Error, Result};
use crate::grid::Room;

/// A row is a stone, and a column is the jump that led to it:
///
/// `can[i][k] = any(can[the stone at stones[i] + jump][jump] for jump in k - 1, k, k + 1)`
fn can_cross(river: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(any_of(river, cell, landings(river.input.list(0), cell.at).collect()))
}

/// The mistake: a stone is worked out only for the jump that first reaches it.
fn stone_alone(river: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let first = river.prepared(first_jumps);
    let kept = |to: Pos| Pos::new(to.row, first[to.row] as usize);
    let is_kept = first[cell.at.row] == cell.at.col as i64;
    is_kept.then(|| any_of(river, cell, landings(river.input.list(0), cell.at).map(kept).collect()))
}

fn any_of(river: &Tables, cell: Cell, landings: Vec<Pos>) -> Expr<Cell> {
    if cell.at.row == river.last().at.row {
        Expr::truth("the last stone", true)
    } else if landings.is_empty() {
        Expr::truth("only water", false)
    } else {
        Expr::max_of(landings.into_iter().map(Cell::from))
    }
}

/// The cells that the three next jumps lead to, where they land on a stone.
fn landings(stones: &[i64], from: Pos) -> impl DoubleEndedIterator<Item = Pos> {
    (from.col.max(2) - 1..=from.col + 1).filter_map(move |jump| {
        let stone = stones.binary_search(&(stones[from.row] + jump as i64)).ok()?;
        Some(Pos::new(stone, jump))
    })
}

/// For each stone, the jump by which a depth-first search first lands there, or −1.
fn first_jumps(input: &Input) -> Vec<i64> {
    let stones = input.list(0);
    let mut first = vec![-1; stones.len()];
    let mut waiting = vec![Pos::START];
    while let Some(at) = waiting.pop() {
        if first[at.row] < 0 {
            first[at.row] = at.col as i64;
            waiting.extend(landings(stones, at).rev());
        }
    }
    first
}

/// A jump of `k` comes after jumps of 1, 2 and so on, which take stones and distance.
fn longest_jump(stones: &[i64], stone: usize) -> usize {
    stone.min(((8 * stones[stone] + 1).isqrt() as usize - 1) / 2)
}

/// The jumps that can lead to a stone from an earlier one.
fn arrivals(stones: &[i64], stone: usize) -> impl Iterator<Item = Pos> {
    let longest = longest_jump(stones, stone) as i64;
    let jumps = stones[..stone].iter().rev().map(move |from| stones[stone] - from);
    let possible = jumps.take_while(move |&jump| jump <= longest).chain((stone == 0).then_some(0));
    possible.map(move |jump| Pos::new(stone, jump as usize))
}

fn fast_table(input: &Input, size: Size) -> Grid<i16> {
    let stones = input.list(0);
    let mut can = Grid::filled(size, 0);
    for stone in (0..size.rows).rev() {
        for at in arrivals(stones, stone) {
            let crosses = stone + 1 == size.rows || landings(stones, at).any(|to| can[to] == 1);
            can[at] = crosses.into();
        }
    }
    can
}

const RIVER: Drawing = Drawing {
    names: |input| [input.list(0).iter().map(|&place| num(place)).collect(), Vec::new()],
    axes: "Down: a stone. Across: the last jump.",
    ..Drawing::new(
        |input| {
            let stones = input.list(0);
            Size { rows: stones.len(), cols: longest_jump(stones, stones.len() - 1) + 1 }
        },
        |input, size| {
            let mut river = Dungeon::new(size, vec![Room::WALL; size.count()]);
            for at in (0..size.rows).flat_map(|stone| arrivals(input.list(0), stone)) {
                river.set(at, Room::EMPTY);
            }
            river
        },
    )
};

fn check(input: &Input) -> Result<()> {
    let stones = input.list(0);
    if stones[0] != 0 {
        return Err(Error::option("stones[0]", format!("must be 0, not {}", num(stones[0]))));
    }
    let Some(index) = stones.windows(2).position(|pair| pair[1] <= pair[0]) else { return Ok(()) };
    let cause = format!("must be above the stone before it, which is at {}", num(stones[index]));
    Err(Error::option(&format!("stones[{}]", index + 1), cause))
}

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: can_cross,
    answer: |_| Expr::max_of([Pos::START.into()]),
};

const SOLUTION: Method = Method {
    title: "A stone and the last jump",
    summary: "Start at the last stone and work backward. For each stone, and each jump that can land \
              on it, ask: can the frog cross from here?",
    caption: "can cross",
    recurrence: BACKWARD,
    sentence,
    conclusion: "The frog starts on the first stone, with no jump yet. That cell holds the answer.",
};

const MISTAKE: Method = Method {
    title: "A memo on the stone alone",
    summary: "Keep one result for each stone. But a stone that fails after a short jump can work \
              after a long one.",
    recurrence: Recurrence { formula: stone_alone, ..BACKWARD },
    sentence: |river, cell, _| {
        format!(
            "It keeps one result for the stone at {}: that for a last jump of {}.",
            place(river, cell),
            cell.at.col
        )
    },
    ..SOLUTION
};

const JUMPS: Retrace = Retrace {
    title: "The jumps",
    link: |river, _, to| match to {
        Some(to) => Link::adding(
            format!("+{}", to.at.col),
            format!("The frog jumps {}, to the stone at {}.", to.at.col, place(river, to)),
        ),
        None => Link::saying("This is the last stone."),
    },
    result: |jumps| format!("The jumps are {}.", listed(&jumps, ", ", 20).replace('+', "")),
};

pub(super) static PROBLEM: Problem = Problem {
    id: "frog-jump",
    title: "Frog jump",
    leetcode: 403,
    statement: "A frog on the first stone jumps 1. Each later jump goes forward, and differs from the \
                one before by at most 1. Can it reach the last stone, landing only on stones?",
    function: "canCross",
    parameters: &[Parameter::within("stones", Kind::List, [2, 2000], [0, i32::MAX as i64])],
    example: "[0,1,2,3,4,6,10]",
    call: "can",
    answer: Answer::truth("The frog can cross"),
    floor: FloorPlan::Drawn(RIVER),
    look: Look {
        room: |_| (Hue::Neutral, Some(Icon::Stone)),
        labels: Labels::None,
        walker: Some(Icon::Frog),
        has_totals: false,
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "A stone. Fill either way.",
            "Where the frog can go next depends on its last jump too. The same stone can be \
             good or bad.",
        ),
        Choice::wrong(
            "A stone and all the jumps so far. Fill forward.",
            "That keeps too much. Only the last jump limits the next one.",
        ),
        Choice::right(
            "A stone and the last jump. Fill either way.",
            "These two numbers decide every jump that can follow.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[0,1,2,3,6]" }],
    extras: Extras { fast_table: Some(fast_table), check, retrace: Some(JUMPS), ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::Future,
    idea: "The state needs the last jump",
    news: "The place is no longer enough: the state must also remember how the frog got \
           there.",
    why: "The next jump depends on the last one, so a stone alone is too little. A stone and \
          the last jump decide all that follows. A cell reads later stones, so the table \
          fills from the last one.",
    cost: "O(n²) time and O(n²) space, since a stone can be reached by fewer than n different \
           jumps.",
    hints: &[
        Hint::on(
            "[0,1,2,3,6]",
            "The frog can reach the stone at 3 in two ways. Can it go on after both?",
        ),
        Hint::new(
            "Two frogs are on the same stone. What else must be equal, so that they have the \
             same future?",
        ),
        Hint::new(
            "Let can(i, k) say whether the frog can cross from stone i after a jump of k. What \
             is it on the last stone? What is k at the start?",
        ),
        Hint::new(
            "Which jumps can follow k, and which of them must be left out? How do you find the \
             stone at a place quickly?",
        ),
        Hint::new(
            "can(i, k) is true if a jump j of k − 1, k or k + 1 is above 0, lands on a stone, \
             and can(that stone, j) is true. Keep a memo on both numbers.",
        ),
    ],
    listings: listings!("family/frog-jump", "java", "cpp"),
    slips: &[["k + 2", "k + 1"], ["<= k + 1", "< k + 1"]],
    meanings: &[TableMeaning::new(
        "whether the frog can cross from each stone, after each jump",
        BACKWARD,
        "in the first cell",
    )],
    cases: Cases {
        has_patterns: false,
        samples: &["[0,1,2,3,4,6,7,10]", "[0,1,3,4,5,7,9,10,14]"],
        own: long_rivers,
        mend: as_stones,
        ..Cases::new(0)
    },
};

/// Makes stones from any numbers. Each number chooses the gap to the next stone, and the gaps grow
/// slowly, so that the frog has choices and sometimes crosses.
fn as_stones(input: Input) -> Input {
    if check(&input).is_ok() {
        return input;
    }
    let mut stones = vec![0, 1];
    for (index, number) in input.list(0).iter().enumerate().skip(2) {
        let widest = 2 + index as i64 / 3;
        stones.push(stones[index - 1] + 1 + (number + index as i64) % widest);
    }
    stones.into()
}

/// The most ways with no crossing, the longest jumps, and the farthest stone.
fn long_rivers() -> Vec<Input> {
    let close = |length: i64, last: i64| (0..length - 1).chain([last]).collect::<Vec<_>>();
    let rising = |length: i64| (0..length).map(|jump| jump * (jump + 1) / 2).collect::<Vec<_>>();
    let mut rivers = vec![vec![0, i32::MAX.into()], vec![0, 1, i32::MAX.into()]];
    for length in [12, 45, 150] {
        // The longest jump that these stones allow, and one more.
        let longest = longest_jump(&close(length, length), length as usize - 2) as i64 + 1;
        rivers.extend([longest, longest + 1].map(|jump| close(length, length - 2 + jump)));
    }
    rivers.extend([close(1000, 99_999_999), close(2000, 1999), rising(2000)]);
    rivers.into_iter().map(Input::from).collect()
}

fn place(river: &Tables, cell: Cell) -> String {
    num(river.input.list(0)[cell.at.row])
}

fn sentence(river: &Tables, cell: Cell, _: Value) -> String {
    let here = match cell.at.col {
        0 => "The frog is on the first stone.".to_owned(),
        jump => {
            format!("The frog is on the stone at {}, after a jump of {jump}.", place(river, cell))
        }
    };
    match river.chain(cell).nth(1) {
        _ if cell.at.row == river.last().at.row => format!("{here} That is the last stone."),
        Some(next) => format!("{here} A jump of {} leads to a true cell.", next.at.col),
        None if landings(river.input.list(0), cell.at).next().is_none() => {
            format!("{here} Every next jump lands in the water.")
        }
        None => format!("{here} Each stone that it can jump to is false."),
    }
}
