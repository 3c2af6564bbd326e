//! Reading grids from text. The cases are model-written.

use dungeon_game::{Error, parse};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

type Rows = Vec<Vec<Option<i32>>>;

const SQUARE: &str = "[[-4,6],[8,-7]]";

/// Checks each `(text, grid as JSON, part of a note)`. An empty part means that there is no note.
fn assert_reads<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>) {
    let mut wrong = Vec::new();
    for (text, grid, note) in cases {
        let grid: Rows = serde_json::from_str(grid).unwrap();
        let got = parse(text).map(|parsed| (parsed.dungeon.to_rows(), parsed.notes.join(" ")));
        let holds = |(rows, notes): &(Rows, String)| {
            *rows == grid && notes.contains(note) && notes.is_empty() == note.is_empty()
        };
        if !got.as_ref().is_ok_and(holds) {
            wrong.push(format!("{text:?} gave {got:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn assert_square_with_no_note(texts: &[&str]) {
    assert_reads(texts.iter().map(|&text| (text, SQUARE, "")));
}

/// Checks each `(text, line, column, part of the cause)`.
fn assert_refuses(cases: &[(&str, usize, usize, &str)]) {
    let mut wrong = Vec::new();
    for &(text, at_line, at_column, part) in cases {
        match parse(text) {
            Err(Error::Text { line, column, cause })
                if (line, column) == (at_line, at_column) && cause.contains(part) => {}
            got => wrong.push(format!("{text:.80?} gave {:.300}", format!("{got:?}"))),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_listed_spelling_holds() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/spellings.json")).unwrap();
    for case in cases {
        let grid: Option<Rows> = serde_json::from_value(case["grid"].clone()).unwrap();
        let got = parse(case["text"].as_str().unwrap());
        let holds = match (case["expect"].as_str().unwrap(), &got) {
            ("read", Ok(parsed)) => Some(parsed.dungeon.to_rows()) == grid,
            ("read-or-explain", Ok(parsed)) => {
                Some(parsed.dungeon.to_rows()) == grid || !parsed.notes.is_empty()
            }
            ("read-or-explain" | "refuse", Err(Error::Text { .. })) => true,
            _ => false,
        };
        assert!(holds, "{}: {got:?}", case["kind"]);
    }
}

#[test]
fn literals_are_read_out_of_the_code_around_them() {
    assert_square_with_no_note(&[
        "let cave: [[i32; 2]; 2] = [[-4, 6], [8, -7]];",
        "let cave = &[&[-4i32, 6], &[8, -7]];",
        "cave := [2][2]int{[2]int{-4, 6}, [2]int{8, -7}}",
        "long[][] cave = {new long[2]{-4L, 6L}, new long[2]{8L, -7L}};",
        "int[,] cave = new int[2, 2] {{-4, 6}, {8, -7}};",
        "void test() { setUp(1); assertEquals(5, s.solve(new int[][]{{-4,6},{8,-7}})); }",
        "auto cave = {std::vector<int>{-4, 6}, std::vector<int>{8, -7}};",
        "val cave = Array(Array(-4, 6), Array(8, -7))",
        "rbind(c(-4, 6), c(8, -7))",
        "$cave = array(array(-4, 6), array(8, -7));",
        "'((-4 6) (8 -7))",
        "array([[-4.,  6.],\n       [ 8., -7.]], dtype=float32)",
        "[[\"-4\", \"6\"], ['8', '-7']]",
        "[\n [\n  -4,\n  6\n ],\n [\n  8,\n  -7\n ]\n]",
        "[-4,6],[8,-7]",
        "(-4, 6)\n(8, -7)",
        "A = [-4 6; 8 -7]",
        "A = [-4, 6;\n     8, -7];",
        "[-4 6\n 8 -7]",
        "【【－４，６】，【８，－７】】",
        "[[-4 (K), 6], [8, -7 (P)]]",
        "See https://example.com/174 for [[-4,6],[8,-7]]",
        "```json\n[[-4,6],[8,-7]]\n```",
    ]);
}

#[test]
fn tables_are_read_whatever_separates_their_cells() {
    assert_square_with_no_note(&[
        "-4,6\r8,-7\r",
        "-4, 6,\n8, -7,\n",
        "-4,\t6\n8,\t-7",
        "\t-4\t6\n\t8\t-7",
        ",,\n,-4,6\n,8,-7",
        "\"-4\",\"6\",\"\"\n\"8\",\"-7\",\"\"\n\"\",\"\",\"\"",
        "-4,0;6,00\n8,0;-7,0",
        "-4 6; 8 -7",
        "\u{200e}-4\u{a0}6\n8\u{3000}‑7",
        "-4 | 6\n:-: | :-:\n8 | **-7**",
        "> -4 6\n> 8 -7",
        "┌────┬────┐\n│ -4 │  6 │\n├────┼────┤\n│  8 │ -7 │\n└────┴────┘",
        "<table><tr><td>-4</td><td>6</td></tr><tr><td>8</td><td>-7</td></tr></table>",
        "\\begin{pmatrix} -4 & 6 \\\\ 8 & -7 \\end{pmatrix}",
        "-4.000000000000000000e+00 6.000000000000000000e+00\n8.0e+00 -70e-1",
    ]);
}

#[test]
fn a_hash_is_a_wall_unless_it_starts_a_comment() {
    assert_square_with_no_note(&[
        "# the cave\n-4 6 # top\n8 -7",
        "[[-4, 6], # top (left)\n [8, -7]] // bottom",
        "// -4 6\n// 8 -7",
        "/**\n * Input: dungeon = [[-4,6],[8,-7]]\n */\nclass Solution {\n  return 0;\n}",
        "# Input: dungeon = [[-4,6],[8,-7]]\n# Output: 5",
    ]);
    assert_reads([
        ("# 1\n2 #", "[[null,1],[2,null]]", ""),
        ("# X\n# #", "[[null,null],[null,null]]", ""),
        ("[[#, 1], [2, # ]]", "[[null,1],[2,null]]", ""),
        ("[[-4,6],\n# [1,2],\n[8,-7]]", SQUARE, "Line 2: a comment"),
        ("/* [[1]] */ [[-4,6],[8,-7]]", SQUARE, "Line 1: a comment"),
    ]);
}

#[test]
fn numbers_are_read_exactly_and_noted_if_they_have_two_meanings() {
    assert_reads([
        ("[[-1.e+03 1_000 1e9 -0]]", "[[-1000,1000,1000000000,0]]", ""),
        ("1,100\n2,200", "[[1,100],[2,200]]", ""),
        ("\"1,200\",5", "[[1200,5]]", "thousands separator"),
        ("1.200.000;5\n1 200;1'200", "[[1200000,5],[1200,1200]]", "2 more"),
        ("1\u{202f}200\n5", "[[1200],[5]]", "thousands separator"),
        ("1.000;5", "[[1,5]]", "decimal point"),
        ("-1,000\n2,000", "[[-1,0],[2,0]]", "thousands separators"),
        ("[[1,200, 3,400]]", "[[1,200,3,400]]", "thousands separators"),
        ("(4)\t6\n8\t(7)", SQUARE, "“(4)” was read as a negative"),
        ("(4)\n(7)", "[[-4],[-7]]", "negative"),
        ("1.23E+08,1", "[[123000000,1]]", "rounded"),
        ("4,0;3,0", "[[4,0],[3,0]]", "decimal commas"),
    ]);
}

#[test]
fn titles_headers_and_labels_are_skipped_with_a_note() {
    assert_reads([
        ("Week 3\n-4 6\n8 -7\nOutput: 5", SQUARE, "“Week 3” was skipped"),
        ("174. Dungeon Game\n-4,6\n8,-7", SQUARE, "title"),
        ("Cave (2, 2)\n-4,6\n8,-7", SQUARE, "title"),
        ("Caf\u{fffd}\n-4,6\n8,-7", SQUARE, "title"),
        ("X,Y\n-4,6\n8,-7", SQUARE, "“X,Y” was skipped"),
        ("sep=;\n-4;6\n8;-7", SQUARE, "title"),
        (",0,1\n0,-4,6\n1,8,-7", SQUARE, "column numbers"),
        ("   0  1\n0 -4  6\n1  8 -7", SQUARE, "column numbers"),
        ("\tA\tB\n1\t-4\t6\n2\t8\t-7", SQUARE, "row label"),
        ("\"\",\"V1\",\"V2\"\n\"1\",-4,6\n\"2\",8,-7", SQUARE, "row label"),
        ("     [,1] [,2]\n[1,]   -4    6\n[2,]    8   -7", SQUARE, "row label"),
        ("Row 1,-4,6\nRow 2,8,-7", SQUARE, "“Row 1” was skipped as a row label"),
        (",1,2\nA,-4,6\nB,8,-7", SQUARE, "column numbers"),
        ("| | 0 | 1 |\n|-|-|-|\n| 0 | -4 | 6 |\n| 1 | 8 | -7 |", SQUARE, "column numbers"),
    ]);
}

const THREE_ROWS: &str = "[[-2,-3],[-5,-10],[10,30]]";

#[test]
fn any_label_may_stand_in_any_row_with_any_delimiter() {
    let plain =
        ["R&D", "R & D", "Great hall", "1st floor", "hall (east)", "Küche", "大厅", "5\" tiles"];
    let quoted = [
        "a;b",
        "a,b",
        "a\tb",
        "a|b",
        "a\nb",
        "a\r\n\r\nb",
        "a; \"\"b\"\"\nc",
        "Room # A",
        "a // b",
    ];
    let quoted = quoted.map(|label| format!("\"{label}\""));
    let mut texts = Vec::new();
    for label in quoted.iter().map(String::as_str).chain(plain) {
        for delimiter in [",", ";", "\t", " | ", " "] {
            // Among spaces, a word that starts with a digit or a bracket may be a cell with a typo.
            if delimiter == " " && ["1st floor", "hall (east)", "5\" tiles"].contains(&label) {
                continue;
            }
            for place in 0..3 {
                let mut rows = [["top", "-2", "-3"], ["hall", "-5", "-10"], ["vault", "10", "30"]];
                rows[place][0] = label;
                let table = rows.map(|row| row.join(delimiter)).join("\n");
                texts.push(format!("{}\n{table}", ["name", "a", "b"].join(delimiter)));
                texts.push(table);
            }
        }
    }
    assert_reads(texts.iter().map(|text| (&**text, THREE_ROWS, "row label")));
    assert_reads([
        ("a,b,name\n-4,6,top\n8,-7,hall", SQUARE, "“name” was skipped as a column of words"),
        ("name,a,b,Total,notes\ntop,-4,6,2,ok\nhall,8,-7,1,new", SQUARE, "column of words"),
        (",name,a,b\n0,top,-4,6\n1,hall,8,-7", SQUARE, "row label"),
        ("\x1b[1;32mtop\x1b[0m,-4,6\nhall,8,-7", SQUARE, "row label"),
        ("2024-01-31,-4,6\n1/2/2024,8,-7", SQUARE, "row label"),
        ("Room # A,-4,6\nhall,8,-7", SQUARE, "row label"),
        ("\"2; 3\",-4,6\nhall,8,-7", SQUARE, "row label"),
        ("Row 1 -4 6\nRow 2 8 -7", SQUARE, "row label"),
        ("Row 1: -4 6\nRow 2: 8 -7", SQUARE, "row label"),
        ("a;b,-4,6\nc\td,8,-7", SQUARE, "row label"),
        (",R&D,\"x\ny\"\n0,-4,6\n1,8,-7", SQUARE, "row label"),
        (",a,b\n7,-4,6\n3,8,-7", SQUARE, "row label"),
        (",2023,2024\nA,-4,6\nB,8,-7", SQUARE, "column numbers"),
        ("name,2023,2024\nA,-4,6", "[[2023,2024],[-4,6]]", "numbers the columns"),
        ("cave = \"\"\"\n-4 6\n8 -7\n\"\"\"", SQUARE, "title"),
    ]);
}

#[test]
fn a_row_of_numbers_is_never_dropped_as_a_header_or_a_footer() {
    assert_refuses(&[
        ("name,a,b\ntop,-2,3o\nhall,-5,-10\nvault,10,30", 2, 8, "“3o”"),
        ("top,-2,-3\nhall,-5,-10\nvault,ten,30", 3, 7, "“ten”"),
        ("top,-2,-3\n-5,-10\n10,30", 1, 1, "ends with a row of numbers"),
        ("-2,-3\n-5,-10\nvault,10,30", 3, 1, "ends with a row of numbers"),
        ("Input: -2 -3\n-5 -10\n10 30", 1, 1, "ends with a row of numbers"),
        ("top,left,part,-2,-3\nhall,-5,-10\nvault,10,30", 1, 1, "ends with a row of numbers"),
        ("\"top,-2,-3\nhall,-5,-10\nvault,10,30", 1, 1, "ends with a row of numbers"),
    ]);
}

#[test]
fn a_total_is_skipped_and_what_may_be_one_gets_a_note() {
    assert_reads([
        ("top,-4,6\nhall,8,-7\nTotal,4,-1", SQUARE, "“Total,4,-1” was skipped as a total"),
        ("top -4 6\nhall 8 -7\nGrand total: 4 -1", SQUARE, "as a total"),
        ("|top|-4|6|\n|hall|8|-7|\n|**TOTAL**|4|-1|", SQUARE, "as a total"),
        ("top,-4,6\nSubtotal,-4,6\nhall,8,-7\nAverage,2,-0.5", SQUARE, "1 more"),
        (",a,b,All\n0,-4,6,2\n1,8,-7,1\nAll,4,-1,3", SQUARE, "as a total"),
        ("name\ta\tb\tSum\ntop\t-4\t6\t2\nhall\t8\t-7\t1", SQUARE, "“Sum” was skipped as a total"),
        ("a,b,Total\n-4,6,2\n8,-7,1", SQUARE, "as a total"),
        ("top,-4,6\nhall,8,-7\nSumme,4,-1", "[[-4,6],[8,-7],[4,-1]]", "if it is a total"),
        ("top,-4,6\nTotal darkness,8,-7", SQUARE, "if it is a total"),
        ("-4,6\n8,-7\n4,-1", "[[-4,6],[8,-7],[4,-1]]", ""),
    ]);
}

#[test]
fn a_comma_in_thousands_separates_no_cells_among_spaces_or_tabs() {
    let grid = "[[1200,300],[5,-2400]]";
    assert_reads([
        ("1,200 300\n5 -2,400", grid, "one number"),
        ("1,200\t300\n5\t-2,400", grid, "one number"),
        ("1,200 \t300\n5  -2,400", grid, "one number"),
        ("top 1,200 300\nhall 5 -2,400", grid, "one number"),
        ("[1,200 300; 5 -2,400]", grid, "one number"),
        ("1,000,000 5", "[[1000000,5]]", "one number"),
        ("1,200\t\n2,400\t", "[[1,200],[2,400]]", "thousands separators"),
        ("top 1,200\nhall 2,400", "[[200],[400]]", "thousands separators"),
        ("[[1,200,\t5]]", "[[1,200,5]]", "thousands separators"),
    ]);
    assert_refuses(&[("1,0 2,0", 1, 3, "“0 2”"), ("5 2,000,000,000", 1, 3, "limit")]);
}

#[test]
fn an_object_with_a_size_gives_its_cells_that_shape() {
    let texts = [
        r#"{"rows":3,"cols":2,"cells":[-2,-3,-5,-10,10,30]}"#,
        "{\n  \"cells\": [\n -2, -3, -5,\n -10, 10, 30\n ],\n  \"cols\": 2,\n  \"rows\": 3\n}",
        r#"{"rows":3,"cols":2,"cells":{"0":-2,"1":-3,"2":-5,"3":-10,"4":10,"5":30}}"#,
        "solve({ rows: 3, cols: 2, cells: Int32Array.of(-2, -3, -5, -10, 10, 30) });",
        "const g = { rows: 3, cols: 2, cells: new Int32Array([-2, -3, -5, -10, 10, 30]) };",
        "{'name': 'cave', 'width': 2, 'data': [-2, -3, -5, -10, 10, 30,]}",
        r#"{"size":{"height":3,"width":2},"values":[-2,-3,-5,-10,10,30]}"#,
        r#"{"rows":3.0,"cols":"2","cells":[-2.0,-3,-5,-10,10,30]}"#,
        r#"{"rows":3,"cells":[-2,-3,-5,-10,10,30]}"#,
        r#"{"shape":[3,2],"data":[-2,-3,-5,-10,10,30]}"#,
        r#"{"rows":3,"cols":2,"cells":[[-2,-3],[-5,-10],[10,30]]}"#,
    ];
    assert_reads(texts.map(|text| (text, THREE_ROWS, "")));
    assert_reads([
        (r#"{"rows":2,"cols":2,"start":[0,0],"cells":[-4,6,8,-7]}"#, SQUARE, "“[0,0]” was skipped"),
        ("{\"rows\":2,\"cols\":2,\"cells\":[-4,6,8,-7]}\nOutput: 5", SQUARE, "“5” was skipped"),
        (r#"{"n":2,"cells":[-4,6,8,-7]}"#, "[[-4,6,8,-7]]", "“\"n\"” was skipped"),
        (r#"{"dungeon":[-4,6]}"#, "[[-4,6]]", ""),
    ]);
    assert_refuses(&[
        (r#"{"rows":2,"cols":3,"cells":[1,2,3,4]}"#, 1, 28, "4 cells do not fill 2 rows of 3"),
        (r#"{"rows":1,"cols":2,"cells":[1,2o]}"#, 1, 31, "“2o”"),
        (r#"{"rows":2,"cols":3,"cells":[1,2,3"#, 1, 1, "never closed"),
        (r#"{"rows":2,"cols":3}"#, 1, 1, "no grid"),
    ]);
}

#[test]
fn records_are_rows_and_the_objects_of_pandas_are_columns() {
    assert_reads([
        (r#"[{"a":-4,"b":6},{"b":-7,"a":8}]"#, SQUARE, "as a row"),
        ("{\"a\":-4,\"b\":6}\n{\"a\":8,\"b\":-7}\n", SQUARE, "as a row"),
        (r#"[ { "0" : -4, "1" : 6 }, { "0" : 8, "1" : -7 } ]"#, SQUARE, "as a row"),
        ("[{'a': -4.0, 'b': None}]", "[[-4,null]]", "as a row"),
        (r#"[{"n":"a \"b\" // [c]","a":-4,"b":6},{"n":"X","a":8,"b":-7}]"#, SQUARE, "row label"),
        (
            r#"[{"n":"top","a":-4,"b":6},{"n":"low","a":8,"b":-7},{"n":"Total","a":4,"b":-1}]"#,
            SQUARE,
            "total",
        ),
        (
            r#"{"meta":{"v":1},"data":[{"index":0,"a":-4,"b":6},{"index":1,"a":8,"b":-7}]}"#,
            SQUARE,
            "row label",
        ),
        (r#"[{"width":-4,"height":6},{"width":8,"height":-7}]"#, SQUARE, "as a row"),
        (r#"[{"name":"top","rooms":[-4,6]},{"name":"low","rooms":[8,-7]}]"#, SQUARE, "as a row"),
        (r#"[{"n":null,"a":-4,"b":6},{"n":"low","a":8,"b":-7,"note":"new"}]"#, SQUARE, "label"),
        (r#"[{"n":"","a":-4,"b":6},{"n":"2024-05-01","a":8,"b":-7}]"#, SQUARE, "label"),
        (r#"[{"a":-4,"b":6},{"n":"low","a":8,"b":-7}]"#, SQUARE, "label"),
        (r#"[{"10":-4,"2":6}]"#, "[[-4,6]]", "after a higher key"),
        (r#"{"10":{"0":-4},"2":{"0":6}}"#, "[[-4,6]]", "after a higher key"),
        (r#"[{"a":-4,"b":6}] [{"a":8,"b":-7}]"#, "[[-4,6]]", "not a part of the grid"),
        (r#"{"n":{"0":"top","1":"Total"},"a":{"0":5,"1":5}}"#, "[[5],[5]]", "if it is a total"),
        (r#"{"top":[-4,6],"low":[8,-7]}"#, SQUARE, "as a row"),
        (r#"{"0":{"a":-4,"b":6},"1":{"a":8,"b":-7}}"#, SQUARE, "as a row"),
        (r#"{"0":{"0":-2,"1":-5,"2":10},"1":{"0":-3,"1":-10,"2":30}}"#, THREE_ROWS, "as a column"),
        (r#"{"a":{"top":-4,"low":8},"b":{"top":6,"low":-7}}"#, SQUARE, "as a column"),
        (r#"{"n":{"0":"top","1":"low"},"a":{"0":-4,"1":8},"b":{"0":6,"1":-7}}"#, SQUARE, "labels"),
        (r#"{"columns":[0,1],"index":[0,1],"data":[[-4,6],[8,-7]]}"#, SQUARE, "skipped"),
    ]);
    assert_refuses(&[
        (r#"[{"a":1,"b":2},{"a":3}]"#, 1, 16, "no “b”"),
        (r#"[{"a":1},{"a":3,"b":4}]"#, 1, 17, "no room “b”"),
        (r#"[{"a":"one","b":2},{"a":3,"b":4}]"#, 1, 7, "not a number"),
        (r#"[{"a":1,"b":2},{"a":3,"b":4},"#, 1, 1, "never closed"),
        (r#"[{"row":0,"col":0,"value":5}]"#, 1, 2, "one room with its place"),
        (r#"[{"a":1,"b":2},{"a":"two","b":4}]"#, 1, 21, "not a number"),
        (r#"[{"a":1,"b":NaN},{"a":2,"b":4}]"#, 1, 13, "“NaN”"),
        (r#"{"health":7}"#, 1, 1, "no grid"),
    ]);
}

#[test]
fn what_may_be_a_header_but_could_be_rooms_is_kept_with_a_note() {
    assert_reads([
        ("0,1,2\n-4,6,8", "[[0,1,2],[-4,6,8]]", "numbers the columns"),
        ("| 1 | 2 |\n|---|---|\n| 8 | 7 |", "[[1,2],[8,7]]", "numbers the columns"),
        ("1. 5\n2. 7", "[[1,5],[2,7]]", "numbers the rows"),
        ("id,a\n1,5\n2,7", "[[1,5],[2,7]]", "numbers the rows"),
        ("0,1,2\n3,4,5", "[[0,1,2],[3,4,5]]", ""),
    ]);
}

#[test]
fn a_size_header_counts_only_if_the_rows_bear_it_out() {
    assert_reads([
        ("2 2\n-4 6\n8 -7", SQUARE, "size"),
        ("2\n-4 6\n8 -7", SQUARE, "size"),
        ("1\n2 2\n-4 6\n8 -7", SQUARE, "size"),
        ("1\n3\n1 2 3", "[[1,2,3]]", "size"),
        ("2 1\n5\n6", "[[5],[6]]", "size"),
        ("2,2\n-4,6\n8,-7", "[[2,2],[-4,6],[8,-7]]", ""),
        ("1 2\n3 4", "[[1,2],[3,4]]", "was read as rooms"),
        ("2 2\n-4 6", "[[2,2],[-4,6]]", ""),
        ("1 2\n3 4\n5 6", "[[1,2],[3,4],[5,6]]", ""),
        ("2\n1\n5\n6", "[[2],[1],[5],[6]]", ""),
    ]);
}

#[test]
fn a_second_grid_is_never_passed_over_in_silence() {
    assert_reads([
        ("[[-4,6],[8,-7]]\n[[1]]", SQUARE, "only one grid"),
        ("[[[-4,6],[8,-7]],[[1,2],[3,4]]]", SQUARE, "only one grid"),
        ("[[-4,6],[8,-7]],[1,2]]", SQUARE, "only one grid"),
        ("1 2\n3 4\n[[-4,6],[8,-7]]", SQUARE, "only one grid"),
        ("2\n2 2\n-4 6\n8 -7\n1 2\n3 4", SQUARE, "Line 5"),
        ("-4 6\n\n8 -7", SQUARE, "empty line"),
        ("Case 1\n-4 6\n8 -7\n\nCase 2\n1 2\n3 4", SQUARE, "only one grid"),
        ("-4 6\n8 -7\n\n1 2 3\n4 5 6", SQUARE, "only one grid"),
        ("[[0]]\n[[-4,6],[8,-7]]", "[[0]]", "only one grid"),
        ("out.push(Math.pow(2, 31));", "[[2,31]]", "some code"),
        ("((-4, 6), (8, -7))\n[[1]]", SQUARE, "only one grid"),
        ("max(pow(2, 3), pow(3, 2));\nrun([[-4,6],[8,-7]]);", SQUARE, "only one grid"),
        ("[0]*3", "[[0]]", "code is not run"),
        ("[[1,2]] * 3", "[[1,2]]", "code is not run"),
        ("np.array([1,2,3,4]).reshape(2,2)", "[[1,2,3,4]]", "code is not run"),
        ("{1, 2,\n 3, 4}", "[[1,2,3,4]]", "single row"),
        ("[[0; 3], [1; 3]]", "[[0,3],[1,3]]", "repeat"),
    ]);
}

#[test]
fn a_size_may_be_followed_by_all_the_cells_on_one_line() {
    assert_reads([
        ("2 2\n-4 6 8 -7", SQUARE, "size"),
        ("2\n-4 6 8 -7", SQUARE, "size"),
        ("2\n2 2\n-4 6 8 -7\n1 3\n1 2 3", SQUARE, "only one grid"),
        ("2 2 -4 6 8 -7", SQUARE, "“2 2” was read as the grid's size"),
        ("1 3 0 5 2", "[[1,3,0,5,2]]", "was read as rooms"),
        ("2,2,-4,6,8,-7", "[[2,2,-4,6,8,-7]]", ""),
        ("2 2 -4 6 8", "[[2,2,-4,6,8]]", ""),
        ("2 1\n5 6", "[[2,1],[5,6]]", ""),
    ]);
}

#[test]
fn line_breaks_and_tabs_around_markup_are_not_cells_or_gaps() {
    assert_square_with_no_note(&[
        "\\begin{bmatrix}\n-4 & 6 \\\\\n\\hline\n8 & -7\n\\end{bmatrix}",
        "<table>\n\t<tr>\n\t\t<td>\n\t\t\t-4</td>\t<td>6</td></tr>\n<tr><td>8</td><td>-7</td></tr></table>",
        "// <table> \\\\\n-4 6\n8 -7",
        "-4 & 6 \\\\\n8 & -7",
        "-4 6<br>\n8 -7<br>\n",
        "-4 6\n\t8 -7",
    ]);
    assert_reads([("1 2\t3\n4\t5 6", "[[1,2,3],[4,5,6]]", "")]);
    assert_refuses(&[("1\t\t3\n4\t5\t6", 1, 3, "empty")]);
}

#[test]
fn a_hash_before_every_row_is_a_comment_mark() {
    assert_reads([
        ("# -4 6\n# 8 -7", SQUARE, "Line 1: “#” was read as a comment mark"),
        ("# The cave\n#\n# -4, 6\n# 8, -7\n#\n", SQUARE, "Line 3: “#”"),
        ("# 2 2\n# -4 6\n# 8 -7", SQUARE, "size"),
        ("# -4 6\n# 8 -7\nclass Solution:\n  def f(a):\n    return [0, 1]", SQUARE, "comment mark"),
    ]);
}

#[test]
fn a_test_grid_is_found_after_any_listing() {
    let calls = [
        ("py", "print(f([[-4, 6], [8, -7]]))"),
        ("js", "console.log(f([[-4, 6], [8, -7]]));"),
        ("java", "class Main { void main() { f(new int[][] {{-4, 6}, {8, -7}}); } }"),
        ("cpp", "int main() { vector<vector<int>> d = {{-4, 6}, {8, -7}}; }"),
        ("rs", "fn main() { f(vec![vec![-4, 6], vec![8, -7]]); }"),
    ];
    let square = Ok(serde_json::from_str::<Rows>(SQUARE).unwrap());
    let read = |text: &str| parse(text).map(|parsed| parsed.dungeon.to_rows());
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/listings")).unwrap() {
        let path = file.unwrap().path();
        if path.is_dir() {
            continue;
        }
        let code = std::fs::read_to_string(&path).unwrap();
        let (extension, call) = calls.iter().find(|it| path.extension().unwrap() == it.0).unwrap();
        let mark = if *extension == "py" { "#" } else { "//" };
        assert_eq!(read(&format!("{code}\n{call}")), square, "{path:?}");
        assert_eq!(read(&format!("{mark} Input: dungeon = {SQUARE}\n{code}")), square, "{path:?}");
        assert!(read(&code).is_err(), "{path:?} has no grid");
    }
}

#[test]
fn other_literals_in_a_program_are_not_taken_for_the_grid() {
    let program = |lines: &str| format!("def f(d):\n  {lines}\n  return 0\n");
    let texts = [
        program("moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]") + SQUARE,
        program("queue = [[0, 0]]") + SQUARE,
        program("best = max(g(0, 1), g(1, 0), g(2, 2))") + SQUARE,
        program("heap = [(0, 0, 0, 0, 0)]") + SQUARE,
    ];
    assert_reads(texts.iter().map(|text| (&**text, SQUARE, "only one grid")));
    assert_reads([("/*\n * -4 (K) 6\n * 8 -7\n */\nint f() { return g(1, 2); }", SQUARE, "")]);
    assert_refuses(&[
        (&(program("t = [[0] * 3]") + "f([[1, 2o], [3, 4]])"), 4, 8, "“2o”"),
        ("[[1,2o],[3,4]]\n[[5]]", 1, 5, "“2o”"),
    ]);
}

#[test]
fn a_typo_is_refused_at_its_place_even_in_the_first_or_last_row() {
    assert_refuses(&[
        ("l 2\n3 4", 1, 1, "“l” is not a number"),
        ("1,2\n3,4\nS,6", 3, 1, "“S”"),
        ("1,2\n3,four", 2, 3, "“four”"),
        ("nul,1,2\n3,4,5", 1, 1, "“nul”"),
        ("5o\n6\n7", 1, 1, "“5o”"),
        ("1 2\nand then\n3 4", 2, 1, "“and”"),
        ("1,2\n-,-", 2, 1, "sign"),
        ("$4,1\n$5,2", 1, 1, "“$4”"),
        ("\u{fffd}4,1\n\u{fffd}5,2", 1, 1, "CSV (UTF-8)"),
        ("1,2\r\n3,#N/A", 2, 3, "“#N/A”"),
        ("1 - 2\n3 - 4", 1, 3, "sign"),
        ("1;2,5\n3;4", 1, 3, "whole"),
        ("-1.200;5", 1, 1, "if the point marks thousands"),
        ("1,2\n3 4", 2, 1, "separated"),
        ("\t2\n4\t", 1, 2, "empty cell"),
        ("1,,3", 1, 3, "empty"),
        ("1,2,3\n4,5", 2, 1, "2 cells, but the first has 3"),
        ("3 3\n1 2 3\n4 5 6", 2, 1, "3 cells"),
        ("[[o],[1]]", 1, 3, "“o”"),
        ("[o]\n[1]", 1, 2, "“o”"),
        ("输入：[[−1,2.5]]", 1, 9, "whole"),
        ("[[1,2],\n [3]]", 2, 2, "1 cell,"),
        ("[[1,2],[]]", 1, 8, "empty"),
        ("[[1,,2]]", 1, 5, "empty"),
        ("[[1 2,3]]", 1, 5, "comma is missing"),
        ("[[1,2],3,4]]", 1, 8, "where a row"),
        ("[[1,2],top,[3,4]]", 1, 8, "where a row"),
        ("[[1 2]\n ...\n [3 4]]", 2, 2, "where a row"),
        ("vec![vec![0; 3]; 2]", 1, 18, "where a row"),
        ("[[1] for _ in range(3)]", 1, 20, "another kind"),
        ("[[1,2],[3,4]", 1, 1, "never closed"),
        ("[1,2]\n[3,4", 2, 1, "never closed"),
        ("[[1e10]]", 1, 3, "limit"),
        ("[[-2147483648]]", 1, 3, "limit"),
        ("", 1, 1, "no grid"),
        ("I tried it with 3 4", 1, 1, "“I”"),
        ("hello there", 1, 1, "no grid"),
    ]);
}

#[test]
fn a_binary_file_is_refused_with_advice() {
    let files: [&[u8]; 3] = [b"PK\x03\x04\x14\0", b"\xff\xfe1\0,\x002\0", b"\xff\xd8\x01\n1,2"];
    for bytes in files {
        assert_refuses(&[(&String::from_utf8_lossy(bytes), 1, 1, "save the sheet as CSV (UTF-8)")]);
    }
}

#[test]
fn the_limits_are_enforced_where_they_are_passed() {
    assert_eq!(parse(&" ".repeat((64 << 20) + 1)), Err(Error::TextTooLong));
    assert_refuses(&[
        (&"1,".repeat(10_001), 1, 20_001, "too large"),
        (&"5\n".repeat(10_001), 10_001, 1, "too large"),
        (&format!("[{}]", "[5],\n".repeat(30_000)), 10_001, 2, "too large"),
        (&format!("{}\n", "5,".repeat(10_000)).repeat(401), 401, 1, "too large"),
        (&"[".repeat(1_000_000), 1, 1001, "too deeply"),
    ]);
}

#[test]
fn messages_stay_short_however_much_is_wrong() {
    assert!(parse(&format!("1,{}", "9".repeat(5000))).unwrap_err().to_string().len() < 120);
    let notes = parse(&"(4)\t1,000\n\n".repeat(500)).unwrap().notes;
    assert_eq!(notes.len(), 3, "{notes:?}");
}

const OBJECT_PIECES: [&str; 20] = [
    "a:1,", "b:", "cols:2,", "rows:0,", "shape:", "Total:", "{a:1},", "{},", "[1,2],", "[],",
    "},{", "{", "}", "[", ")", "'é'", "'Total',", "\"", "null,", "Array(",
];

fn gridlike_text() -> impl Strategy<Value = String> {
    let pieces = "[~]~[[~]]~{~}~(~)~,~,~;~|~\t~ ~ ~\n~\n~\r~0~1~2~3~000~-~−~.~e~X~# ~//~/*~*/~*~\"~\\~\
                  <tr>~</td>~<~é~\u{a0}~１~a~---~=~[1,]~\\end{~\
                  :~{a:~{cols:~{\"0\":{~},{~Total~&~,200";
    let pieces: Vec<_> = pieces.split('~').collect();
    proptest::collection::vec(proptest::sample::select(pieces), 0..24)
        .prop_map(|text| text.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_object_panics(pieces in proptest::collection::vec(0..OBJECT_PIECES.len(), 0..14)) {
        let inside: String = pieces.into_iter().map(|piece| OBJECT_PIECES[piece]).collect();
        for text in [format!("{{{inside}}}"), format!("[{{a:1,{inside}}}]")] {
            if let Ok(parsed) = parse(&text) {
                prop_assert!(parsed.dungeon.rows() > 0 && parsed.dungeon.cols() > 0);
            }
        }
    }

    #[test]
    fn no_text_panics_and_a_refusal_points_inside_it(
        text in prop_oneof![9 => gridlike_text(), 1 => any::<String>()]
    ) {
        if let Err(Error::Text { line, column, .. }) = parse(&text) {
            let lines = text.replace("\r\n", "\n");
            let line = lines.split(['\n', '\r']).nth(line - 1);
            prop_assert!(line.is_some_and(|line| column <= line.chars().count() + 1));
        }
    }
}
