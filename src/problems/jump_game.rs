//! LeetCode 55: whether jumps of limited length reach the last index.

use super::prelude::*;

/// `can[i] = any(can[i + 1], …, can[i + nums[i]])`. The longest jump is tried first.
fn can_finish(row: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(at_an_end(row, cell).unwrap_or_else(|| {
        Expr::max_of((1..=longest_jump(row, cell)).rev().map(|jump| cell.moved(0, jump)))
    }))
}

/// The mistake: only the longest jump is tried.
fn greedy(row: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let farthest = cell.moved(0, longest_jump(row, cell));
    Some(at_an_end(row, cell).unwrap_or_else(|| Expr::max_of([farthest])))
}

fn at_an_end(row: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let is_last = cell == row.last();
    let reason = if is_last { "the last index" } else { "no jump" };
    (is_last || row.room(cell.at) == 0).then(|| Expr::truth(reason, is_last))
}

fn longest_jump(row: &Tables, cell: Cell) -> isize {
    (row.room(cell.at) as usize).min(row.last().at.col - cell.at.col) as isize
}

/// Some index within reach is true exactly if the nearest true one is.
fn fast_table(input: &Input, size: Size) -> Grid<i16> {
    let mut can = vec![0; size.cols];
    let mut nearest = size.cols - 1;
    for (index, &jump) in input.list(0).iter().enumerate().rev() {
        if index + jump as usize >= nearest {
            can[index] = 1;
            nearest = index;
        }
    }
    Grid::new(size, can)
}

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: can_finish,
    answer: |_| Expr::max_of([Pos::START.into()]),
};

const SOLUTION: Method = Method {
    title: "Ask from the end",
    summary: "Start at the last index and work backward. For each index, ask: can the end be \
              reached from here?",
    caption: "can finish",
    recurrence: BACKWARD,
    sentence,
    conclusion: "You start at index 0, so that cell holds the answer.",
};

const MISTAKE: Method = Method {
    title: "Always the longest jump",
    summary: "Jump as far as you can each time. But a shorter jump can land on a better number.",
    recurrence: Recurrence { formula: greedy, ..BACKWARD },
    sentence: |row, cell, can| match longest_jump(row, cell) {
        0 => sentence(row, cell, can),
        jump => format!("It tries only the jump to index {}.", cell.moved(0, jump).at.col),
    },
    ..SOLUTION
};

const JUMPS: Retrace = Retrace {
    title: "The jumps",
    link: |_, from, to| match to.map(|to| (to.at.col, to.at.col - from.at.col)) {
        Some((index, jump)) => {
            Link::adding(format!("+{jump}"), format!("Jump {jump}, to index {index}."))
        }
        None => Link::saying("This is the last index."),
    },
    result: |jumps| format!("This way takes {}.", count(jumps.len(), "jump")),
};

pub(super) static PROBLEM: Problem = Problem {
    id: "jump-game",
    title: "Jump game",
    leetcode: 55,
    statement: "You start at index 0. Each number is the longest jump that you may make from there, \
                and a shorter one is allowed too. Can you reach the last index?",
    function: "canJump",
    parameters: &[Parameter::within("nums", Kind::List, [1, 10_000], [0, 100_000])],
    example: "[3,4,2,1,0,2,0,1]",
    call: "can",
    answer: Answer::truth("The end can be reached"),
    floor: FloorPlan::FirstArgument,
    look: Look {
        noun: "index",
        room: |jump| (if jump == 0 { Hue::Harm } else { Hue::Neutral }, None),
        badge: |rooms, at| (at == rooms.size().last()).then_some(Icon::Flag),
        walker: Some(Icon::Robot),
        has_totals: false,
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "An index and the last jump. Fill forward.",
            "That keeps too much. The next jump depends only on the number where you stand.",
        ),
        Choice::wrong(
            "No state. Always take the longest jump.",
            "The longest jump can land on a 0. Try 2, 3, 0, 0, 1.",
        ),
        Choice::right(
            "An index. Fill either way.",
            "Ask whether the end can be reached from each index, or whether each index can be \
             reached from the start.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[2,3,0,0,1]" }],
    extras: Extras { fast_table: Some(fast_table), retrace: Some(JUMPS), ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::OneRow,
    idea: "Can the end be reached from here?",
    news: "The table holds true or false, and it fills from the end.",
    why: "What you can do from an index does not depend on how you got there. A cell reads \
          cells after it, so the table fills from the right.",
    cost: "O(n²) time and O(n) space. Keep only the nearest true index, and it takes O(n) \
           time and O(1) space.",
    hints: &[
        Hint::on("[2,3,0,0,1]", "Always take the longest jump on this list. Can you do better?"),
        Hint::new(
            "From which indices can you reach the last one in a single jump? What about the \
             indices that can reach those?",
        ),
        Hint::new(
            "Let can[i] say whether the end can be reached from index i. What is it for the \
             last index? For a 0 before it?",
        ),
        Hint::new(
            "Which cells does can[i] read, and in which order must they be filled? Is any of \
             them more useful than the nearest true one?",
        ),
        Hint::new(
            "can[i] = any(can[i + 1], …, can[i + nums[i]]). It is enough to keep the nearest \
             true index: i is true if i + nums[i] reaches it.",
        ),
    ],
    listings: listings!("family/jump-game", "java", "cpp"),
    slips: &[["i + nums[i]", "i + nums[i] - 1"]],
    meanings: &[
        TableMeaning::new("whether the end can be reached from each index", BACKWARD, "at index 0"),
        TableMeaning::new("whether each index can be reached", FORWARD, "at the last index"),
    ],
    cases: Cases {
        blocker: Some(0),
        most_at_full_size: 1,
        samples: &["[3,4,2,1,0,2,0,1]", "[2,1,3,0,0,1,2,0,0,4]"],
        own: close_calls,
        ..Cases::new(40)
    },
};

const FORWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: |row, cell| {
        let reaches = |from: &Cell| from.at.col + row.room(from.at) as usize >= cell.at.col;
        let before: Vec<_> = row.row(0).take(cell.at.col).filter(reaches).collect();
        let is_start = cell.at == Pos::START;
        Some(if before.is_empty() { Expr::truth("", is_start) } else { Expr::max_of(before) })
    },
    answer: |row| Expr::max_of([row.last()]),
};

/// Lists on which one jump decides. The falling ones stop code that has no memo.
fn close_calls() -> Vec<Input> {
    let mut lists = Vec::new();
    for extra in [0, 1] {
        for length in [40, 300] {
            let mut falling: Vec<i64> = (0..length).rev().chain([0]).collect();
            falling[length as usize / 2] += extra;
            lists.push(falling);
        }
        let mut steps = vec![1; 10_000];
        steps[9998] = extra;
        let mut leap = vec![0; 10_000];
        leap[0] = 9998 + extra;
        lists.extend([steps, leap]);
    }
    lists.into_iter().map(Input::from).collect()
}

fn sentence(row: &Tables, cell: Cell, _: Value) -> String {
    match row.chain(cell).nth(1) {
        _ if cell == row.last() => "This is the last index, so you are already there.".to_owned(),
        _ if row.room(cell.at) == 0 => "You cannot jump from a 0.".to_owned(),
        Some(next) => format!("You can jump to index {}, which is true.", next.at.col),
        None => "Every index within reach is false.".to_owned(),
    }
}
