//! Passing, failing and naming the mistake.

use super::solutions::*;
use super::*;
use crate::ErrorKind;

fn fast(it: &Machine) -> f64 {
    DungeonGame.answer(&Input::from(Dungeon::from_rows(it.rows.clone()).unwrap()))
}

fn finding_of(code: impl FnMut(&mut Machine, bool) -> Returned) -> Finding {
    converse(Options::default(), code).into_finding().unwrap()
}

#[test]
fn correct_code_passes_cases_within_leetcodes_limits() {
    let (mut cases, mut largest) = (0, 0);
    let finding = finding_of(|it, fresh| {
        assert!(it.size().0.max(it.size().1) <= 200);
        assert!(it.rows.iter().flatten().all(|value| value.abs() <= 1000));
        (cases, largest) = (cases + usize::from(!fresh), largest.max(it.size().0 * it.size().1));
        Returned::Number(rolling_row(it, CORRECT))
    });
    assert!(finding.verdict == Verdict::Pass && finding.grid.is_none());
    assert!(cases > 1000 && largest == 200 * 200);
    assert_says(&finding.message, &format!("all {cases} cases"));
}

#[test]
fn a_wrong_answer_is_shrunk_and_its_numbers_are_true() {
    let code = |it: &mut Machine| forward(it, |route| (route.0, -route.1));
    let finding = check(code);
    let rows = finding.grid.unwrap();
    assert!(rows.len() * rows[0].len() <= 9);
    assert_eq!(finding.expected, Some(need_by_routes(&rows, 0, 0)));
    assert_eq!(
        finding.got,
        Some(Some(code(&mut Machine::new(&finding.puzzle.unwrap().input(), false))))
    );
}

#[test]
fn every_forward_rule_is_named_and_shows_the_route_that_it_dropped() {
    type Rank = fn(&(i64, i64)) -> (i64, i64);
    let rules: [(Rank, &str); 5] = [
        (|it| (it.0, -it.1), "forward-least-start"),
        (|it| (it.0, 0), "forward-least-start"),
        (|it| *it, "forward-least-start"),
        (|it| (-it.1, it.0), "forward-most-health"),
        (|it| (-it.0 - it.1, it.0), "forward-most-health"),
    ];
    for (rank, id) in rules {
        let finding = check(|it| forward(it, rank));
        assert_eq!(finding.mistake, Some(id));
        let (rows, fork) = (finding.grid.unwrap(), finding.table.unwrap().fork.clone().unwrap());
        let [kept, dropped] = fork.picture.routes.map(|(journey, ..)| {
            let route = [journey.route, fork.picture.ahead.clone()].concat();
            assert!(route.contains(&fork.at) && route.len() == rows.len() + rows[0].len() - 1);
            need_by_routes(&[route.iter().map(|at| rows[at.row][at.col]).collect()], 0, 0)
        });
        assert!(kept > dropped && finding.expected == Some(dropped));
        assert_says(
            &fork.text,
            &format!("it needs {kept}, and the dropped route needs only {dropped}."),
        );
    }
}

#[test]
fn a_greedy_walk_is_not_taken_for_a_forward_table() {
    let finding = check(|it| {
        let ((rows, cols), mut at) = (it.size(), (0, 0));
        let mut route = vec![it.rows[0][0]];
        while at != (rows - 1, cols - 1) {
            let (down, right) = ((at.0 + 1, at.1), (at.0, at.1 + 1));
            let goes_down = right.1 == cols
                || down.0 < rows && it.room(down.0, down.1) > it.room(right.0, right.1);
            at = if goes_down { down } else { right };
            route.push(it.room(at.0, at.1) as i32);
        }
        need_by_routes(&[route], 0, 0)
    });
    assert_says(&finding.message, "greedy walk");
    assert_eq!(finding.mistake, None);
}

#[test]
fn an_unknown_forward_rule_is_recognised_by_its_reads() {
    let finding = check(|it| forward(it, |route| (3 * route.0 - route.1, 0)));
    assert_says(&finding.message, "forward rule");
}

#[test]
fn published_mistakes_are_named() {
    let named = |code: fn(&mut Machine) -> f64, part| {
        assert_says(&check(|it| unrecorded(it, code)).message, part);
    };
    named(|it| bordered(it, |right, down, room| right.min(down) - room), "without max(1, …)");
    named(|it| fast(it).min(2000.0), "upper bound");
    named(
        |it| {
            it.rows.reverse();
            it.rows.iter_mut().for_each(|row| row.reverse());
            fast(it)
        },
        "mirrored",
    );
    named(
        |it| {
            it.blank = 100_000.0;
            rolling_row(it, CORRECT)
        },
        "100,000 stands for infinity",
    );
}

#[test]
fn an_unknown_mistake_is_not_given_a_name() {
    let codes: [fn(&mut Machine) -> f64; 3] = [
        |it| fast(it) + 1.0,
        |it| fast(it) + f64::from(it.size().0 == 3),
        |it| if it.size() == (1, 1) && it.rows[0][0] > 0 { 0.0 } else { fast(it) },
    ];
    for code in codes {
        let finding = check(code);
        assert!(finding.verdict == Verdict::Wrong && finding.mistake.is_none());
        assert!(!finding.message.contains("behaves"), "{}", finding.message);
    }
}

#[test]
fn a_result_that_is_no_whole_number_is_shown_with_its_likely_cause() {
    for (result, part) in [
        (
            Returned::Number(f64::NAN),
            "returns NaN. The answer is 1. NaN usually comes from a read outside",
        ),
        (
            Returned::Nothing("None".to_owned()),
            "returns None. The answer is 1. That usually means a missing return",
        ),
        (Returned::Text("1".to_owned()), "returns the string “1”"),
        (Returned::Number(1.5), "returns 1.5"),
    ] {
        let finding = finding_of(|_, _| result.clone());
        assert_eq!((finding.verdict, finding.got), (Verdict::Wrong, Some(None)));
        assert_says(&finding.message, part);
    }
}

#[test]
fn a_failure_that_a_fresh_run_does_not_repeat_is_kept_state() {
    let finding = finding_of(|it, fresh| Returned::Number(if fresh { fast(it) } else { 1.0 }));
    assert!(finding.verdict == Verdict::Wrong && finding.blame.is_none());
    assert_says(&finding.message, "state is kept between calls");
}

#[test]
fn an_error_has_its_line_and_its_smallest_grid() {
    let finding = finding_of(|it, _| match it.size() {
        (4.., _) => Returned::Error {
            kind: ErrorKind::Index,
            message: "IndexError".to_owned(),
            line: Some(7),
        },
        _ => Returned::Number(fast(it)),
    });
    assert_eq!((finding.verdict, finding.line), (Verdict::Error, Some(7)));
    assert_eq!(finding.grid, Some(vec![vec![0]; 4]));
}

#[test]
fn one_timeout_is_forgiven_and_two_are_not() {
    for (timeouts, verdict) in [(1, Verdict::Pass), (2, Verdict::Timeout)] {
        let mut left = timeouts;
        let finding = finding_of(|it, _| {
            if it.size() == (2, 2) && left > 0 {
                left -= 1;
                return Returned::Timeout;
            }
            Returned::Number(fast(it))
        });
        assert_eq!(finding.verdict, verdict);
    }
}

#[test]
fn a_memo_whose_marker_is_a_real_value_is_named() {
    let finding = finding_of(|it, _| {
        it.blank = 2.0;
        match (it.size().0 >= 40, it.rows.iter().flatten().sum::<i32>() == -1) {
            (true, true) if it.size().1 >= 40 => Returned::Timeout,
            (false, true) if it.size() == (5, 5) => Returned::Number(recurse(it, CORRECT, 0, 0)),
            _ => Returned::Number(fast(it)),
        }
    });
    assert_eq!(finding.verdict, Verdict::Timeout);
    assert_says(&finding.message, "Line 9 stores 2, which is also the memo’s marker");
}

#[test]
fn a_grid_past_leetcodes_limit_is_refused() {
    let options = Options { input: Some(grid(&[&[0; 201]])), ..Options::default() };
    assert_says(
        &Judge::new(&DungeonGame, Language::Python, options).err().unwrap(),
        "limit is 200",
    );
}
