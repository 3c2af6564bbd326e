//! What must hold for every definition, and the reading of each kind of argument.

use super::input::{read_first, read_now};
use super::prelude::*;
use super::{ALL, Puzzle};
use crate::work::finish;

#[test]
fn each_text_in_a_definition_is_an_input_within_the_limits_of_leetcode() {
    for problem in ALL {
        let counterexamples = problem.mistakes.iter().map(|mistake| mistake.counterexample);
        let hinted = problem.study().hints.iter().filter_map(|hint| hint.input);
        for text in counterexamples
            .chain(hinted)
            .chain(problem.study().cases.samples.iter().copied())
            .chain([problem.example])
        {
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

#[test]
fn every_problem_has_all_that_a_learner_is_offered() {
    for problem in ALL {
        let study = problem.study();
        assert_eq!(study.hints.len(), 5, "{}", problem.id);
        for language in ["python", "javascript", "java", "cpp"]
            .into_iter()
            .filter(|_| !problem.has_algorithms())
        {
            assert_eq!(study.listing(language).unwrap().language, language, "{}", problem.id);
            assert!(study.wrong_sample(language).is_some(), "{} {language}", problem.id);
        }
    }
}

fn random_input(problem: &Problem, dice: &mut Dice) -> Input {
    let arguments = problem.parameters.iter().map(|parameter| {
        let length = dice.between(2, 12);
        let lowest = *parameter.leetcode.values.start();
        let values: Vec<_> = (0..length).map(|_| dice.between(lowest, lowest + 3)).collect();
        match parameter.kind {
            Kind::Text => Argument::Text(values.iter().map(|&code| code as u8 as char).collect()),
            _ => Argument::List(values),
        }
    });
    (problem.study().cases.mend)(Input { arguments: arguments.collect() })
}

#[test]
fn each_fast_table_holds_what_the_expression_gives_in_the_same_order() {
    let mut dice = Dice::new(27);
    for problem in ALL.iter().filter(|problem| problem.extras.fast_table.is_some()) {
        for _ in 0..200 {
            let puzzle = Puzzle::new(problem, random_input(problem, &mut dice)).unwrap();
            let fast = finish(async |pace| Tables::solved(&puzzle, pace).await);
            let slow =
                finish(async |pace| Tables::fill(&puzzle, problem.solution.recurrence, pace).await);
            let entries = |tables: &Tables| -> Vec<_> {
                tables.cells().map(|cell| (cell, tables.get(cell))).collect()
            };
            assert_eq!(entries(&fast), entries(&slow), "{} {}", problem.id, puzzle.text());
        }
    }
}

#[test]
fn lists_texts_and_numbers_are_read_in_each_layout_and_written_back() {
    let coins = [
        "coins=[1,4,2147483647],amount=6",
        "Input: coins = [1, 4, 2147483647], amount = 6\nOutput: 3",
        "[1,4,2147483647]\n6",
        "coins =\n[1,4,2147483647]\namount =\n6",
        r#"{"amount":6,"coins":[1,4,2147483647]}"#,
    ];
    let words = [
        r#"word1="abc",word2="""#,
        "Example 1:\n\nInput: word1 = \"abc\", word2 = \"\"\nOutput: 3\nExplanation: delete each",
        "\"abc\"\n\"\"",
        "word1 = 'abc', word2 = ''",
        "word1 =\n“abc”\nword2 =\n“”",
    ];
    for (id, texts) in [("coin-change", coins), ("edit-distance", words)] {
        for text in texts {
            let found = read_first(Problem::find(id).unwrap(), text).expect(text);
            // 4 + 1 + 1, and three deletes.
            assert_eq!((found.puzzle.answer(), found.notes.len()), (Value::Number(3), 0), "{text}");
            assert_eq!(found.puzzle.text(), texts[0]);
        }
    }
    let two = read_now(Problem::find("coin-change").unwrap(), "[2]\n3\n[1]\n0").unwrap();
    assert_eq!((two.puzzle.answer(), two.sizes.len()), (Value::Number(-1), 2));
}

#[test]
fn each_argument_that_is_not_on_the_board_has_a_field_and_is_refused_by_name() {
    let example = |id| Puzzle::example(Problem::find(id).unwrap());
    let words = example("edit-distance");
    let fields: Vec<_> = words.fields().into_iter().map(|field| field.value).collect();
    assert_eq!(fields, ["\"horse\"", "\"ros\""]);
    assert_eq!(words.with_field("word2", "house").unwrap().answer(), Value::Number(1));
    assert_eq!(
        example("coin-change").with_field("coins", "3, 6").unwrap().answer(),
        Value::Number(2)
    );
    let long = "a".repeat(501);
    for (id, name, text, message) in [
        ("coin-change", "coins", "[2,0]", "coins[1]: must be from 1 to 2,147,483,647, not 0."),
        ("coin-change", "coins", "[]", "The length of coins: must be from 1 to 12, not 0."),
        ("coin-change", "amount", "10001", "amount: must be from 0 to 10,000, not 10,001."),
        ("edit-distance", "word1", "aB", "word1: “B” is not a letter from a to z."),
        ("edit-distance", "word1", &long, "The length of word1: must be from 0 to 500, not 501."),
        ("frog-jump", "stones", "[1,2]", "stones[0]: must be 0, not 1."),
        (
            "frog-jump",
            "stones",
            "[0,3,3]",
            "stones[2]: must be above the stone before it, which is at 3.",
        ),
    ] {
        assert_eq!(example(id).with_field(name, text).unwrap_err().to_string(), message);
    }
}
