//! A problem on the timeline: the tables are filled, the answer is read, and the routes are walked.

use std::rc::Rc;

use super::run::TableRun;
use super::{Tables, routes};
use crate::error::Result;
use crate::grid::{Dungeon, Size};
use crate::problems::dungeon::Rules;
use crate::problems::dungeon::story::{Request, Telling};
use crate::problems::story::{AlgorithmKind, Sequel, Story, Verdict};
use crate::problems::{Method, Puzzle};
use crate::trace::{Expr, Floor, Hue, Labels, Look, TraceStep, Value};
use crate::words::decimal;
use crate::work::Pace;

/// The solution's story. To compare, the first mistake's stands beside it.
pub(in crate::problems) async fn tell(
    puzzle: Puzzle,
    request: Request,
    pace: &Pace,
) -> Result<Telling> {
    let problem = puzzle.problem;
    let mistake = problem.mistakes.first().filter(|_| request.compares);
    let tables = Tables::fill(&puzzle, problem.solution.recurrence, pace).await;
    let walk = if mistake.is_some() { None } else { routes::walk(problem, &tables) };
    let mut stories = vec![story(&puzzle, problem.solution, tables)];
    stories[0].sequels.extend(walk);
    if let Some(mistake) = mistake {
        let tables = Tables::fill(&puzzle, mistake.method.recurrence, pace).await;
        let mistaken = story(&puzzle, mistake.method, tables);
        stories.push(Story {
            kind: AlgorithmKind::Mistake,
            result_label: "This mistake’s answer".to_owned(),
            verdict: Some(verdict(&mistaken.result, &stories[0].result)),
            ..mistaken
        });
    }
    Ok(Telling { stories, findings: None })
}

fn verdict(result: &str, right: &str) -> Verdict {
    let wrong = result != right;
    let text = if wrong {
        format!("Wrong: the true answer is {right}.")
    } else {
        "Its answer happens to be right on this input.".to_owned()
    };
    Verdict { wrong, text, blame: None }
}

fn result(answer: Value) -> String {
    match answer {
        Value::Chance(chance) if chance > 0.0 && chance < 5e-10 => "Almost 0".to_owned(),
        Value::Chance(chance) => decimal(chance, 9),
        Value::Infinite => "Over 9 × 10¹⁵".to_owned(),
        _ => answer.text(),
    }
}

fn story(puzzle: &Puzzle, method: Method, tables: Tables) -> Story {
    let problem = puzzle.problem;
    let answer = tables.answer().unwrap_or(problem.answer.without_route);
    let working = tables.answer().and(tables.answer_formula().for_step(&tables.lookup()));
    let (expr, reads) = working.unwrap_or((Expr::given("no route", answer), Vec::new()));
    let answer_step = TraceStep { reads, ..TraceStep::note("Answer", method.conclusion) };
    let answer_step: Box<dyn Sequel> = Box::new(answer_step.with_equation("", expr, answer));
    let floor = puzzle.floor(Rules::default());
    // A mistake is laid out like the solution, so that the two can stand side by side.
    let table_floor = if method.recurrence.axes.is_beside_input() {
        Some(walkers_floor(tables.table_size()))
    } else {
        problem.solution.recurrence.axes.is_beside_input().then(|| floor.clone())
    };
    Story {
        title: method.title.into(),
        summary: method.summary.into(),
        kind: AlgorithmKind::Correct,
        floor,
        table_floor,
        chapter: "Fill the table".into(),
        sequels: vec![answer_step],
        result_label: problem.answer.name.to_owned(),
        result: result(answer),
        verdict: None,
        entry_name: None,
        run: Rc::new(TableRun { problem, method, tables }),
    }
}

/// The floor of a table whose indices are the columns of two walkers.
fn walkers_floor(size: Size) -> Floor {
    let look = Look { labels: Labels::None, room: |_| (Hue::Neutral, None), ..Look::PLAIN };
    let rooms = Dungeon::build(size, |_| Some(0));
    Floor::new(Rc::new(rooms), look).with_axes("Down: A’s column. Across: B’s.")
}
