//! LeetCode 72: the fewest edits that turn one word into another.

use super::prelude::*;
use super::two_texts::{self, Part};

/// With equal last letters, `edits[i][j] = edits[i - 1][j - 1]`. Otherwise it is
/// `min(edits[i - 1][j - 1], edits[i - 1][j], edits[i][j - 1]) + 1`: replace, delete or insert.
/// On the border only one of those three is there.
fn edits(words: &Tables, cell: Cell, part: Part) -> Option<Expr<Cell>> {
    let shorter = part.shorter(cell);
    Some(match part.letters(words, cell) {
        [None, None] => Expr::named("two empty words", 0),
        [down, across] if down == across => Expr::min_of([shorter[0]]),
        _ => Expr::min_of(shorter).plus(Expr::Constant(1)),
    })
}

/// The mistake: the first row and column are left at 0.
fn border_of_zeros(words: &Tables, cell: Cell) -> Option<Expr<Cell>> {
    if is_border(cell) { Some(Expr::named("border", 0)) } else { edits(words, cell, Part::Start) }
}

fn is_border(cell: Cell) -> bool {
    cell.at.row == 0 || cell.at.col == 0
}

fn fast_table(input: &Input, size: Size) -> Grid<i16> {
    two_texts::fill(
        input,
        size,
        |letters| letters as i16,
        |is_equal, [both, first, second]| {
            if is_equal { both } else { both.min(first).min(second) + 1 }
        },
    )
}

const FORWARD: Recurrence = Recurrence {
    axes: Axes::Forward,
    formula: |words, cell| edits(words, cell, Part::Start),
    answer: |words| Expr::min_of([words.last()]),
};

const BACKWARD: Recurrence = Recurrence {
    axes: Axes::Backward,
    formula: |words, cell| edits(words, cell, Part::End),
    answer: |_| Expr::min_of([Pos::START.into()]),
};

const SOLUTION: Method = Method {
    title: "Replace, delete or insert",
    summary: "A cell stands for the first letters of each word. For each cell, ask: how many edits \
              turn those of the first word into those of the second?",
    caption: "edits",
    recurrence: FORWARD,
    sentence,
    conclusion: "The last cell stands for both whole words, so it holds the answer.",
};

const MISTAKE: Method = Method {
    title: "A border of zeros",
    summary: "Leave the first row and column at 0. But each letter must be deleted or inserted when \
              the other word is empty.",
    recurrence: Recurrence { formula: border_of_zeros, ..FORWARD },
    sentence: |words, cell, fewest| {
        if is_border(cell) {
            return "This cell is on the border, so it stays 0.".to_owned();
        }
        sentence(words, cell, fewest)
    },
    ..SOLUTION
};

/// The edit that leads from one cell to the one that it picks, as a tag and in words.
fn edit(words: &Tables, from: Cell, to: Cell) -> Option<[String; 2]> {
    let [down, across] = Part::Start.letters(words, from);
    let deleted = down.filter(|_| to.at.row < from.at.row);
    let inserted = across.filter(|_| to.at.col < from.at.col);
    Some(match (deleted, inserted) {
        (Some(old), Some(new)) if old != new => {
            [format!("{old}→{new}"), format!("replace “{old}” with “{new}”")]
        }
        (Some(old), None) => [format!("−{old}"), format!("delete “{old}”")],
        (None, Some(new)) => [format!("+{new}"), format!("insert “{new}”")],
        _ => return None,
    })
}

const EDITS: Retrace = Retrace {
    title: "The edits",
    link: |words, from, to| match to.map(|to| edit(words, from, to)) {
        Some(Some([tag, edit])) => Link::adding(tag, format!("One edit: {edit}.")),
        Some(None) => Link::saying("The letters are equal, so they need no edit."),
        None => Link::saying("No letters are left."),
    },
    result: |mut edits| {
        edits.reverse();
        match edits.len() {
            0 => "The words are already the same.".to_owned(),
            made => format!("That is {}: {}.", count(made, "edit"), listed(&edits, ", ", 15)),
        }
    },
};

pub(super) static PROBLEM: Problem = Problem {
    id: "edit-distance",
    title: "Edit distance",
    leetcode: 72,
    statement: "One edit inserts, deletes or replaces a letter. What is the fewest edits that turn \
                the first word into the second?",
    function: "minDistance",
    parameters: &[two_texts::parameter("word1", [0, 500]), two_texts::parameter("word2", [0, 500])],
    example: r#"word1 = "horse", word2 = "ros""#,
    call: "edits",
    answer: Answer::whole("Fewest edits"),
    floor: two_texts::FLOOR,
    look: two_texts::LOOK,
    choices: &[
        Choice::wrong(
            "The word after the edits so far. Fill forward.",
            "There are far too many such words. Go through the letters in order, and only the \
             places matter.",
        ),
        Choice::wrong(
            "One place for both words. Fill forward.",
            "An insert or a delete moves on in only one word, so the two places can differ.",
        ),
        Choice::right(
            "A place in each word. Fill either way.",
            "Each edit uses up a letter of one word, or of both. Two numbers say what is left.",
        ),
    ],
    solution: SOLUTION,
    mistakes: &[Mistake { method: MISTAKE, counterexample: r#"word1 = "cat", word2 = "at""# }],
    extras: Extras { fast_table: Some(fast_table), retrace: Some(EDITS), ..Extras::NONE },
};

pub(super) static STUDY: Study = Study {
    group: Group::Sequences,
    idea: "Three reads, and a border that counts",
    news: "The same table on two texts, but with three reads, and a border that is not 0.",
    why: "Each edit uses up a letter of one word or of both, so two lengths are the state. A \
          cell reads shorter beginnings, so the rows fill from the top, each from the left.",
    cost: "O(mn) time. O(mn) space, or O(n) with two rows if you need only the count.",
    hints: &[
        Hint::on(
            "word1 = \"cat\", word2 = \"at\"",
            "Compare these words place by place. How many letters differ, and how many edits \
             are really needed?",
        ),
        Hint::new("Look at the last letter of each word. What is left to solve if they are equal?"),
        Hint::new(
            "Let edits[i][j] be the answer for the first i and the first j letters. What is it \
             if one of them is 0?",
        ),
        Hint::new(
            "If the last letters differ, you replace, delete or insert one. Which cell is left \
             to solve after each?",
        ),
        Hint::new(
            "With equal letters, edits[i][j] = edits[i − 1][j − 1]. Otherwise it is min(edits[i \
             − 1][j − 1], edits[i − 1][j], edits[i][j − 1]) + 1. The border counts 0, 1, 2 and \
             so on.",
        ),
    ],
    listings: listings!("family/edit-distance", "java", "cpp"),
    slips: &[["edits[i][j] = i + j", "edits[i][j] = i"]],
    meanings: &[
        TableMeaning::new("the edits for each two beginnings", FORWARD, "in the last cell"),
        TableMeaning::new("the edits for each two endings", BACKWARD, "in the first cell"),
    ],
    cases: Cases {
        most_at_full_size: 1,
        samples: &[r#"word1 = "horse", word2 = "ros""#, r#"word1 = "abca", word2 = "bacab""#],
        own: || vec![two_texts::pair("a".repeat(500), "b".repeat(300))],
        ..Cases::new(30)
    },
};

fn sentence(words: &Tables, cell: Cell, _: Value) -> String {
    match words.chain(cell).nth(1).map(|to| edit(words, cell, to)) {
        None => "Two empty words need no edit.".to_owned(),
        Some(None) => "The last letters are equal, so they need no edit.".to_owned(),
        Some(Some([_, edit])) if is_border(cell) => {
            format!("The other word is empty, so {edit}.")
        }
        Some(Some([_, edit])) => format!("The last letters differ. A best choice is to {edit}."),
    }
}
