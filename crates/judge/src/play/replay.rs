//! The steps of a track: each write, and each call as it begins and returns.

use std::collections::BTreeMap;

use crate::sorting::OrderBy;
use dungeon_game::exhibit::{CallKind, CodeStep, Replay, ReplayStep};
use dungeon_game::grid::Pos;
use dungeon_game::trace::{Held, Mark, Read, Role, Term, TraceStep};

use super::Showing;
use super::cell::Content;
use super::layout::Layout;
use super::tracks::{Entry, Kind, Reading, Track};

const CUT: &str = "The recording ends here, because it has reached its limit. The code went on.";

/// What a known meaning says about a track.
pub(crate) struct Marks {
    /// It follows "read as".
    pub words: &'static str,
    /// The right value for some writes, by their indices.
    pub right: BTreeMap<usize, f64>,
    pub first_wrong: Option<usize>,
    /// Whether 1 and 0 stand for true and false.
    pub holds_truths: bool,
}

pub(super) fn of(
    showing: &Showing,
    track: &Track,
    layout: &Layout,
    marks: Option<&Marks>,
) -> Replay {
    let writes = track
        .writes
        .iter()
        .enumerate()
        .map(|(index, write)| (write_step(write, layout, marks, index), Some(index)));
    let mut steps: Vec<(ReplayStep, Option<usize>)> =
        writes.chain(call_steps(showing, track, layout).map(|step| (step, None))).collect();
    steps.order_by(|(step, _)| step.time);
    let mut contents = track.contents_without_steps(
        layout,
        |time| steps.partition_point(|(step, _)| step.time < time),
        false,
    );
    let mut fault = None;
    for (done, index) in (1..).zip(&steps).filter_map(|(done, (_, index))| Some((done, (*index)?)))
    {
        let write = &track.writes[index];
        let caption = marks
            .and_then(|marks| marks.correction(write, index))
            .map(|right| format!("should be {right}"))
            .unwrap_or_default();
        let held = Held {
            value: write.content.value,
            mark: marks.and_then(|marks| marks.mark(write, index)),
            caption,
            start: None,
            pass: write.cell.pass,
        };
        contents.extend(layout.place(&write.cell).map(|at| (done, at, held)));
        if marks.is_some_and(|marks| marks.first_wrong == Some(index)) {
            fault = Some((done, "first wrong cell".to_owned()));
        }
    }
    contents.order_by(|(since, ..)| *since);
    let mut steps: Vec<ReplayStep> = steps.into_iter().map(|(step, _)| step).collect();
    steps.extend(closing_step(showing, track, layout));
    Replay {
        puzzle: None,
        name: track.name.clone(),
        legend: Some(layout.legend.clone()),
        summary: "Press Play to see your code fill its table.".to_owned(),
        chapter: if showing.calls.shown.is_empty() {
            "Your code, write by write"
        } else {
            "Your code, call by call"
        }
        .to_owned(),
        meaning: "in your table".to_owned(),
        caption: caption(showing, track, layout, marks),
        steps,
        contents,
        calls: showing.calls.shown.clone(),
        fault,
    }
}

impl Marks {
    pub fn none(words: &'static str) -> Self {
        Self { words, right: BTreeMap::new(), first_wrong: None, holds_truths: false }
    }

    fn is_right(&self, write: &Entry, index: usize) -> Option<bool> {
        Some(crate::layered::is_close(write.content.as_number(), *self.right.get(&index)?))
    }

    fn mark(&self, write: &Entry, index: usize) -> Option<Mark> {
        self.is_right(write, index).map(|is_right| if is_right { Mark::Right } else { Mark::Wrong })
    }

    /// The right value, if the write is wrong.
    fn correction(&self, write: &Entry, index: usize) -> Option<String> {
        let right =
            *self.right.get(&index).filter(|_| self.is_right(write, index) == Some(false))?;
        let number = || Content::new(Some(right), None).value.text();
        Some(if self.holds_truths { (right != 0.0).to_string() } else { number() })
    }
}

fn caption(showing: &Showing, track: &Track, layout: &Layout, marks: Option<&Marks>) -> String {
    let name = &track.name;
    let table = match track.kind {
        Kind::Function => format!("What {name} returns"),
        Kind::Rolling => format!(
            "Your {} {name}, turn by turn",
            if name.contains(',') { "variables" } else { "variable" }
        ),
        Kind::Variable if track.has_passes() && layout.shape.len() == 2 => {
            format!("Your row {name}, once for each pass")
        }
        Kind::Variable if track.has_passes() => format!("Your table {name}, once for each pass"),
        Kind::Variable => format!("Your table {name}"),
    };
    let meaning = marks.map(|marks| format!(", read as {}", marks.words)).unwrap_or_default();
    format!("{table}{meaning}{}", if showing.is_cut { ": only the start of the run" } else { "" })
}

impl Track {
    /// The values that the table starts with, and if asked those that it is given later, as values that no step
    /// writes. `done_before` gives the number of steps before a time.
    pub fn contents_without_steps(
        &self,
        layout: &Layout,
        done_before: impl Fn(usize) -> usize,
        with_writes: bool,
    ) -> Vec<(usize, Pos, Held)> {
        // What is made between two steps appears with the second of them.
        let shown_from = |start: &Entry| {
            Some(done_before(start.time)).filter(|&done| done > 0).map_or(0, |done| done + 1)
        };
        let held = |start: &Entry| {
            let origin = start.line.map_or_else(
                || "No recorded line wrote it.".to_owned(),
                |line| format!("Line {line} put it there."),
            );
            let text = format!("{} holds {}. {origin}", start.target, start.content.value.text());
            Held {
                value: start.content.value,
                mark: None,
                caption: String::new(),
                start: Some((start.line, text)),
                pass: start.cell.pass,
            }
        };
        self.starts
            .iter()
            .chain(self.writes.iter().filter(|_| with_writes))
            .filter_map(|start| Some((shown_from(start), layout.place(&start.cell)?, held(start))))
            .collect()
    }
}

fn term_of(read: &Reading) -> Term {
    let note =
        if read.is_outside { format!("{}, outside", read.source) } else { read.source.clone() };
    Term { role: Role::Other, text: read.content.value.text(), note }
}

fn read_of(read: &Reading, layout: &Layout) -> Option<Read> {
    let note = if read.is_outside { "outside" } else { "" };
    Some(Read {
        note: note.to_owned(),
        ..Read::new(layout.place(read.cell.as_ref()?)?, read.content.value, false)
    })
}

fn remark(read: &Reading) -> Option<String> {
    if read.is_outside {
        return Some(format!("It read {}, which is past an end.", read.source));
    }
    read.wraps.then(|| {
        format!(
            "It read a negative index. Python counts that from the end, so it got {}.",
            read.source
        )
    })
}

fn write_step(write: &Entry, layout: &Layout, marks: Option<&Marks>, index: usize) -> ReplayStep {
    let mut step = layout.place(&write.cell).map(TraceStep::about).unwrap_or_default();
    step.heading = write.line.map(|line| format!("Written by line {line}")).unwrap_or_default();
    step.written = Some(write.content.value);
    step.reads = write.reads.iter().filter_map(|read| read_of(read, layout)).collect();
    let correction = marks.and_then(|marks| marks.correction(write, index));
    let sentences = correction
        .iter()
        .map(|right| format!("This cell should be {right}."))
        .chain(write.reads.iter().find_map(remark));
    let code = CodeStep {
        line: write.line,
        wrong: correction.is_some(),
        wrote: Some((format!("{} = ", write.target), write.content.value.text())),
        reads: write.reads.iter().map(term_of).collect(),
    };
    ReplayStep { step: sentences.fold(step, TraceStep::say), time: write.time, caption: None, code }
}

/// A call that makes no others gets one step, and any other gets two. A return that writes a cell has its step already.
fn call_steps<'a>(
    showing: &'a Showing,
    track: &'a Track,
    layout: &'a Layout,
) -> impl Iterator<Item = ReplayStep> + 'a {
    let calls = showing.calls.shown.iter().zip(&showing.calls.facts).enumerate();
    calls.flat_map(move |(index, (call, facts))| {
        let own = super::tracks::Address { pass: 0, keys: facts.arguments.clone() };
        let at =
            layout.place(&own).filter(|_| track.kind == Kind::Function && track.name == facts.name);
        let step = |time: usize, line: u32, heading: String, text: String| ReplayStep {
            step: TraceStep { heading, text, ..at.map(TraceStep::about).unwrap_or_default() },
            time,
            caption: None,
            code: CodeStep { line: Some(line), ..CodeStep::default() },
        };
        let [first, last] = facts.lines;
        let label = &call.label;
        let returns = format!("{label} returns {}.", call.result);
        let text = match call.kind {
            CallKind::First => returns,
            CallKind::Repeated => format!("{returns} An earlier call worked out the same."),
            CallKind::Remembered => {
                format!("{returns} It was worked out before, so this call ends at once.")
            }
            CallKind::Foreign => {
                format!("{returns} That value was {}, which has other arguments.", call.note)
            }
        };
        let is_write = |time: &usize| {
            track.kind == Kind::Function
                && track.writes.binary_search_by_key(time, |write| write.time).is_ok()
        };
        let opening = (call.end > index + 1 || call.closed.is_none()).then(|| {
            step(call.opened, first, "A call begins".to_owned(), format!("{label} is called."))
        });
        opening.into_iter().chain(
            call.closed
                .filter(|time| !is_write(time))
                .map(|time| step(time, last, format!("Returned by line {last}"), text)),
        )
    })
}

fn closing_step(showing: &Showing, track: &Track, layout: &Layout) -> Option<ReplayStep> {
    let (step, line) = match &track.stray {
        _ if showing.is_cut => (TraceStep::note("The end of the recording", CUT), None),
        Some((read, line)) => {
            let step = TraceStep::note(format!("Read by line {line}"), remark(read)?);
            (TraceStep { reads: read_of(read, layout).into_iter().collect(), ..step }, Some(*line))
        }
        None => return None,
    };
    Some(ReplayStep {
        step,
        time: usize::MAX >> 1,
        caption: None,
        code: CodeStep { line, ..CodeStep::default() },
    })
}
