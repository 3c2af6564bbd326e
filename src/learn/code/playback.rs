//! A learner's table as a story for the timeline, and what its card shows.

use std::rc::Rc;

use serde::Serialize;

use super::table::{Fault, Origin, Place, Seen, Table};
use super::wording::value;
use crate::problems::story::{AlgorithmKind, Story};
use crate::trace::{Floor, Mark, Read, Recorded, Role, Term, TraceStep, Value};

/// The learner's side of the current step. The correct calculation is the step's own equation.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct CodeView {
    /// What the board shows, and which meaning was assumed.
    pub caption: String,
    pub line: Option<u32>,
    pub wrong: bool,
    /// The cell that was written and its value, as in `dp[0][1] = ` and `0`.
    pub wrote: Option<(String, String)>,
    pub reads: Vec<Term>,
    /// The step that shows what went wrong, and a label for it.
    pub fault: Option<(usize, String)>,
}

/// A learner's number, as a cell of the board holds it.
pub(super) fn cell_value(number: Option<f64>) -> Value {
    match number {
        Some(number) if number > 9e15 => Value::Infinite,
        Some(number) if number.abs() <= 9e15 && number.fract() == 0.0 => {
            Value::Number(number as i64)
        }
        Some(number) if (0.0..1.0).contains(&number) => Value::Chance(number),
        _ => Value::Unreached,
    }
}

impl Table {
    pub fn story(&self, floor: Floor) -> Story {
        let mut run = Recorded::new(self.rooms.size(), "in your table".to_owned());
        for (index, write) in self.writes.iter().enumerate() {
            let mark =
                self.judge_write(index).map(|right| if right { Mark::Right } else { Mark::Wrong });
            let caption = match mark {
                Some(Mark::Wrong) => format!("should be {}", value(Some(self.correct[write.at]))),
                _ => String::new(),
            };
            run.push(self.write_step(index), mark, caption);
        }
        if let Some(step) = self.closing_step() {
            run.push(step, None, String::new());
        }
        let (chapter, summary) = match self.origin {
            Origin::Recorded(_) => {
                ("Your code, write by write", "Press Play to see your code fill its table.")
            }
            Origin::FromRooms => (
                "Your code, from each room",
                "Press Play to see what your code returns on each part of the grid.",
            ),
            Origin::Pasted => {
                ("Your table, room by room", "Press Play to check your table room by room.")
            }
        };
        Story {
            table_floor: None,
            title: "Your table",
            summary,
            kind: AlgorithmKind::Correct,
            floor,
            run: Rc::new(run),
            chapter,
            sequels: Vec::new(),
            result_label: String::new(),
            result: String::new(),
            verdict: None,
            entry_name: None,
        }
    }

    fn write_step(&self, index: usize) -> TraceStep {
        let write = &self.writes[index];
        let read = |seen: &Seen| Some(Read::new(seen.place.room()?, cell_value(seen.value), false));
        let mut step = TraceStep::about(write.at).say(self.explain(index));
        step.written = Some(cell_value(write.value));
        step.reads = write.reads.iter().filter_map(read).collect();
        step.heading = self.reword(&step.heading);
        step.heading.extend(write.line.map(|line| format!(" · line {line}")));
        let calculation = self.meaning.calculation(&self.rooms, &self.correct, write.at);
        let calculation = calculation.using(&step.reads);
        step.with_equation("", calculation, cell_value(Some(self.correct[write.at])))
    }

    /// The step after the last write, for a fault that is in none of them.
    fn closing_step(&self) -> Option<TraceStep> {
        if let Some(fork) = &self.fork {
            let heading = format!("Two routes meet in room {}", fork.at);
            let picture = Some(Box::new(fork.picture.clone()));
            return Some(
                TraceStep { heading, fork: picture, ..TraceStep::about(fork.at) }.say(&fork.text),
            );
        }
        let step = TraceStep::about(*self.meaning.last_rooms(&self.rooms).first()?);
        Some(
            TraceStep { heading: "The answer".to_owned(), ..step }
                .say(self.reword(&self.explain_ending()?)),
        )
    }

    /// The number of steps after which the timeline shows what went wrong, and a label for that.
    pub fn fault_step(&self) -> Option<(usize, &'static str)> {
        let closing = self.writes.len() + 1;
        Some(match (&self.fork, self.fault?) {
            (Some(_), _) => (closing, "wrong route"),
            (_, Fault::Write(index)) => (index + 1, "first wrong room"),
            (_, Fault::Unfilled { .. }) => (closing, "missing room"),
            (_, Fault::Return { .. }) => (closing, "wrong answer"),
        })
    }

    /// `step` is the index of the step that is explained, if there is one.
    pub fn view(&self, step: Option<usize>) -> CodeView {
        let view = CodeView {
            caption: self.caption(),
            fault: self.fault_step().map(|(step, label)| (step, self.reword(label))),
            ..CodeView::default()
        };
        let Some(index) = step else { return view };
        let Some(write) = self.writes.get(index) else {
            let line = match self.fault {
                Some(Fault::Unfilled { line, .. } | Fault::Return { line }) => line,
                _ => None,
            };
            let routes = || "The knight’s health along two routes into one room".to_owned();
            let caption = self.fork.as_ref().map_or(view.caption, |_| routes());
            return CodeView { caption, line, wrong: true, ..view };
        };
        let target = match self.origin {
            Origin::Recorded(_) => format!("{} = ", write.target),
            Origin::FromRooms => "returns ".to_owned(),
            Origin::Pasted => "yours: ".to_owned(),
        };
        CodeView {
            line: write.line,
            wrong: self.judge_write(index) == Some(false),
            wrote: Some((target, value(write.value))),
            reads: write.reads.iter().filter(|_| write.line.is_some()).map(term).collect(),
            ..view
        }
    }
}

fn term(seen: &Seen) -> Term {
    let text = value(seen.value);
    let (role, text, note) = match (seen.place, seen.value) {
        (Place::Input(_), Some(gain)) if gain > 0.0 => (Role::Positive, format!("+{text}"), ""),
        (Place::Input(_), Some(gain)) if gain < 0.0 => (Role::Negative, text, ""),
        (Place::Input(_) | Place::Room(_), _) => (Role::Other, text, ""),
        (Place::Unfilled(_), _) => (Role::Other, text, "not written"),
        (Place::Border, _) => (Role::Other, text, "border"),
        (Place::Outside, _) => (Role::Other, text, "outside"),
    };
    Term { role, text, note: note.to_owned() }
}
