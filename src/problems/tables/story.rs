//! A problem on the timeline: the tables are filled, the answer is read, and the routes are walked.

use std::rc::Rc;

use super::run::TableRun;
use super::{Tables, retrace, routes};
use crate::error::Result;
use crate::grid::{Dungeon, Size};
use crate::problems::dungeon::Rules;
use crate::problems::dungeon::story::{Request, Telling};
use crate::problems::story::{AlgorithmKind, Sequel, Story, Verdict};
use crate::problems::{Mistake, Puzzle};
use crate::trace::{CallCounts, Descent, Expr, Floor, Hue, Labels, Look, TraceStep, Value, Way};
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
    let way = request.way.unwrap_or(Way::Table);
    let (mut solution, run) = solution_story(&puzzle, pace).await;
    let budget = if way == Way::Table { CallCounts::QUICK } else { usize::MAX };
    let counts = CallCounts::of(&*run, budget, pace).await;
    if let Some(counts) = counts.filter(|_| way != Way::Table) {
        counts.check(way)?;
        let (title, summary) = top_down_words(way);
        solution = Story {
            title: title.into(),
            summary: summary.into(),
            chapter: "Call and return".into(),
            run: Rc::new(Descent::new(run.clone(), way, pace).await),
            ..solution
        };
    }
    if mistake.is_none() {
        solution.sequels.extend(match problem.extras.retrace {
            Some(words) => retrace::walk(&run, words),
            None => routes::walk(problem, &run.tables),
        });
    }
    let mut stories = vec![solution];
    if let Some(&Mistake { method, .. }) = mistake {
        let tables = Tables::fill(&puzzle, method.recurrence, pace).await;
        let mistaken = story(&puzzle, Rc::new(TableRun { problem, method, tables }));
        stories.push(Story {
            kind: AlgorithmKind::Mistake,
            result_label: "This mistake’s answer".to_owned(),
            verdict: Some(verdict(&mistaken.result, &stories[0].result)),
            ..mistaken
        });
    }
    Ok(Telling { stories, findings: None, counts })
}

/// The table is filled, and the answer is read.
pub(crate) async fn solution_story(puzzle: &Puzzle, pace: &Pace) -> (Story, Rc<TableRun>) {
    let problem = puzzle.problem;
    let tables = Tables::solved(puzzle, pace).await;
    let run = Rc::new(TableRun { problem, method: problem.solution, tables });
    (story(puzzle, Rc::clone(&run)), run)
}

fn top_down_words(way: Way) -> (&'static str, &'static str) {
    if way == Way::Memo {
        return (
            "Recursion with a memo",
            "The same calls, but a memo keeps each result. A repeated call is cut short, and the \
             table fills in the order of the returns.",
        );
    }
    (
        "Plain recursion",
        "Ask for the answer. Each call asks for the smaller problems that it needs. Nothing is \
         kept, so watch for calls that are repeated.",
    )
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

fn story(puzzle: &Puzzle, run: Rc<TableRun>) -> Story {
    let TableRun { problem, method, tables } = &*run;
    let answer = puzzle.answer_from(tables.answer());
    let found = tables.answer().filter(|&found| problem.answer.is_reached(found));
    let working = found.and(tables.answer_formula().for_step(&tables.lookup()));
    let (expr, reads) = working.unwrap_or((Expr::given("no way", answer), Vec::new()));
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
        run,
    }
}

/// The floor of a table whose indices are the columns of two walkers.
fn walkers_floor(size: Size) -> Floor {
    let look = Look { labels: Labels::None, room: |_| (Hue::Neutral, None), ..Look::PLAIN };
    let rooms = Dungeon::build(size, |_| Some(0));
    Floor::new(Rc::new(rooms), look).with_axes("Down: A’s column. Across: B’s.")
}
