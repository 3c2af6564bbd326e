//! LeetCode 416: whether a list splits into two parts with equal sums.

use super::prelude::*;

/// Row `i` may use the first `i` numbers:
///
/// `can[i][sum] = any(can[i - 1][sum], can[i - 1][sum - nums[i - 1]])`
fn can_make(sums: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(leave_or_take(sums, cell, -1))
}

/// The mistake: one row, filled upward. The smaller sum has this number in it already.
fn upward(sums: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(leave_or_take(sums, cell, 0))
}

fn leave_or_take(sums: &Tables, cell: Cell, rows_to_rest: isize) -> Expr<Cell> {
    match number_of(sums, cell) {
        None => Expr::truth("no numbers", cell.at.col == 0),
        Some(number) => {
            Expr::max_of([cell.moved(-1, 0), cell.moved(rows_to_rest, -number as isize)])
        }
    }
}

/// The number that a cell's row adds.
fn number_of(sums: &Tables, cell: Cell) -> Option<i64> {
    Some(sums.input.list(0)[cell.at.row.checked_sub(1)?])
}

fn total(input: &Input) -> usize {
    input.list(0).iter().sum::<i64>() as usize
}

fn fast_table(input: &Input, size: Size) -> Grid<i16> {
    let mut can = vec![0; size.cols];
    can[0] = 1;
    for (row, &number) in input.list(0).iter().enumerate() {
        can.extend_from_within(row * size.cols..);
        let (above, new) = can[row * size.cols..].split_at_mut(size.cols);
        for (cell, rest) in new.iter_mut().skip(number as usize).zip(above) {
            *cell |= *rest;
        }
    }
    Grid::new(size, can)
}

const SUMS: Drawing = Drawing {
    names: |input| {
        let numbers = input.list(0).iter().map(|&number| num(number));
        [std::iter::once("∅".to_owned()).chain(numbers).collect(), Vec::new()]
    },
    axes: "Down: one more number. Across: a sum.",
    ..Drawing::new(
        |input| Size { rows: input.list(0).len() + 1, cols: total(input) / 2 + 1 },
        |_, size| Dungeon::filled(size, 0),
    )
};

const ROW_BY_ROW: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: can_make,
    answer: |sums| match total(&sums.input) % 2 {
        0 => Expr::max_of([sums.last()]),
        _ => Expr::truth("the total is odd", false),
    },
};

const SOLUTION: Method = Method {
    title: "Which sums can be made",
    summary: "One part must make half of the total. Add one number at a time, and ask for each \
              sum: can some of the numbers so far make it?",
    caption: "can be made",
    recurrence: ROW_BY_ROW,
    sentence,
    conclusion: "An odd total has no equal halves. For an even one, the last cell says whether some \
                 numbers make half of it.",
};

const MISTAKE: Method = Method {
    title: "One row, filled upward",
    summary: "Keep one row, and fill it from the small sums to the large ones. But then a sum reads \
              a cell that has used this number already.",
    recurrence: Recurrence { formula: upward, ..ROW_BY_ROW },
    sentence: |sums, cell, can| match number_of(sums, cell) {
        Some(number) if number <= cell.at.col as i64 => format!(
            "It reads the sum {} in this same row, where the {number} may be used already.",
            cell.at.col as i64 - number
        ),
        _ => sentence(sums, cell, can),
    },
    ..SOLUTION
};

const ONE_HALF: Retrace = Retrace {
    title: "One half",
    link: |sums, from, to| match number_of(sums, from).zip(to) {
        Some((number, to)) if to.at.col == from.at.col => {
            Link::saying(format!("The {number} is left out. It goes in the other half."))
        }
        Some((number, to)) => {
            Link::adding(num(number), format!("Take the {number}. That leaves {}.", to.at.col))
        }
        None => Link::saying("No sum is left to make."),
    },
    result: |numbers| format!("One half is {}.", listed(&numbers, " + ", 20)),
};

pub(super) static PROBLEM: Problem = Problem {
    id: "equal-partition",
    title: "Partition equal subset sum",
    leetcode: 416,
    statement: "Put each number of the list in one of two parts. Can the two parts have the same \
                sum?",
    function: "canPartition",
    parameters: &[Parameter::within("nums", Kind::List, [1, 200], [1, 100])],
    example: "[2,1,3,4]",
    call: "can",
    answer: Answer::truth("Equal halves exist"),
    floor: FloorPlan::Drawn(SUMS),
    look: Look {
        room: |_| (Hue::Neutral, None),
        labels: Labels::None,
        has_totals: false,
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "A sum. Fill from 0 up, as for coins.",
            "A coin can be used again, but each number here is used once. The state must know \
             which numbers are left.",
        ),
        Choice::right(
            "How many numbers are used, and a sum. Fill row by row.",
            "Take the numbers in order. Then a count says which are left, and one sum says \
             where both parts stand.",
        ),
        Choice::wrong(
            "The sums of both parts. Fill forward.",
            "That keeps too much. If you know one part’s sum and the numbers so far, you know \
             the other’s.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[1,2,5]" }],
    extras: Extras { fast_table: Some(fast_table), retrace: Some(ONE_HALF), ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::Sequences,
    idea: "Each number is used at most once",
    news: "This is the 0/1 knapsack: like coins, but each number can be used only once.",
    why: "One part must make half of the total. A row reads only the row above, so no number \
          is used twice. With a single row, fill it from the large sums down for the same \
          reason.",
    cost: "O(n × total) time. O(n × total) space, or O(total) with one row.",
    hints: &[
        Hint::on(
            "[3,3,2,2,2]",
            "Give each number, from the largest, to the part with the smaller sum. Can you do \
             better here?",
        ),
        Hint::new(
            "If both parts are equal, what is the sum of one part? When can you answer at once?",
        ),
        Hint::new(
            "Let can[i][s] say whether some of the first i numbers add up to s. What is the row \
             for no numbers?",
        ),
        Hint::new(
            "The next number is left out or taken. Which cell of the row above does each choice \
             read?",
        ),
        Hint::new(
            "can[i][s] = can[i − 1][s] or can[i − 1][s − nums[i − 1]]. With one row, go from \
             the large sums down, so that no number is used twice.",
        ),
    ],
    listings: listings!("family/equal-partition", "java", "cpp"),
    slips: &[["above[s - num]", "can[s - num]"]],
    meanings: &[TableMeaning::new(
        "whether the numbers so far can make each sum",
        ROW_BY_ROW,
        "in the last cell",
    )],
    cases: Cases {
        most_at_full_size: 1,
        samples: &["[2,1,3,4,6]", "[3,5,1,2,4,3]"],
        own: nearly_equal,
        ..Cases::new(24)
    },
};

/// Even totals with few splits or none. The last has the largest total.
fn nearly_equal() -> Vec<Input> {
    let mut dice = Dice::new(416);
    let mut lists = Vec::new();
    for length in (5..=9).cycle().take(40) {
        let mut list: Vec<i64> = (0..length).map(|_| dice.between(2, 99)).collect();
        list[0] += list.iter().sum::<i64>() % 2;
        lists.push(list);
    }
    lists.extend([vec![2; 61], [vec![100; 60], vec![99, 97]].concat(), vec![100; 200]]);
    lists.into_iter().map(Input::from).collect()
}

fn sentence(sums: &Tables, cell: Cell, can: Value) -> String {
    let sum = cell.at.col as i64;
    match number_of(sums, cell) {
        None => "With no numbers, only the sum 0 can be made.".to_owned(),
        Some(number) if sums.is_true(cell.moved(-1, 0)) => {
            format!("The sum {sum} can be made without this {number}.")
        }
        Some(number) if can.has_way() => {
            format!("The numbers before make {}. With this {number}, that is {sum}.", sum - number)
        }
        Some(number) if number > sum => {
            format!("The numbers before cannot make {sum}, and this {number} is too large.")
        }
        Some(number) => format!("The numbers before make neither {sum} nor {}.", sum - number),
    }
}
