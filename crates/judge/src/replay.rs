//! A learner's table as a replay, for the player to put on its timeline.

use dungeon_game::exhibit::{CodeStep, Replay, ReplayStep};
use dungeon_game::problems::Puzzle;
use dungeon_game::trace::{Mark, Read, Role, Term, TraceStep, Value};
use dungeon_game::words::capitalised;

use super::numbers::value;
use super::table::{Fault, Origin, Table};
use super::write::{ReadFrom, Seen};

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
    pub fn replay(&self) -> Option<Replay> {
        let writes = (0..self.writes.len()).map(|index| self.replay_write(index));
        let noun = self.noun();
        let chapter = match self.origin {
            Origin::Recorded(_) => "Your code, write by write".to_owned(),
            Origin::FromRooms => format!("Your code, from each {noun}"),
            Origin::Pasted => format!("Your table, {noun} by {noun}"),
        };
        let purpose = match self.origin {
            Origin::Recorded(_) => "see your code fill its table".to_owned(),
            Origin::FromRooms => "see what your code returns on each part of the grid".to_owned(),
            Origin::Pasted => format!("check your table {noun} by {noun}"),
        };
        Some(Replay {
            puzzle: Puzzle::on_rooms(self.subject.problem(), self.rooms.clone()).ok()?,
            title: "Your table".to_owned(),
            summary: format!("Press Play to {purpose}."),
            chapter,
            meaning: "in your table".to_owned(),
            caption: self.caption(),
            steps: writes.chain(self.replay_ending()).collect(),
            fault: self.fault_step(),
        })
    }

    fn replay_write(&self, index: usize) -> ReplayStep {
        let write = &self.writes[index];
        let is_right = self.judge_write(index);
        let wrong = is_right == Some(false);
        let target = match self.origin {
            Origin::Recorded(_) => format!("{} = ", write.target),
            Origin::FromRooms => "returns ".to_owned(),
            Origin::Pasted => "yours: ".to_owned(),
        };
        let code = CodeStep {
            line: write.line,
            wrong,
            wrote: Some((target, value(write.value))),
            reads: write.reads.iter().filter(|_| write.line.is_some()).map(term).collect(),
        };
        let correct = value(Some(self.correct[write.at]));
        ReplayStep {
            step: self.write_step(index),
            mark: is_right.map(|is_right| if is_right { Mark::Right } else { Mark::Wrong }),
            cell_caption: if wrong { format!("should be {correct}") } else { String::new() },
            caption: None,
            code,
        }
    }

    fn replay_ending(&self) -> Option<ReplayStep> {
        let line = match self.fault {
            Some(Fault::Unfilled { line, .. } | Fault::Return { line }) => line,
            _ => None,
        };
        let routes = "The knight’s health along two routes into one room";
        Some(ReplayStep {
            step: self.closing_step()?,
            mark: None,
            cell_caption: String::new(),
            caption: self.fork.as_ref().map(|_| routes.to_owned()),
            code: CodeStep { line, wrong: true, ..CodeStep::default() },
        })
    }

    fn write_step(&self, index: usize) -> TraceStep {
        let write = &self.writes[index];
        let read = |seen: &Seen| Some(Read::new(seen.place.room()?, cell_value(seen.value), false));
        let mut step = TraceStep::about(write.at).say(self.explain(index));
        step.written = Some(cell_value(write.value));
        step.reads = write.reads.iter().filter_map(read).collect();
        step.heading = format!("{} {}", capitalised(self.noun()), self.position(write.at));
        step.heading.extend(write.line.map(|line| format!(" · written by line {line}")));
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
        Some(TraceStep { heading: "The answer".to_owned(), ..step }.say(self.explain_ending()?))
    }

    /// The number of steps after which the timeline shows what went wrong, and a label for that.
    fn fault_step(&self) -> Option<(usize, String)> {
        let noun = self.noun();
        let closing = self.writes.len() + 1;
        Some(match (&self.fork, self.fault?) {
            (Some(_), _) => (closing, "wrong route".to_owned()),
            (_, Fault::Write(index)) => (index + 1, format!("first wrong {noun}")),
            (_, Fault::Unfilled { .. }) => (closing, format!("missing {noun}")),
            (_, Fault::Return { .. }) => (closing, "wrong answer".to_owned()),
        })
    }
}

fn term(seen: &Seen) -> Term {
    let text = value(seen.value);
    let (role, text, note) = match (seen.place, seen.value) {
        (ReadFrom::Input(_), Some(gain)) if gain > 0.0 => (Role::Positive, format!("+{text}"), ""),
        (ReadFrom::Input(_), Some(gain)) if gain < 0.0 => (Role::Negative, text, ""),
        (ReadFrom::Input(_) | ReadFrom::Room(_), _) => (Role::Other, text, ""),
        (ReadFrom::Unfilled(_), _) => (Role::Other, text, "not written"),
        (ReadFrom::Border, _) => (Role::Other, text, "border"),
        (ReadFrom::Outside, _) => (Role::Other, text, "outside"),
    };
    Term { role, text, note: note.to_owned() }
}
