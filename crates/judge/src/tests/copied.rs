//! Texts that are laid out as LeetCode's pages give them. The inputs and answers are its examples.

use super::assert_says;
use crate::{Suspects, subject_of};
use dungeon_game::problems::input::{read, read_now};
use dungeon_game::problems::leetcode::Copied;
use dungeon_game::problems::{Problem, Puzzle};
use dungeon_game::work::finish;

const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

/// The answer for each input in a text. None of them may have a note.
fn answers(id: &str, text: &str) -> Vec<f64> {
    let problem = Problem::find(id).unwrap();
    let subject = subject_of(problem);
    let nth = |index| finish(async |pace| read(problem, text, index, pace).await).expect(text);
    let answer = |index| {
        let found = nth(index);
        assert_eq!(found.notes, [""; 0], "{text}");
        subject.answer(&found.puzzle.input())
    };
    (0..nth(0).sizes.len().max(1)).map(answer).collect()
}

fn reply(id: &str, text: &str) -> Result<String, String> {
    let problem = Problem::find(id).unwrap();
    Ok(Suspects::in_result(&Puzzle::example(problem), text, "")?.message)
}

#[test]
fn each_example_of_a_statement_is_read_with_no_note() {
    let obstacles = "A robot is on an m x n grid, at grid[0][0]. Count its routes.\n\nExample 1:\n\n\
        Input: obstacleGrid = [[0,0,0],[0,1,0],[0,0,0]]\nOutput: 2\nExplanation: Around the 3x3 grid:\n\
        1. Right -> Right -> Down -> Down\n2. Down -> Down -> Right -> Right\nExample 2:\n\n\
        Input: obstacleGrid = [[0,1],[0,0]]\nOutput: 1\n\nConstraints:\n1 <= m, n <= 100\n";
    assert_eq!(answers("unique-paths", obstacles), [2.0, 1.0]);
    let robots = "Robot #1 starts at (0, 0).\nExample 1:\nInput: grid = [[3,1,1],[2,5,1],[1,5,5],[2,1,1]]\n\
        Output: 24\nExplanation: Robot #1 takes (3 + 2 + 5 + 2) = 12.\nRobot #2 takes (1 + 5 + 5 + 1) = 12.\n\
        Example 2:\nInput: grid = [[1,0,0,0,0,0,1],[2,0,0,0,0,3,0],[2,0,9,0,0,0,0],[0,3,0,5,4,0,0],[1,0,2,3,0,0,6]]\n\
        Output: 28\nExplanation: (1 + 9 + 5 + 2) = 17 and (1 + 3 + 4 + 3) = 11.";
    assert_eq!(answers("cherry-pickup-2", robots), [24.0, 28.0]);
    let sizes = "The grid is m x n, from grid[0][0] to grid[m - 1][n - 1].\nInput: m = 3, n = 7\nOutput: 28\n\
        Example 2:\nInput: m = 3, n = 2\nOutput: 3";
    assert_eq!(answers("unique-paths", sizes), [28.0, 3.0]);
    let triangle = "From index i, move to i or i + 1, and return the sum.\nInput: triangle = [[2],[3,4],[6,5,7],[4,1,8,3]]\n\
        Output: 11\nExplanation:\n   2\n  3 4\n 6 5 7\n4 1 8 3\nInput: triangle = [[-10]]\nOutput: -10\n\
        Constraints:\ntriangle[0].length == 1";
    assert_eq!(answers("triangle", triangle), [11.0, -10.0]);
    let knight = "An n x n board, a start (row, column) and k moves.\nInput: n = 3, k = 2, row = 0, column = 0\n\
        Output: 0.06250\nInput: n = 1, k = 0, row = 0, column = 0\nOutput: 1.00000";
    assert_eq!(answers("knight-probability", knight), [0.0625, 1.0]);
    let dungeon =
        format!("Input: dungeon = {CLASSIC}\nOutput: 7\nInput: dungeon = [[0]]\nOutput: 1");
    assert_eq!(answers("dungeon", &dungeon), [7.0, 1.0]);
}

#[test]
fn test_cases_without_headings_are_read_one_by_one() {
    for (id, text, expected) in [
        ("unique-paths", "3\n7", &[28.0][..]),
        ("unique-paths", "1\r\n1\r\n", &[1.0]),
        ("unique-paths", "3\n7\n3\n2", &[28.0, 3.0]),
        ("unique-paths", "Case 1\nCase 2\nm =\n3\nn =\n7", &[28.0]),
        ("unique-paths", "0\n0", &[1.0]),
        ("unique-paths", "0 0\n0 0", &[2.0]),
        ("triangle", "[[2],[3,4],[6,5,7],[4,1,8,3]]\n[[-10]]", &[11.0, -10.0]),
        ("triangle", "[[[-10]], [[1],[2,3]]]", &[-10.0, 3.0]),
        ("triangle", "2\n3 4\n6 5 7\n4 1 8 3\n\n-10\n", &[11.0, -10.0]),
        ("triangle", "2\n\n3 4\n\n6 5 7\n\n4 1 8 3", &[11.0]),
        ("out-of-boundary", "2\n2\n2\n0\n0\n1\n3\n3\n0\n1", &[6.0, 12.0]),
        (
            "knight-probability",
            "n=3, k=2, row=0, column=0\nn=1, k=0, row=0, column=0",
            &[0.0625, 1.0],
        ),
    ] {
        assert_eq!(answers(id, text), expected, "{text}");
    }
}

#[test]
fn a_typo_is_refused_at_its_place_and_no_row_is_dropped() {
    let refusal = |id, text| read_now(Problem::find(id).unwrap(), text).unwrap_err().to_string();
    assert_says(
        &refusal("dungeon", "Example:\nInput: d = [[1,2],[3,4o]]\nOutput: 1"),
        "Line 2, column 22",
    );
    assert_says(&refusal("triangle", "[[2],[3,4]],[6,5]]"), "row 2 has 2 values");
    assert_says(&refusal("triangle", "[[2],[3,4]]\n[[1],[2,"), "not closed");
    let second = read_now(Problem::find("triangle").unwrap(), "[[1]]\n[[1],[2]]").unwrap();
    assert_says(&second.notes[0], "Input 2 was skipped");
}

#[test]
fn each_kind_of_result_is_read_and_named() {
    let trace =
        "IndexError: list index out of range\n    return dp[0][3]\nLine 9 in f (Solution.py)";
    for (id, text, expected) in [
        (
            "dungeon",
            format!("Wrong Answer\nInput\nUse Testcase\ndungeon =\n{CLASSIC}\nOutput\n6\nExpected\n7"),
            "your code returned 6. The answer is 7.",
        ),
        (
            "dungeon",
            format!("Input\nUse Testcase\ndungeon =\n{CLASSIC}"),
            "The answer for this 3 × 3 grid is 7.",
        ),
        (
            "dungeon",
            format!("Time Limit Exceeded\n41 / 45 testcases passed\nLast Executed Input\nUse Testcase\ndungeon =\n{CLASSIC}\nCode\nC++\nint dp[9][9];"),
            "ran out of time on this 3 × 3 grid. The answer is 7.",
        ),
        (
            "dungeon",
            format!("Runtime Error\n{trace}\nLast Executed Input\nUse Testcase\ndungeon =\n{CLASSIC}"),
            "stopped with an error on this 3 × 3 grid",
        ),
        (
            "dungeon",
            format!("Status: Memory Limit Exceeded\nLast executed input:\n{CLASSIC}"),
            "ran out of memory",
        ),
        (
            "dungeon",
            format!("Input: dungeon = [[0]]\nOutput: 1\nWrong Answer\nInput\n{CLASSIC}\nStdout\ninput: [[5]]\nOutput\n6\nExpected\n7"),
            "3 × 3 grid your code returned 6",
        ),
        (
            "unique-paths",
            "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nm =\n3\nn =\n7".to_owned(),
            "ran out of time on this input. The answer is 28.",
        ),
        (
            "triangle",
            "Wrong Answer\nInput\ntriangle =\n[[-1],[2,3],[1,-1,-3]]\nUse Testcase\nOutput\n0\nExpected\n-1".to_owned(),
            "returned 0. The answer is −1. The mistake",
        ),
    ] {
        assert!(Copied::read(&text).is_result_alone(), "{text}");
        assert_says(&reply(id, &text).expect(&text), expected);
    }
}

#[test]
fn the_output_of_an_example_is_not_the_learners() {
    let text = format!(
        "Example 1:\nInput: dungeon = {CLASSIC}\nOutput: 7\nInput: dungeon = [[0]]\nOutput: 1"
    );
    assert!(!Copied::read(&text).is_result());
    assert_says(&reply("dungeon", &text).unwrap(), "3 × 3 grid is 7. Type what your code returned");
}

#[test]
fn a_result_that_cannot_be_used_says_why() {
    for (text, cause) in [
        ("Runtime Error\nLine 5: Char 9: dp[0][1] is out of range", "has no input"),
        ("Compile Error\nLine 3: Char 1: error: expected '}'", "did not compile"),
        ("Time Limit Exceeded\nLast Executed Input\ngrid =\n[[1,2],[3,4]]", "another problem"),
        ("Time Limit Exceeded\nLast Executed Input\ndungeon =\n[[1,2],[3,\nView all", "cut short"),
    ] {
        assert!(Copied::read(text).is_result_alone(), "{text}");
        assert_says(&reply("dungeon", text).unwrap_err(), cause);
    }
}

#[test]
fn code_that_quotes_a_result_is_code() {
    let result = format!("Wrong Answer\nInput\n{CLASSIC}\nOutput\n6\nExpected\n7");
    for text in [
        format!("\"\"\"\n{result}\n\"\"\"\nclass Solution: pass"),
        format!("int f() {{ return 0; }}\n/*\n{result}\n*/"),
        format!("# Input: {CLASSIC} Output: 6 Expected: 7"),
        "pass  # this gave a Runtime Error on one row".to_owned(),
        "print('Input:', grid, 'Output:', got, 'Expected:', want)".to_owned(),
        format!("input = {CLASSIC}\noutput = f(input)\nexpected = 7"),
        format!("input: {CLASSIC},\noutput: 6,\nexpected: 7"),
    ] {
        assert!(!Copied::read(&text).is_result_alone(), "{text}");
    }
}

#[test]
fn texts_from_other_pages_and_layouts_are_read() {
    #[derive(serde::Deserialize)]
    struct Sample {
        problem: String,
        text: String,
        answers: Vec<f64>,
        /// A part of the reply, if the text is a result.
        says: Option<String>,
    }
    let samples = include_str!("../../../../tests/cases/leetcode-texts.json");
    for Sample { problem, text, answers: expected, says } in
        serde_json::from_str::<Vec<_>>(samples).unwrap()
    {
        assert_eq!(answers(&problem, &text), expected, "{text}");
        assert_eq!(Copied::read(&text).is_result_alone(), says.is_some(), "{text}");
        if let Some(says) = says {
            assert_says(&reply(&problem, &text).unwrap(), &says);
        }
    }
}
