//! The related problems, against answers found by listing every route.

use std::collections::HashSet;

use dungeon_game::{Error, problems, solve_problem};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::seeded;

type Rows = Vec<Vec<i64>>;
type At = (i64, i64);

fn solve(id: &str, input: &Value) -> Result<f64, Error> {
    let arguments: Vec<_> =
        input.as_object().unwrap().iter().map(|(name, it)| format!("{name} = {it}")).collect();
    solve_problem(id, &arguments.join(", "))
}

fn value(rows: &Rows, (row, col): At) -> Option<i64> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
}

/// Every walk of this many moves that stays where `allowed` says.
fn walks(from: At, moves: &[At], length: usize, allowed: &dyn Fn(At) -> bool) -> Vec<Vec<At>> {
    let extend = |walk: &Vec<At>| {
        let (row, col) = walk[walk.len() - 1];
        let next = moves.iter().map(|(down, right)| (row + down, col + right));
        next.filter(|&at| allowed(at)).map(|at| [&walk[..], &[at]].concat()).collect::<Vec<_>>()
    };
    let first = if allowed(from) { vec![vec![from]] } else { Vec::new() };
    (0..length).fold(first, |walks, _| walks.iter().flat_map(extend).collect())
}

fn right_down(rows: &Rows, blocked: i64) -> Vec<Vec<At>> {
    let length = rows.len() + rows[0].len() - 2;
    walks((0, 0), &[(0, 1), (1, 0)], length, &|at| value(rows, at).is_some_and(|it| it != blocked))
}

fn falls(rows: &Rows, col: usize, moves: &[At]) -> Vec<Vec<At>> {
    walks((0, col as i64), moves, rows.len() - 1, &|at| value(rows, at).is_some())
}

fn total<'a>(rows: &Rows, cells: impl IntoIterator<Item = &'a At>) -> i64 {
    cells.into_iter().collect::<HashSet<_>>().into_iter().filter_map(|&at| value(rows, at)).sum()
}

fn cheapest(rows: &Rows, routes: &[Vec<At>]) -> i64 {
    routes.iter().map(|route| total(rows, route)).min().unwrap()
}

fn best_pair(rows: &Rows, first: &[Vec<At>], second: &[Vec<At>]) -> i64 {
    let pairs =
        first.iter().flat_map(|a| second.iter().map(move |b| total(rows, a.iter().chain(b))));
    pairs.max().unwrap_or(0)
}

fn grids(values: std::ops::RangeInclusive<i64>, square: bool) -> impl Strategy<Value = Rows> {
    (1..=4_usize, 1..=4_usize).prop_flat_map(move |(rows, cols)| {
        vec(vec(values.clone(), if square { rows } else { cols }), rows)
    })
}

#[track_caller]
fn assert_answer(id: &str, input: &Value, expected: f64) {
    let answer = solve(id, input).unwrap_or_else(|error| panic!("{id} {input}: {error}"));
    assert!((answer - expected).abs() < 1e-12, "{id} {input}: {answer}, not {expected}");
}

#[test]
fn the_shared_cases_hold() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/family.json")).unwrap();
    let covered: HashSet<_> = cases.iter().map(|it| it["problem"].as_str().unwrap()).collect();
    assert!(problems().iter().all(|it| it.id == "dungeon" || covered.contains(it.id)));
    for case in &cases {
        assert_answer(
            case["problem"].as_str().unwrap(),
            &case["input"],
            case["answer"].as_f64().unwrap_or_else(|| f64::from(case["answer"] == true)),
        );
    }
}

#[test]
fn large_counts_are_exact() {
    // C(8, 2), from LeetCode 62's first example, and C(56, 28).
    assert_answer("unique-paths", &json!({ "m": 3, "n": 7 }), 28.0);
    assert_answer("unique-paths", &json!({ "m": 29, "n": 29 }), 7_648_690_600_760_440.0);
    // In a 1 × 2 grid, each move has three ways out and one way to stay.
    let input = json!({ "m": 1, "n": 2, "maxMove": 50, "startRow": 0, "startColumn": 0 });
    assert_answer("out-of-boundary", &input, 150.0);
    // In a 2 × 2 grid it has two of each, so 2 + 4 + … + 2⁵⁰ walks leave.
    let input = json!({ "m": 2, "n": 2, "maxMove": 50, "startRow": 0, "startColumn": 0 });
    assert_answer("out-of-boundary", &input, (((1_i64 << 51) - 2) % 1_000_000_007) as f64);
}

#[test]
fn input_is_read_as_leetcode_prints_it() {
    for (id, text, answer) in [
        ("triangle", "Input: triangle = [[2],[3,4],[6,5,7],[4,1,8,3]]\nOutput: 11", 11.0),
        ("triangle", "   2\r\n  3 4\r\n 6 5 7\r\n4 1 8 3\r\n", 11.0),
        ("triangle", "[\n  [−1],\n  [2, 3]\n]", 1.0),
        ("house-robber", "Input: nums = [2,7,9,3,1]\nOutput: 12", 12.0),
        ("house-robber", "nums =\n[1,2,3,1]", 4.0),
        ("house-robber", "int[] street = {2, 1, 1, 2};", 4.0),
        ("house-robber", "2 1 1 2", 4.0),
        ("house-robber", "2\n1\n1\n2\n", 4.0),
        ("house-robber", "[1,2,3,1]\n[2,7,9,3,1]", 4.0),
        ("jump-game", "Input: nums = [3,2,1,0,4]\nOutput: false", 0.0),
        ("frog-jump", "Input: stones = [0,1,3,5,6,8,12,17]\nOutput: true", 1.0),
        ("equal-partition", "nums =\n[1,5,11,5]", 1.0),
        ("common-subsequence", "Input: text1 = \"abcde\", text2 = \"ace\" \nOutput: 3  ", 3.0),
        ("edit-distance", "\"intention\"\n\"execution\"", 5.0),
        ("edit-distance", "word1 = \"input\", word2 = \"output\"", 3.0),
        ("min-path-sum", "Input: grid = [[1,3,1],[1,5,1],[4,2,1]]\nOutput: 7", 7.0),
        ("unique-paths", "Input: m = 3, n = 7\nOutput: 28", 28.0),
        ("knight-probability", "3\n2\n0\n0", 0.0625),
        ("knight-probability", "n =\n3\nk =\n2\nrow =\n0\ncolumn =\n0", 0.0625),
        ("dungeon", "dungeon = [[-2,-3,3],[-5,-10,1],[10,30,-5]]", 7.0),
    ] {
        assert_eq!(solve_problem(id, text), Ok(answer), "{text}");
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let wide = format!("[[{}0]]", "0,".repeat(70));
    for (id, text, cause) in [
        ("triangel", "[[1]]", "not one of house-robber, jump-game"),
        ("triangle", "[[1],[2,3,4]]", "row 1 has 3 values, but must have 2"),
        ("triangle", "[[1],[2,3o]]", "Row 1, column 1"),
        ("triangle", "[[1],[2,3],[4,", "not closed"),
        ("triangle", "", "from 1 to 500, not 0"),
        ("house-robber", "[]", "The length of nums: must be from 1 to 10,000, not 0"),
        ("house-robber", "[1,-2]", "nums[1]: must be from 0 to 1,000,000, not −2"),
        ("house-robber", "[1,2o]", "nums[1]: “2o” is not a whole number"),
        ("house-robber", "[1,2,", "not closed"),
        ("house-robber", "[[1,2],[3,4]]", "must be one list"),
        ("jump-game", "[1,100001]", "nums[1]: must be from 0 to 100,000, not 100,001"),
        ("coin-change", "coins = [1]", "amount: is missing"),
        ("equal-partition", "[1,0]", "nums[1]: must be from 1 to 100, not 0"),
        ("frog-jump", "[0]", "The length of stones: must be from 2 to 2000, not 1"),
        ("common-subsequence", r#"text1 = "", text2 = "a""#, "The length of text1: must be from 1"),
        ("min-path-sum", "[[1,-2]]", "Row 0, column 1: −2 is not from 0"),
        ("min-path-sum", "[[1,null]]", "no walls"),
        ("min-falling-path", "[[1,2]]", "as many rows as columns"),
        ("cherry-pickup", "[[2]]", "2 is not from −1 to 1"),
        ("cherry-pickup-2", &wide, "the limit is 70 a side"),
        ("unique-paths", "m = 100, n = 100", "limit for an exact count"),
        ("knight-probability", "n = 3, k = 101, row = 0, column = 0", "k: must be from 0 to 100"),
        ("knight-probability", "n = 3, k = 1, row = 3, column = 0", "row: must be from 0 to 2"),
        ("knight-probability", "n = 3, k = 1.5, row = 0, column = 0", "not a whole number"),
        ("out-of-boundary", "m = 2, n = 2, startRow = 0, startColumn = 0", "maxMove: is missing"),
    ] {
        let message = solve_problem(id, text).expect_err(text).to_string();
        assert!(message.contains(cause), "{message:?} lacks {cause:?}");
    }
}

fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let chosen = move |set: u32| (0..items.len()).filter(move |index| set >> index & 1 == 1);
    (0..1 << items.len()).map(move |set| chosen(set).map(|index| items[index]).collect())
}

/// Whether some of the places, with the first and the last, make a run of jumps that is allowed.
fn has_run(places: &[i64], is_allowed: impl Fn(&[i64]) -> bool) -> f64 {
    let has_ends = |run: &[i64]| run.first() == places.first() && run.last() == places.last();
    subsets(places).any(|run| has_ends(&run) && is_allowed(&run)).into()
}

/// The rounds of a breadth-first search until it meets the goal, or −1.
fn rounds<T: Eq + std::hash::Hash + Clone>(start: T, goal: &T, next: impl Fn(&T) -> Vec<T>) -> f64 {
    let mut seen = HashSet::from([start.clone()]);
    let mut latest = vec![start];
    let mut round = 0.0;
    while !latest.contains(goal) {
        latest = latest.iter().flat_map(&next).filter(|one| seen.insert(one.clone())).collect();
        if latest.is_empty() {
            return -1.0;
        }
        round += 1.0;
    }
    round
}

fn one_edit_from(word: &str) -> Vec<String> {
    let mut words = Vec::new();
    for place in 0..=word.len() {
        for end in place..=word.len().min(place + 1) {
            words.extend(
                ["", "a", "b", "c"].map(|new| [&word[..place], new, &word[end..]].concat()),
            );
        }
    }
    words
}

fn word(length: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    vec(b'a'..=b'c', length).prop_map(|letters| String::from_utf8(letters).unwrap())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn house_robber_is_the_best_set_with_no_neighbours(nums in vec(0..=9_i64, 1..=12)) {
        let sets = (0..1_u32 << nums.len()).filter(|set| set & (set >> 1) == 0);
        let sums = sets.map(|set| (0..nums.len()).filter(|house| set >> house & 1 == 1).map(|house| nums[house]).sum::<i64>());
        assert_answer("house-robber", &json!({ "nums": nums }), sums.max().unwrap() as f64);
    }

    #[test]
    fn jump_game_has_a_run_of_jumps(nums in vec(0..=3_i64, 1..=10)) {
        let places: Vec<_> = (0..nums.len() as i64).collect();
        let can = has_run(&places, |run| run.windows(2).all(|jump| jump[1] - jump[0] <= nums[jump[0] as usize]));
        assert_answer("jump-game", &json!({ "nums": nums }), can);
    }

    #[test]
    fn frog_jump_has_a_run_of_jumps(gaps in vec(1..=3_i64, 0..=9), first in 1..=5_i64) {
        let mut stones = vec![0, 1 + first / 5];
        for gap in gaps {
            stones.push(stones[stones.len() - 1] + gap);
        }
        let is_even = |three: &[i64]| (three[2] - 2 * three[1] + three[0]).abs() <= 1;
        let can = has_run(&stones, |run| run[1] == 1 && run.windows(3).all(is_even));
        assert_answer("frog-jump", &json!({ "stones": stones }), can);
    }

    #[test]
    fn coin_change_is_the_shortest_way_to_the_amount(coins in vec(1..=12_i64, 1..=4), amount in 0..40_i64) {
        let fewest = rounds(0, &amount, |paid| coins.iter().map(|coin| paid + coin).filter(|&sum| sum <= amount).collect());
        assert_answer("coin-change", &json!({ "coins": coins, "amount": amount }), fewest);
    }

    #[test]
    fn equal_partition_has_a_subset_of_half_the_total(nums in vec(1..=12_i64, 1..=8)) {
        let can = subsets(&nums).any(|part| 2 * part.iter().sum::<i64>() == nums.iter().sum::<i64>());
        assert_answer("equal-partition", &json!({ "nums": nums }), can.into());
    }

    #[test]
    fn common_subsequence_is_the_longest_subset_of_both(first in word(1..=7), second in word(1..=7)) {
        let of_first: HashSet<_> = subsets(first.as_bytes()).collect();
        let longest = subsets(second.as_bytes()).filter(|part| of_first.contains(part)).map(|part| part.len()).max();
        assert_answer("common-subsequence", &json!({ "text1": first, "text2": second }), longest.unwrap() as f64);
    }

    #[test]
    fn edit_distance_is_the_shortest_way_from_word_to_word(first in word(0..=4), second in word(0..=4)) {
        let fewest = rounds(first.clone(), &second, |word| one_edit_from(word));
        assert_answer("edit-distance", &json!({ "word1": first, "word2": second }), fewest);
    }

    #[test]
    fn unique_paths_counts_every_route(rows in grids(-2..=1, false)) {
        let rows: Rows = rows.iter().map(|row| row.iter().map(|&it| it.max(0)).collect()).collect();
        assert_answer("unique-paths", &json!({ "obstacleGrid": rows }), right_down(&rows, 1).len() as f64);
    }

    #[test]
    fn min_path_sum_is_the_cheapest_route(rows in grids(0..=9, false)) {
        assert_answer("min-path-sum", &json!({ "grid": rows }), cheapest(&rows, &right_down(&rows, -1)) as f64);
    }

    #[test]
    fn triangle_is_the_cheapest_route(square in grids(-9..=9, true)) {
        let rows: Rows = square.iter().enumerate().map(|(row, it)| it[..=row].to_vec()).collect();
        let best = cheapest(&rows, &falls(&rows, 0, &[(1, 0), (1, 1)]));
        assert_answer("triangle", &json!({ "triangle": rows }), best as f64);
    }

    #[test]
    fn min_falling_path_is_the_cheapest_route(rows in grids(-9..=9, true)) {
        let routes: Vec<_> = (0..rows.len()).flat_map(|col| falls(&rows, col, &[(1, -1), (1, 0), (1, 1)])).collect();
        assert_answer("min-falling-path", &json!({ "matrix": rows }), cheapest(&rows, &routes) as f64);
    }

    #[test]
    fn cherry_pickup_is_the_best_pair_of_routes(rows in grids(-1..=4, true)) {
        let rows: Rows = rows.iter().map(|row| row.iter().map(|it| it % 2).collect()).collect();
        let routes = right_down(&rows, -1);
        assert_answer("cherry-pickup", &json!({ "grid": rows }), best_pair(&rows, &routes, &routes) as f64);
    }

    #[test]
    fn cherry_pickup_2_is_the_best_pair_of_routes(rows in grids(0..=9, false)) {
        let [left, right] = [0, rows[0].len() - 1].map(|col| falls(&rows, col, &[(1, -1), (1, 0), (1, 1)]));
        assert_answer("cherry-pickup-2", &json!({ "grid": rows }), best_pair(&rows, &left, &right) as f64);
    }

    #[test]
    fn out_of_boundary_counts_every_walk((m, n, most) in (1..4_i64, 1..4_i64, 0..6_usize), (row, col) in (0..9_i64, 0..9_i64)) {
        let (start, moves) = ((row % m, col % n), [(0, 1), (1, 0), (0, -1), (-1, 0)]);
        let inside = |(row, col): At| (0..m).contains(&row) && (0..n).contains(&col);
        let staying = |length| walks(start, &moves, length, &inside).len();
        // Of the four ways on from each walk, those that do not stay leave.
        let leaving: usize = (0..most).map(|length| 4 * staying(length) - staying(length + 1)).sum();
        let input = json!({ "m": m, "n": n, "maxMove": most, "startRow": start.0, "startColumn": start.1 });
        assert_answer("out-of-boundary", &input, leaving as f64);
    }

    #[test]
    fn knight_probability_is_the_share_of_walks_that_stay((n, k) in (1..7_i64, 0..4_usize), (row, col) in (0..9_i64, 0..9_i64)) {
        let jumps: Vec<_> = (-2..=2_i64).flat_map(|a| (-2..=2).map(move |b| (a, b))).filter(|(a, b)| (a * b).abs() == 2).collect();
        let staying = walks((row % n, col % n), &jumps, k, &|(row, col)| (0..n).contains(&row) && (0..n).contains(&col));
        let input = json!({ "n": n, "k": k, "row": row % n, "column": col % n });
        assert_answer("knight-probability", &input, staying.len() as f64 / 8_f64.powi(k as i32));
    }
}
