//! LeetCode 198: the largest sum of a list, with no two neighbours in it.

use super::prelude::*;

/// `most[i] = max(most[i - 1], most[i - 2] + nums[i])`: skip this house, or take it.
fn most_up_to(street: &Tables, house: Cell) -> Option<Expr<Cell>> {
    Some(skip_or_take(street, house, -1))
}

fn most_from(street: &Tables, house: Cell) -> Option<Expr<Cell>> {
    Some(skip_or_take(street, house, 1))
}

/// `way` leads to the houses that are already done.
fn skip_or_take(street: &Tables, house: Cell, way: isize) -> Expr<Cell> {
    Expr::Max(vec![Expr::Read(house.moved(0, way)), take(street, house, way)])
}

fn take(street: &Tables, house: Cell, way: isize) -> Expr<Cell> {
    let two_away = house.moved(0, 2 * way);
    let money = street.own(house.at);
    if street.has_room(two_away.at) { Expr::Read(two_away).plus(money) } else { money }
}

const FORWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: most_up_to,
    answer: |street| Expr::max_of([street.last()]),
};

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: most_from,
    answer: |_| Expr::max_of([Pos::START.into()]),
};

const SOLUTION: Method = Method {
    title: "Take it or skip it",
    summary: "Go along the street. For each house, ask: what is the most money from the houses up \
              to here?",
    caption: "most up to here",
    recurrence: FORWARD,
    sentence,
    conclusion: "The last house has the most money from the whole street.",
};

/// The mistake: take every second house.
const MISTAKE: Method = Method {
    title: "Every second house",
    summary: "Add up the even houses, add up the odd houses, and take the larger sum. But it can \
              be better to skip two houses in a row.",
    caption: "sum up to here",
    recurrence: Recurrence {
        axes: Axes::Forward,
        formula: |street, house| Some(take(street, house, -1)),
        answer: |street| Expr::max_of([street.last().moved(0, -1), street.last()]),
    },
    sentence: |_, house, sum| {
        let houses = ["even", "odd"][house.at.col % 2];
        format!("It takes every {houses} house. Their sum up to here is {}.", sum.text())
    },
    conclusion: "It takes the larger of the two sums.",
};

pub(super) static PROBLEM: Problem = Problem {
    id: "house-robber",
    title: "House robber",
    leetcode: 198,
    statement: "Each house in a street has some money. A robber may take it from any houses, but \
                never from two neighbours. What is the most money that he can take?",
    function: "rob",
    parameters: &[Parameter {
        name: "nums",
        kind: Kind::List,
        leetcode: Limits { length: 1..=100, values: 0..=400 },
        page: Limits { length: 1..=10_000, values: 0..=1_000_000 },
    }],
    example: "[2,7,9,3,1]",
    call: "most",
    answer: Answer::whole("Most money"),
    floor: FloorPlan::FirstArgument,
    look: Look {
        noun: "house",
        room: |money| (if money > 0 { Hue::Help } else { Hue::Neutral }, Some(Icon::House)),
        ..Look::PLAIN
    },
    choices: &[
        Choice::wrong(
            "A house and all the houses already taken. Fill forward.",
            "That works, but it keeps too much. Only the neighbour can stop you from taking a house.",
        ),
        Choice::right(
            "A house. Fill either way.",
            "Keep the most money up to each house, or the most from it. A street is the same from \
             both ends.",
        ),
        Choice::wrong(
            "Whether the house is odd or even. No table is needed.",
            "The best choice can have odd and even houses in it. Try 2, 1, 1, 2.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: "[2,1,1,2]" }],
    extras: Extras::NONE,
};

pub(super) static STUDY: Study = Study {
    group: Group::OneRow,
    idea: "Take it, or skip it",
    news: "A first recurrence: each house is taken or skipped, and a cell reads two earlier \
           cells.",
    why: "Only a neighbour can stop you from taking a house, so the index is all that must \
          be known. A cell reads cells before it, so the table fills from the left.",
    cost: "O(n) time. O(n) space, or O(1) with two variables.",
    hints: &[
        Hint {
            text: "Try to take every second house in this street. Can you do better?",
            input: Some("[2,1,1,2]"),
        },
        Hint::new("Look at the last house. What is left to decide if you take it? If you skip it?"),
        Hint::new(
            "Let most[i] be the most money from houses 0 to i. What are most[0] and most[1]?",
        ),
        Hint::new(
            "If you take house i, which is the last house before it that you may still take?",
        ),
        Hint::new("most[i] = max(most[i − 1], most[i − 2] + nums[i]). Before the street, it is 0."),
    ],
    listings: listings!("family/house-robber", "java", "cpp"),
    slips: &[["i >= 2", "i > 2"]],
    meanings: &[
        TableMeaning::new("the most money up to each house", FORWARD, "in the last house"),
        TableMeaning::new("the most money from each house on", BACKWARD, "in the first house"),
    ],
    cases: Cases::new(60),
};

fn sentence(street: &Tables, house: Cell, most: Value) -> String {
    if house.at == Pos::START {
        return format!("There is only one house so far, and it has {}.", most.text());
    }
    let skipped = street.get(house.moved(0, -1)).and_then(Value::number).unwrap_or(0);
    let before = street.get(house.moved(0, -2)).and_then(Value::number).unwrap_or(0);
    let taken = before + street.room(house.at);
    let choice = match taken - skipped {
        1.. => "So far, taking is better.",
        0 => "So far, both are as good.",
        ..0 => "So far, skipping is better.",
    };
    format!("Skipping this house keeps {}. Taking it makes {}. {choice}", num(skipped), num(taken))
}
