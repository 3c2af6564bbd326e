//! Finding the function to call, and preparing the code for a compiler.

use dungeon_game::problems::Problem;

use super::{Language, assert_says};
use crate::signature::{PassedPart, Signature};
use crate::source::Source;

fn find(problem: &str, language: Language, text: &str) -> Result<Signature, String> {
    Signature::find(Problem::find(problem).unwrap(), &Source::new(text, language))
}

fn parts(signature: &Signature) -> Vec<PassedPart> {
    signature.passed.iter().map(|passed| passed.part).collect()
}

#[test]
fn the_sizes_may_come_before_or_after_the_grid() {
    use PassedPart::{Columns, Length, Whole};
    let first =
        find("dungeon", Language::Python, "def minPoints(m, n, points):\n  return 1").unwrap();
    assert_eq!(parts(&first), [Length, Columns, Whole]);
    let text = "int minPoints(vector<vector<int>> points, int m, int n) { return 1; }";
    assert_eq!(parts(&find("dungeon", Language::Cpp, text).unwrap()), [Whole, Length, Columns]);
}

#[test]
fn of_several_classes_solution_is_judged() {
    let class = |name| format!("class {name} {{ int rob(int[] nums) {{ return 0; }} }}\n");
    let text = [class("First"), class("Solution"), class("Later")].concat();
    assert_eq!(find("house-robber", Language::Java, &text).unwrap().owners[0].name, "Solution");
}

#[test]
fn another_name_is_used_only_if_one_function_can_be_meant() {
    let one = "function go(g, i, j) { return 0; }\nfunction cheapest(g) { return go(g, 0, 0); }";
    assert_eq!(find("min-path-sum", Language::JavaScript, one).unwrap().function, "cheapest");
    let two = format!("{one}\nfunction other(g) {{ return 1; }}");
    assert_says(
        &find("min-path-sum", Language::JavaScript, &two).err().unwrap(),
        "Both cheapest and other",
    );
    let reader = "n = int(input())\nprint(n)";
    assert_says(
        &find("house-robber", Language::Python, reader).err().unwrap(),
        "function rob(nums)",
    );
}

#[test]
fn long_and_sizes_get_64_bits_for_clang() {
    let wide = Source::new(
        "long a = 1L, b = v.size() - 2; long double c = 1.0L; long long d;",
        Language::Cpp,
    )
    .for_clang();
    assert_eq!(
        wide,
        "long long a = 1LL, b = dg::wide(v.size()) - 2; long double c = 1.0L; long long d;"
    );
}
