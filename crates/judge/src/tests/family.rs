//! The related problems, judged by the same code.

use super::*;
use crate::subject_of;
use dungeon_game::problems::{ALL, Method, Mistake, Problem};

fn judge(id: &str, mut code: impl FnMut(&Input, bool) -> JudgeReply) -> Finding {
    let subject = subject_of(Problem::find(id).unwrap());
    let mut judge = Judge::new(subject, Language::Python, Options::default()).unwrap();
    let mut reply = JudgeReply::default();
    while let Some(request) = judge.advance(std::mem::take(&mut reply)) {
        for input in request.inputs() {
            assert_eq!(subject.refuse(input), None, "{id} {}", input.json());
            let JudgeReply { outcomes, events, .. } =
                code(input, matches!(request, Request::Record(_)));
            reply.outcomes.extend(outcomes);
            reply.events = events;
        }
    }
    judge.into_finding().unwrap()
}

fn returning(answer: f64) -> JudgeReply {
    JudgeReply { outcomes: vec![Returned::Number(answer).into()], ..JudgeReply::default() }
}

#[test]
fn each_problems_solution_passes_and_its_mistake_is_named() {
    for problem in ALL {
        let subject = subject_of(problem);
        let by = |method: Method| {
            judge(problem.id, |input, _| {
                returning(
                    subject.puzzle(input).unwrap().answer_by(method.recurrence).real().unwrap(),
                )
            })
        };
        for Mistake { method, .. } in problem.mistakes {
            assert_eq!(by(problem.solution).verdict, Verdict::Pass, "{}", problem.id);
            let finding = by(*method);
            assert_says(&finding.message, method.title);
            assert!(finding.puzzle.unwrap().rooms().size().count() <= 40, "{}", problem.id);
        }
        assert_eq!(subject.samples().len(), 2);
    }
}

#[test]
fn every_case_is_within_the_limits_of_leetcode() {
    for subject in ALL.iter().map(|problem| subject_of(problem)) {
        for input in subject.cases().chain(subject.probes()) {
            assert!(subject.allows(&input), "{:?} {}", subject.problem(), input.json());
        }
    }
    let too_high = Input::from(Dungeon::from_rows([[201]]).unwrap());
    assert!(!subject_of(Problem::find("min-path-sum").unwrap()).allows(&too_high));
}

/// LeetCode accepts a table of `int`, filled from either end.
#[test]
fn no_cell_of_a_case_has_too_many_routes_for_an_int() {
    let subject = subject_of(Problem::find("unique-paths").unwrap());
    for rooms in subject.cases().filter_map(|input| input.rooms()) {
        let tables = subject.meanings().into_iter().map(|meaning| meaning.table(&rooms));
        assert!(
            tables.flat_map(|table| table.cells().to_vec()).all(|routes| routes <= i32::MAX.into()),
            "{}",
            rooms.size()
        );
    }
}

#[test]
fn a_table_in_either_direction_gives_the_problems_answer() {
    for problem in ALL.iter().filter(|problem| !problem.has_algorithms()) {
        let subject = subject_of(problem);
        for (meaning, input) in subject
            .meanings()
            .into_iter()
            .flat_map(|meaning| subject.probes().into_iter().map(move |input| (meaning, input)))
        {
            let rooms = input.rooms().unwrap();
            let table = meaning.table(&rooms);
            let best = meaning.last_rooms(&rooms).into_iter().map(|at| table[at]).reduce(f64::min);
            assert_eq!(best, Some(subject.answer(&input)), "{}", problem.id);
        }
    }
}

#[test]
fn a_slip_in_a_forward_table_of_sums_is_blamed_on_its_line() {
    let solve = |choose: fn(f64, f64) -> f64| {
        judge("min-path-sum", |input, recording| {
            let mut it = Machine::new(input, recording);
            let (rows, cols) = it.size();
            for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
                let (line, before) = match (row, col) {
                    (0, 0) => (3, 0.0),
                    (0, _) => (5, it.get(&[row, col - 1])),
                    (_, 0) => (7, it.get(&[row - 1, col])),
                    _ => (9, choose(it.get(&[row, col - 1]), it.get(&[row - 1, col]))),
                };
                let sum = before + it.room(row, col);
                it.set(line, &[row, col], sum);
            }
            let answer = it.get(&[rows - 1, cols - 1]);
            JudgeReply { events: it.events, ..returning(answer) }
        })
    };
    assert!(solve(f64::min).table.is_some_and(|table| table.fault.is_none()));
    assert_says(
        &solve(f64::max).message,
        "Its first wrong value is in cell (1, 1), written by line 9.",
    );
}

#[test]
fn each_meaning_of_a_table_leads_to_the_problems_answer() {
    for problem in ALL.iter().filter(|problem| crate::derived::marks::is_used_for(problem)) {
        let subject = subject_of(problem);
        for puzzle in subject.probes().iter().filter_map(|input| subject.puzzle(input)) {
            for meaning in problem.study().meanings {
                assert_eq!(
                    puzzle.answer_by(meaning.recurrence),
                    puzzle.answer(),
                    "{}",
                    meaning.words
                );
            }
        }
    }
}

/// Code that always says true, or always false, must not pass most of them.
#[test]
fn the_small_cases_of_a_yes_or_no_problem_have_many_of_each_answer() {
    for problem in ALL.iter().filter(|problem| problem.answer.is_bool()) {
        let subject = subject_of(problem);
        let answers: Vec<_> =
            subject.small_cases().map(|input| subject.answer(&input) > 0.0).collect();
        let share = 100 * answers.iter().filter(|&&is_true| is_true).count() / answers.len();
        assert!((15..=85).contains(&share), "{}: {share}%", problem.id);
    }
}
