//! A failed submission, a typed answer, a pasted table and shrinking.

use super::solutions::forward;
use super::*;
use crate::{Suspects, Table};
use dungeon_game::grid::{Size, random};
use dungeon_game::learn::refute::shrink_for;
use dungeon_game::problems::dungeon::algorithms::Algorithm;
use dungeon_game::problems::leetcode::Copied;
use dungeon_game::work::finish;

const TRAP: &str = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";

fn classic() -> Dungeon {
    Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).unwrap()
}

fn suspects(text: &str, output: &str) -> Result<Suspects, String> {
    Suspects::find(text, output, &classic())
}

#[test]
fn a_failed_submission_is_read_as_each_site_writes_it() {
    for text in [
        format!(
            "Wrong Answer\n41 / 45 testcases passed\n\nEditorial\nInput\ndungeon =\n{TRAP}\n\nUse Testcase\nOutput\n5\nExpected\n3\n"
        ),
        format!(
            "Wrong Answer\r\nInput\r\ndungeon =\r\n{TRAP}\r\nStdout\r\n[[9, 9], [1, 2]]\r\noutput: 77\r\nOutput\r\n5\r\nExpected\r\n3\r\nCode\r\nC++"
        ),
        format!("Input: {TRAP} Output: 5 Expected: 3"),
        format!("**Input:** `{TRAP}`\n**Output:** 5\n**Expected:** 3"),
        format!("解答错误\n输入\ndungeon =\n{TRAP}\n添加到测试用例\n输出\n5\n预期结果\n3"),
    ] {
        assert!(Copied::read(&text).is_result(), "{text}");
        let found = suspects(&text, "").unwrap();
        assert_says(&found.message, "3 × 3 grid your code returned 5. The answer is 3.");
        assert!(found.mistakes.iter().any(|it| it.algorithm == Some("forward-least-start")));
        assert!(found.mistakes.iter().all(|it| it.algorithm != Some("no-clamp")));
    }
    let example = format!("Input: dungeon = {TRAP}\nOutput: 3\nExplanation: …");
    assert!(!Copied::read(&example).is_result());
}

#[test]
fn a_typed_output_claims_no_more_than_one_grid_shows() {
    assert_says(&suspects("", "7").unwrap().message, "7 is the correct answer");
    assert_says(&suspects("", "1,234").unwrap().message, "No known mistake");
    assert_says(&suspects(TRAP, "5").unwrap().message, "take that as a hint");
    assert_says(&suspects(TRAP, "").unwrap().message, "Type what your code returned");
}

#[test]
fn a_submission_that_is_cut_or_foreign_is_refused_by_name() {
    let refusal = |text: &str, output| suspects(text, output).err().unwrap();
    assert_says(&refusal("Input\n[[1,-3,3],[0,...\nOutput\n5\nExpected\n3", ""), "cut short");
    assert_says(&refusal(&format!("Input\n{TRAP}\nOutput\n5\nExpected\n4"), ""), "expects 4");
    assert_says(&refusal(TRAP, "five"), "“five” is not a number");
}

fn pasted(text: &str) -> Result<Table, String> {
    Table::pasted(&DungeonGame, &classic(), text)
}

#[test]
fn a_correct_table_is_not_blamed_however_it_is_printed() {
    for text in [
        "7 5 2\n6 11 5\n1 1 6",
        "dp = [[7, 5, 2, inf], [6, 11, 5, inf], [1, 1, 6, 1], [inf, inf, 1, inf]]",
        "[\n  [ 7, 5, 2, Infinity ],\n  [ 6, 11, 5, Infinity ],\n  [ 1, 1, 6, 1 ]\n]",
        "My table\n7\t5\t2\t2147483647\n6\t11\t5\t2147483647\n1\t1\t6\t1\n2147483647\t2147483647\t1\t2147483647\n",
        "[[7.0e+00 5.0e+00 2.0e+00]\n [6.0e+00 1.1e+01 5.0e+00]\n [1. 1. 6.]]",
        "0 0 0 0\n0 7 5 2\n0 6 11 5\n0 1 1 6",
        "row 2: [1, 1, 6, 1e9]\nrow 1: [6, 11, 5, 1e9]\nrow 0: [7, 5, 2, 1e9]",
        "-6 -4 -1\n-5 -10 -4\n0 0 -5",
        "6,4,1\n5,10,4\n0,0,5",
        "[[7,5,2],[6,11,5],[1,1,-1]]",
        "[[7,5,2],[6,11,5],[1,1,None]]",
        "memo = {(2, 1): 1, (1, 2): 5, (1, 1): 11, (2, 0): 1, (1, 0): 6, (0, 2): 2, (0, 1): 5, (0, 0): 7}",
        "Map(9) { '2,2' => 6, '2,1' => 1, '1,2' => 5, '1,1' => 11, '2,0' => 1, '1,0' => 6, '0,2' => 2, '0,1' => 5, '0,0' => 7 }",
    ] {
        assert!(pasted(text).unwrap().blame().is_none(), "{text}");
    }
}

#[test]
fn a_pasted_table_is_blamed_on_its_first_wrong_room() {
    for (text, room, cause) in [
        ("7 5 2 inf\n5 10 5 inf\n0 0 6 1\ninf inf 1 inf", (2, 1), "already dead"),
        ("-27 -11 2\n-29 -14 5\n-34 -24 6", (2, 1), "already dead"),
        ("6 4 1 0\n6 11 1 0\n1 1 6 1\n0 0 1 0", (1, 2), "from outside the dungeon"),
    ] {
        let table = pasted(text).unwrap();
        let blame = table.blame().unwrap();
        assert_eq!(((blame.row, blame.col), blame.line), (room, None), "{text}");
        let step = table.writes.iter().position(|it| (it.at.row, it.at.col) == room).unwrap();
        assert_says(&table.explain(step), cause);
    }
}

#[test]
fn a_pasted_table_is_blamed_rightly_or_not_at_all() {
    let room_of = |table: &Table| table.blame().map(|blame| (blame.row, blame.col));
    assert_eq!(room_of(&pasted("[[6,4,1],[6,11,4],[1,1,5]]").unwrap()), Some((2, 2)));
    match pasted("[[6,4,1],[6,11,1],[1,1,-1]]") {
        Ok(table) => assert!(matches!(room_of(&table), Some((2 | 1, 2)))),
        Err(refusal) => assert!(!refusal.contains("top left"), "{refusal}"),
    }
}

#[test]
fn a_table_that_does_not_fit_is_refused_and_not_blamed() {
    for (text, cause) in [
        ("1 2\n3 4", "The table is 2 × 2, but the grid on the board is 3 × 3"),
        ("7 5 2\n6 11\n1 1 6", "Row 1 of the table has 2 numbers"),
        ("7 5 2\n6 x1 5\n1 1 6", "“x1” is not a number"),
        ("3 6 6\n8 16 6\n8 8 7", "top left"),
        ("-2 -5 -2\n-7 -15 -1\n3 33 28", "top left"),
        ("", "no table"),
    ] {
        assert_says(&pasted(text).err().expect(text), cause);
    }
}

#[test]
fn a_large_grid_shrinks_to_a_small_one_that_still_fails() {
    let mistake = Algorithm::find("forward-least-start").unwrap();
    let code = |it: &mut Machine| forward(it, |route| (route.0, -route.1));
    let mut shrunk = 0;
    for seed in 0..12 {
        let large = random(Size { rows: 30, cols: 30 }, seed);
        let by_name = finish(async |pace| shrink_for(mistake, &large, pace).await.0);
        let options = Options { input: Some(Input::from(large)), shrink: true, example: false };
        let by_code = check_with(options, code).grid;
        assert_eq!(by_name.is_some(), by_code.is_some());
        for rows in
            by_name.and_then(|it| crate::finding::rows(&it.into())).into_iter().chain(by_code)
        {
            let input = Input::from(Dungeon::from_rows(rows.clone()).unwrap());
            assert!(input.weight() <= 16, "{rows:?}");
            assert!(code(&mut Machine::new(&input, false)) > need_by_routes(&rows, 0, 0));
            shrunk += 1;
        }
    }
    assert!(shrunk >= 6);
}
