//! A related problem on the timeline: the tables are filled, the answer is read, and the routes
//! are walked.

use std::rc::Rc;

use super::{Problem, Tables, routes};
use crate::error::Result;
use crate::grid::{Dungeon, Room, Size};
use crate::problems::story::{AlgorithmKind, Sequel, Story, Verdict};
use crate::trace::{Floor, Hue, Labels, Look, TraceStep, Value};
use crate::words::decimal;
use crate::work::Pace;

/// The solution's story, and with `compares` also the mistake's.
pub(crate) async fn tell(
    problem: &Problem,
    rooms: Rc<Dungeon>,
    compares: bool,
    pace: &Pace,
) -> Result<Vec<Story>> {
    problem.shape.check(&rooms)?;
    let tables = Tables::fill(problem.shape, problem.solution, Rc::clone(&rooms), pace).await;
    let (answer, walk) = (tables.answer(), routes::walk(&tables).filter(|_| !compares));
    let mut stories = vec![story(problem, tables)];
    stories[0].sequels.extend(walk);
    if compares {
        let tables = Tables::fill(problem.shape, problem.mistake, rooms, pace).await;
        let wrong = result(tables.answer()) != result(answer);
        let text = if wrong {
            format!("Wrong: the true answer is {}.", result(answer))
        } else {
            "Its answer happens to be right on this input.".to_owned()
        };
        stories.push(Story {
            kind: AlgorithmKind::Mistake,
            result_label: "This mistake’s answer".to_owned(),
            verdict: Some(Verdict { wrong, text, blame: None }),
            ..story(problem, tables)
        });
    }
    Ok(stories)
}

fn result(answer: Value) -> String {
    match answer {
        Value::Chance(chance) if chance > 0.0 && chance < 5e-10 => "Almost 0".to_owned(),
        Value::Chance(chance) => decimal(chance, 9),
        Value::Infinite => "Over 9 × 10¹⁵".to_owned(),
        _ => answer.text(),
    }
}

fn story(problem: &Problem, tables: Tables) -> Story {
    let (method, formula) = (tables.method, tables.answer_formula());
    let answer =
        TraceStep { reads: formula.reads(&tables), ..TraceStep::note("Answer", method.answer.1) }
            .with_equation("", formula.expr(&tables), tables.answer());
    let floor = problem.floor(Rc::clone(&tables.rooms));
    // A mistake is laid out like the solution, so that the two can stand side by side.
    let table_floor = if method.layout.is_beside_input() {
        Some(walkers_floor(tables.table_size()))
    } else {
        problem.solution.layout.is_beside_input().then(|| floor.clone())
    };
    Story {
        title: method.title.into(),
        summary: method.summary.into(),
        kind: AlgorithmKind::Correct,
        floor,
        table_floor,
        chapter: "Fill the table".into(),
        sequels: vec![Box::new(answer) as Box<dyn Sequel>],
        result_label: problem.result.to_owned(),
        result: result(tables.answer()),
        verdict: None,
        entry_name: None,
        run: Rc::new(tables),
    }
}

/// The floor of a table whose indices are the columns of two walkers.
fn walkers_floor(size: Size) -> Floor {
    let look = Look { labels: Labels::None, room: |_| (Hue::Neutral, None), ..Look::PLAIN };
    let rooms = Dungeon::new(size, vec![Room::EMPTY; size.count()]);
    Floor { axes: "Down: A’s column. Across: B’s.", ..Floor::new(Rc::new(rooms), look) }
}
