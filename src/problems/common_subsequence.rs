//! LeetCode 1143: the longest sequence of letters that two texts both have, in order.

use super::prelude::*;
use super::two_texts::{self, Part};

/// With equal last letters, `longest[i][j] = longest[i - 1][j - 1] + 1`. Otherwise it is
/// `max(longest[i - 1][j], longest[i][j - 1])`.
fn longest(texts: &Tables, cell: Cell, part: Part) -> Option<Expr<Cell>> {
    let [both, first, second] = part.shorter(cell);
    Some(match part.letters(texts, cell) {
        [None, _] | [_, None] => Expr::named("an empty text", 0),
        [down, across] if down == across => Expr::max_of([both]).plus(Expr::Constant(1)),
        _ => Expr::max_of([first, second]),
    })
}

/// The mistake: a match adds 1 to the better neighbour, which may have used one of its letters.
fn best_neighbour(texts: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    let [_, first, second] = Part::Start.shorter(cell);
    if common_letter(texts, cell).is_none() {
        return longest(texts, cell, Part::Start);
    }
    Some(Expr::max_of([first, second]).plus(Expr::Constant(1)))
}

fn common_letter(texts: &Tables, cell: Cell) -> Option<char> {
    let [down, across] = Part::Start.letters(texts, cell);
    down.filter(|_| down == across)
}

fn fast_table(input: &Input, size: Size) -> Grid<i16> {
    two_texts::fill(
        input,
        size,
        |_| 0,
        |is_equal, [both, first, second]| {
            if is_equal { both + 1 } else { first.max(second) }
        },
    )
}

const FORWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: |texts, cell| longest(texts, cell, Part::Start),
    answer: |texts| Expr::max_of([texts.last()]),
};

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: |texts, cell| longest(texts, cell, Part::End),
    answer: |_| Expr::max_of([Pos::START.into()]),
};

const SOLUTION: Method = Method {
    title: "Two beginnings",
    summary: "A cell stands for the first letters of each text. For each cell, ask: how long is \
              their longest common subsequence?",
    caption: "common letters",
    recurrence: FORWARD,
    sentence,
    conclusion: "The last cell stands for both whole texts, so it holds the answer.",
};

const MISTAKE: Method = Method {
    title: "Add 1 to the best neighbour",
    summary: "At equal letters, add 1 to the larger of the cells above and to the left. But those \
              may have used one of the two letters already.",
    recurrence: Recurrence { formula: best_neighbour, ..FORWARD },
    sentence: |texts, cell, length| match common_letter(texts, cell) {
        Some(letter) => {
            format!("Both letters are “{letter}”. It adds 1 to a neighbour, not to the diagonal.")
        }
        None => sentence(texts, cell, length),
    },
    ..SOLUTION
};

const SUBSEQUENCE: Retrace = Retrace {
    title: "The subsequence",
    link: |texts, from, to| {
        let [down, across] = Part::Start.letters(texts, from);
        match (to, down.zip(across)) {
            (Some(_), Some((letter, other))) if letter == other => {
                Link::adding(letter, format!("Both texts have this “{letter}”, so keep it."))
            }
            (Some(to), Some((down, across))) => {
                let dropped = if to.at.row < from.at.row { down } else { across };
                Link::saying(format!("The letters differ. Leave out the “{dropped}”."))
            }
            _ => Link::saying("One text has no letters left."),
        }
    },
    result: |mut letters| {
        letters.reverse();
        match letters.len() {
            0 => "The texts have no letter in common.".to_owned(),
            _ => format!("A longest common subsequence is “{}”.", listed(&letters, "", 40)),
        }
    },
};

pub(super) static PROBLEM: Problem = Problem {
    id: "common-subsequence",
    title: "Longest common subsequence",
    leetcode: 1143,
    statement: "A subsequence is what is left of a text when you delete some letters, or none. How \
                long is the longest subsequence that both texts have?",
    function: "longestCommonSubsequence",
    parameters: &[
        two_texts::parameter("text1", [1, 1000]),
        two_texts::parameter("text2", [1, 1000]),
    ],
    example: r#"text1 = "stone", text2 = "tune""#,
    call: "longest",
    answer: Answer::whole("Longest length"),
    floor: two_texts::FLOOR,
    look: two_texts::LOOK,
    choices: &[
        Choice::wrong(
            "A place in the first text. Fill forward.",
            "What can still be matched depends on how much of the second text is used up, too.",
        ),
        Choice::right(
            "A place in each text. Fill either way.",
            "Two numbers say which letters are left. Compare the beginnings of the texts, or \
             their ends.",
        ),
        Choice::wrong(
            "A place in each text, and the letters kept. Fill forward.",
            "That keeps too much. The letters that are kept do not change what can be matched \
             next.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: r#"text1 = "aab", text2 = "ab""# }],
    extras: Extras { fast_table: Some(fast_table), retrace: Some(SUBSEQUENCE), ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::Sequences,
    idea: "One index for each text",
    news: "There is no grid in the input. The table has one index for each of two texts, and \
           you walk back to the result.",
    why: "Only the letters that are left in each text matter, so two lengths are the state. \
          A cell reads shorter beginnings, so the rows fill from the top, each from the \
          left.",
    cost: "O(mn) time. O(mn) space, or O(n) with two rows if you need only the length.",
    hints: &[
        Hint::on(
            "text1 = \"abc\", text2 = \"bca\"",
            "Match each letter of the first text as early as you can. Can you do better here?",
        ),
        Hint::new("Look at the last letter of each text. What is left to solve if they are equal?"),
        Hint::new(
            "Let longest[i][j] be the answer for the first i and the first j letters. What is \
             it if one of them is 0?",
        ),
        Hint::new(
            "If the last letters differ, at least one of them is not used. Which two cells \
             stand for that?",
        ),
        Hint::new(
            "With equal letters, longest[i][j] = longest[i − 1][j − 1] + 1. Otherwise it is \
             max(longest[i − 1][j], longest[i][j − 1]).",
        ),
    ],
    listings: listings!("family/common-subsequence", "java", "cpp"),
    slips: &[["longest[i - 1][j - 1]", "longest[i - 1][j]"]],
    meanings: &[
        TableMeaning::new("the answer for each two beginnings", FORWARD, "in the last cell"),
        TableMeaning::new("the answer for each two endings", BACKWARD, "in the first cell"),
    ],
    cases: Cases {
        most_at_full_size: 1,
        samples: &[r#"text1 = "stones", text2 = "tunes""#, r#"text1 = "abca", text2 = "bacab""#],
        own: || vec![two_texts::pair("a".repeat(300), "a".repeat(300))],
        ..Cases::new(30)
    },
};

fn sentence(texts: &Tables, cell: Cell, _: Value) -> String {
    match Part::Start.letters(texts, cell) {
        [Some(down), Some(across)] if down == across => {
            format!("Both end in “{down}”. Keep it, and add 1 to the cell without both letters.")
        }
        [Some(down), Some(across)] => {
            format!(
                "“{down}” and “{across}” differ. Leave out one of them, and keep the longer result."
            )
        }
        _ => "One text has no letters here, so nothing is common.".to_owned(),
    }
}
