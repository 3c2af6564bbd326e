//! LeetCode 322: the fewest coins that make an amount.

use super::prelude::*;

const COIN: i64 = 1;

/// `fewest[a] = min(fewest[a - coin] for each coin) + 1`
fn fewest(amounts: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(one_more(cell, fitting(amounts, cell)))
}

/// The mistake: only the largest coin that fits is tried.
fn greedy(amounts: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    Some(one_more(cell, fitting(amounts, cell).max().into_iter()))
}

fn one_more(cell: Cell, coins: impl Iterator<Item = i64>) -> Expr<Cell> {
    let rests: Vec<_> = coins.map(|coin| cell.moved(0, -coin as isize)).collect();
    match cell.at.col {
        0 => Expr::named("no coins", 0),
        _ if rests.is_empty() => Expr::given("no coin fits", Value::Infinite),
        _ => Expr::min_of(rests).plus(Expr::Constant(1)),
    }
}

/// Each coin that is not above the cell's amount, once.
fn fitting(amounts: &Tables, cell: Cell) -> impl Iterator<Item = i64> {
    let coins = amounts.input.list(0);
    let fits = move |&index: &usize| {
        coins[index] <= cell.at.col as i64 && !coins[..index].contains(&coins[index])
    };
    (0..coins.len()).filter(fits).map(|index| coins[index])
}

/// A room for each amount. Those that one coin makes are marked.
fn amounts(input: &Input, size: Size) -> Dungeon {
    Dungeon::build(size, |at| Some(i64::from(input.list(0).contains(&(at.col as i64)))))
}

const UPWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: fewest,
    answer: |amounts| Expr::min_of([amounts.last()]),
};

const SOLUTION: Method = Method {
    title: "Every amount from 0 up",
    summary: "Start with the amount 0. For each larger amount, ask: which coin should be the last \
              one?",
    caption: "coins",
    recurrence: UPWARD,
    sentence,
    conclusion: "The last cell is the whole amount. If it holds ∞, the answer is −1.",
};

const MISTAKE: Method = Method {
    title: "The largest coin first",
    summary: "Always take the largest coin that fits. But what is left may then need many small \
              coins.",
    recurrence: Recurrence { formula: greedy, ..UPWARD },
    sentence: |amounts, cell, fewest| match fitting(amounts, cell).max() {
        Some(coin) => format!("It tries only the largest coin that fits, which is {}.", num(coin)),
        None => sentence(amounts, cell, fewest),
    },
    ..SOLUTION
};

const COINS: Retrace = Retrace {
    title: "The coins",
    link: |_, from, to| match to {
        Some(to) => {
            let coin = num((from.at.col - to.at.col) as i64);
            let sentence = format!("Take a coin of {coin}. That leaves {}.", num(to.at.col as i64));
            Link::adding(coin, sentence)
        }
        None => Link::saying("Nothing is left to pay."),
    },
    result: |coins| match coins.len() {
        0 => "No coin is needed.".to_owned(),
        taken => format!("That takes {}: {}.", count(taken, "coin"), listed(&coins, " + ", 20)),
    },
};

pub(super) static PROBLEM: Problem = Problem {
    id: "coin-change",
    title: "Coin change",
    leetcode: 322,
    statement: "You have as many coins of each value as you like. What is the fewest coins that add \
                up to the amount? If no coins do, the answer is −1.",
    function: "coinChange",
    parameters: &[
        Parameter::within("coins", Kind::List, [1, 12], [1, i32::MAX as i64]),
        Parameter::number("amount", 0, 10_000),
    ],
    example: "coins = [2,3,5], amount = 9",
    call: "fewest",
    answer: Answer {
        without_route: Value::Number(-1),
        is_infinity_no_route: true,
        ..Answer::whole("Fewest coins")
    },
    floor: FloorPlan::Drawn(Drawing {
        is_one_row: true,
        axes: "Across: an amount.",
        ..Drawing::new(|input| Size { rows: 1, cols: input.number(1) as usize + 1 }, amounts)
    }),
    look: Look {
        noun: "amount",
        room: |room| {
            if room == COIN { (Hue::Help, Some(Icon::Coin)) } else { (Hue::Neutral, None) }
        },
        labels: Labels::None,
        has_totals: false,
        ..Look::PLAIN
    },
    choices: &[
        Choice::right(
            "The amount. Fill from 0 up.",
            "A coin can be used again, so only the amount matters. Each amount reads smaller \
             ones.",
        ),
        Choice::wrong(
            "The amount and the coins already used. Fill from 0 up.",
            "That keeps too much. No coin runs out, so the coins already used change nothing.",
        ),
        Choice::wrong(
            "No state. Take the largest coin first.",
            "With the coins 1, 3 and 4, that pays 6 with one coin too many.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "coins = [1,3,4], amount = 6" }],
    extras: Extras { retrace: Some(COINS), ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::OneRow,
    idea: "One read for each coin",
    news: "The index is an amount, not a place in the input. A cell has one read for each \
           coin, and can be infinite.",
    why: "No coin runs out, so the amount that is left is the whole state. Each amount reads \
          smaller amounts, so the table fills from 0 up.",
    cost: "O(amount × coins) time, and O(amount) space.",
    hints: &[
        Hint::on(
            "coins = [1,3,4], amount = 6",
            "Always take the largest coin that fits. Can you do better here?",
        ),
        Hint::new("Suppose that you know the last coin. What is left to solve?"),
        Hint::new("Let fewest[a] be the fewest coins that make the amount a. What is fewest[0]?"),
        Hint::new(
            "You do not know the last coin, so try each one. What should a cell hold if no \
             coins make its amount?",
        ),
        Hint::new(
            "fewest[a] = min(fewest[a − coin] for each coin that fits) + 1. With no way it is \
             infinite, and at the end that becomes −1.",
        ),
    ],
    listings: listings!("family/coin-change", "java", "cpp"),
    slips: &[["coin <= a", "coin < a"]],
    meanings: &[TableMeaning::new("the fewest coins for each amount", UPWARD, "in the last cell")],
    cases: Cases {
        has_patterns: false,
        samples: &["coins = [2,3,5], amount = 14", "coins = [4,1,6], amount = 13"],
        own: purses,
        ..Cases::new(0)
    },
};

/// Amounts that take the most coins, that nothing makes, and that trap a greedy choice.
fn purses() -> Vec<Input> {
    let purse = |coins: Vec<i64>, amount: i64| Input {
        arguments: vec![Argument::List(coins), Argument::Number(amount)],
    };
    let largest = i32::MAX.into();
    let mut dice = Dice::new(322);
    let mut purses = vec![purse(vec![largest], 2), purse(vec![1, largest], 2)];
    for (kinds, highest, amount) in [(3, 12, 40), (4, 40, 150), (6, 200, 700)] {
        for _ in 0..12 {
            let coins = (0..kinds).map(|_| dice.between(2, highest)).collect();
            purses.push(purse(coins, dice.between(amount / 2, amount)));
        }
    }
    purses.extend([
        purse(vec![2, 4, 6, 8, 10], 301),
        purse(vec![10_000, 9999], 10_000),
        purse(vec![1], 10_000),
        purse(vec![2], 9999),
        purse(vec![3, 7, 405, 436], 8839),
        purse((1..=12).map(|step| 410 + step).collect(), 9864),
    ]);
    purses
}

fn sentence(amounts: &Tables, cell: Cell, fewest: Value) -> String {
    match amounts.chain(cell).nth(1) {
        _ if cell.at.col == 0 => "The amount 0 takes no coins.".to_owned(),
        Some(rest) => format!(
            "A best last coin is {}. It leaves {}, so the count is {}.",
            num((cell.at.col - rest.at.col) as i64),
            num(rest.at.col as i64),
            fewest.text()
        ),
        None if fitting(amounts, cell).next().is_none() => {
            "Every coin is too large for this amount.".to_owned()
        }
        None => "Each coin that fits leaves an amount that no coins make.".to_owned(),
    }
}
