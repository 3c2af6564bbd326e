//! The judge, given solutions that are written as learners write them.

mod blame;
mod copied;
mod family;
mod machine;
mod repairs;
mod runners;
mod solutions;
mod sources;
mod verdicts;
mod without_code;

use machine::Machine;

use super::finding::Verdict;
use super::subject::Subject;
use super::{DungeonGame, Finding, Input, Judge, JudgeReply, Language, Options, Request, Returned};
use dungeon_game::grid::Dungeon;

fn grid(rows: &[&[i32]]) -> Input {
    Input::from(Dungeon::from_rows(rows.iter().map(|row| row.iter().copied())).unwrap())
}

/// The oracle: it tries every route from a room.
fn need_by_routes(rows: &[Vec<i32>], row: usize, col: usize) -> f64 {
    fn lowest(rows: &[Vec<i32>], row: usize, col: usize, total: i32) -> Option<i32> {
        let total = total + rows.get(row)?.get(col)?;
        let ahead = lowest(rows, row + 1, col, total).max(lowest(rows, row, col + 1, total));
        Some(ahead.map_or(total, |ahead| ahead.min(total)))
    }
    f64::from(1 - lowest(rows, row, col, 0).unwrap().min(0))
}

/// Answers the judge's requests until it has a finding. `code` is told whether its run is fresh.
fn converse(options: Options, mut code: impl FnMut(&mut Machine, bool) -> Returned) -> Judge {
    let mut judge = Judge::new(&DungeonGame, Language::JavaScript, options).unwrap();
    let mut reply = JudgeReply::default();
    while let Some(request) = judge.advance(std::mem::take(&mut reply)) {
        let fresh = !matches!(request, Request::Run { fresh: false, .. });
        for input in request.inputs() {
            let mut machine = Machine::new(input, matches!(request, Request::Record(_)));
            let result = code(&mut machine, fresh);
            let finished = result.finished();
            reply.outcomes.push(result.into());
            reply.events = machine.events;
            if !finished {
                break;
            }
        }
    }
    judge
}

fn check_with(options: Options, code: impl Fn(&mut Machine) -> f64) -> Finding {
    converse(options, |machine, _| Returned::Number(code(machine))).into_finding().unwrap()
}

fn check(code: impl Fn(&mut Machine) -> f64) -> Finding {
    check_with(Options::default(), code)
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.replace('\u{a0}', " ").contains(part), "{text}");
}
