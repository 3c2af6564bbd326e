//! What must hold for every definition, and the kinds of argument that no problem has yet.

use super::input::{read_first, read_now};
use super::prelude::*;
use super::{ALL, Argument, Puzzle};
use crate::grid::Dice;

#[test]
fn each_text_in_a_definition_is_an_input_within_the_limits_of_leetcode() {
    for problem in ALL {
        let counterexamples = problem.mistakes.iter().map(|mistake| mistake.counterexample);
        let hinted = problem.hints.iter().filter_map(|hint| hint.input);
        for text in counterexamples.chain(hinted).chain([problem.cases.example]) {
            let input = read_first(problem, text).expect(text).puzzle.input();
            for (parameter, argument) in problem.parameters.iter().zip(&input.arguments) {
                assert_eq!(parameter.check(argument, &input, &parameter.leetcode), Ok(()));
            }
        }
    }
}

#[test]
fn the_page_takes_all_that_leetcode_does() {
    for Parameter { name, leetcode, page, .. } in ALL.iter().flat_map(|problem| problem.parameters)
    {
        for (narrow, wide) in [(&leetcode.length, &page.length), (&leetcode.values, &page.values)] {
            assert!(wide.contains(narrow.start()) && wide.contains(narrow.end()), "{name}");
        }
    }
}

#[test]
fn the_dungeons_expression_agrees_with_its_fast_solver() {
    let mut dice = Dice::new(23);
    let mut without_route = 0;
    for _ in 0..300 {
        let size = Size { rows: 1 + dice.index(5), cols: 1 + dice.index(5) };
        let rooms = Dungeon::build(size, |_| (!dice.happens(0.1)).then(|| dice.between(-9, 6)));
        let puzzle = Puzzle::from(rooms);
        assert_eq!(puzzle.answer_by(puzzle.problem.solution.recurrence), puzzle.answer());
        without_route += usize::from(puzzle.answer() == Value::Unreached);
    }
    assert!((30..200).contains(&without_route), "{without_route}");
}

const LETTERS: Limits = Limits { length: 0..=5, values: 'a' as i64..='z' as i64 };
const COINS: Limits = Limits { length: 1..=3, values: 1..=2_147_483_647 };

/// The fewest coins that pay for a word, at `price` a letter. The board has one room for each sum.
static PAYING: Problem = Problem {
    parameters: &[
        Parameter { name: "coins", kind: Kind::List, leetcode: COINS, page: COINS },
        Parameter { name: "word1", kind: Kind::Text, leetcode: LETTERS, page: LETTERS },
        Parameter::number("price", 0, 9),
    ],
    answer: Answer { without_route: Value::Number(-1), ..Answer::whole("Coins") },
    floor: FloorPlan::Drawn { rooms: sums, margin: 0 },
    solution: Method {
        recurrence: Recurrence {
            axes: Axes::Forward,
            formula: fewest_coins,
            answer: |sums| Expr::Read(sums.last()),
        },
        ..super::triangle::PROBLEM.solution
    },
    id: "paying",
    title: "",
    leetcode: 0,
    statement: "",
    function: "",
    look: Look::PLAIN,
    choices: &[],
    mistakes: &[],
    meanings: &[],
    hints: &[],
    cases: Cases::new("", 0),
    listings: &[],
    extras: Extras::NONE,
};

fn sums(input: &Input) -> Dungeon {
    let cols = 1 + input.arguments[1].weight() * input.number(2) as usize;
    Dungeon::build(Size { rows: 1, cols }, |_| Some(0))
}

fn fewest_coins(sums: &Tables, sum: Cell) -> Option<Expr<Cell>> {
    let Argument::List(coins) = &sums.input.arguments[0] else { return None };
    let before = Expr::min_of(coins.iter().map(|&coin| sum.moved(0, -coin as isize)));
    Some(if sum.at == Pos::START { Expr::Constant(0) } else { before.plus(Expr::Constant(1)) })
}

#[test]
fn lists_texts_and_numbers_are_read_in_each_layout_and_written_back() {
    let written = r#"coins=[1,4,2147483647],word1="abc",price=2"#;
    for text in [
        written,
        "Input: coins = [1, 4, 2147483647], word1 = \"abc\", price = 2\nOutput: 3",
        "[1,4,2147483647]\n\"abc\"\n2",
        "coins =\n[1,4,2147483647]\nword1 =\n\"abc\"\nprice =\n2",
        r#"{"price":2,"word1":"abc","coins":[1,4,2147483647]}"#,
    ] {
        let found = read_first(&PAYING, text).expect(text);
        // 4 + 1 + 1
        assert_eq!((found.puzzle.answer(), found.notes.len()), (Value::Number(3), 0), "{text}");
        assert_eq!(found.puzzle.text(), written);
        assert_eq!(found.puzzle.input().json(), r#"[[1,4,2147483647],"abc",2]"#);
    }
    let two = read_now(&PAYING, "[2]\n\"a\"\n3\n[1]\n\"\"\n0").unwrap();
    assert_eq!((two.puzzle.answer(), two.sizes.len()), (Value::Number(-1), 2));
}

#[test]
fn each_argument_that_is_not_on_the_board_has_a_field_and_is_refused_by_name() {
    let puzzle = read_first(&PAYING, r#"[2] "ab" 3"#).unwrap().puzzle;
    let fields: Vec<_> = puzzle.fields().into_iter().map(|field| field.value).collect();
    assert_eq!(fields, ["[2]", "\"ab\"", "3"]);
    assert_eq!(puzzle.with_field("coins", "3, 6").unwrap().answer(), Value::Number(1));
    assert_eq!(puzzle.with_field("word1", "abcd").unwrap().answer(), Value::Number(6));
    for (name, text, message) in [
        ("coins", "[2,0]", "coins[1]: must be from 1 to 2,147,483,647, not 0."),
        ("coins", "[]", "The length of coins: must be from 1 to 3, not 0."),
        ("word1", "aB", "word1: “B” is not a letter from a to z."),
        ("word1", "abcdef", "The length of word1: must be from 0 to 5, not 6."),
    ] {
        assert_eq!(puzzle.with_field(name, text).unwrap_err().to_string(), message);
    }
}
