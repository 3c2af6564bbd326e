//! A learner's table on one grid, write by write, and the first place where it goes wrong.
//!
//! **Which room.** The first room whose last write is wrong. If several lines in a row change that
//! room, the line is the first whose result correct code could not have had. If every room is right
//! in every recording, no room is blamed, and the verdict points to the line that returns. Code
//! that passes is never blamed.
//!
//! **Why.** A slip in the formula is named only if it gives every value that the line was seen to
//! write, and no other known slip does.
//!
//! **With no such table,** the function is called on the part of the dungeon from each room, up to
//! 900 rooms. The first wrong answer gives a room, and no line is named. For a known forward rule,
//! the board also shows the route that it kept and the one that it dropped.

use std::rc::Rc;

use serde::Serialize;

use super::evidence::Evidence;
use super::fit::{Fit, Memory, Placed, fit};
use super::play::Track;
use super::protocol::{CodeEvent, same};
use super::subject::{Fork, Meaning, Subject};
use super::write::{ReadFrom, Write};
use dungeon_game::grid::{Dungeon, Grid, Pos};

pub(crate) struct Table {
    pub subject: &'static dyn Subject,
    pub rooms: Dungeon,
    pub origin: Origin,
    pub meaning: &'static dyn Meaning,
    /// What each room should hold, in that meaning.
    pub correct: Grid<f64>,
    pub writes: Vec<Write>,
    /// What the same code wrote on other inputs.
    elsewhere: Vec<(Rc<Dungeon>, Vec<Write>)>,
    pub fault: Option<Fault>,
    pub fork: Option<Fork>,
    pub memory: Option<Memory>,
}

pub(crate) enum Origin {
    /// A recording of the variable or function with this name.
    Recorded(String),
    /// The function's answer on the part of the grid from each room.
    FromRooms,
    Pasted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// The index of the first wrong write.
    Write(usize),
    /// Every write is right, but this room was needed and got none.
    Unfilled { at: Pos, held: Option<f64>, line: Option<u32> },
    /// The table is right, and the answer is not.
    Return { line: Option<u32> },
}

/// The first wrong room. The values are as the learner's table holds them.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Blame {
    pub row: usize,
    pub col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub got: Option<f64>,
    pub expected: f64,
}

impl Table {
    pub(super) fn new(
        subject: &'static dyn Subject,
        rooms: &Dungeon,
        origin: Origin,
        meaning: &'static dyn Meaning,
        writes: Vec<Write>,
    ) -> Self {
        let (rooms, correct) = (rooms.clone(), meaning.table(rooms));
        let mut table = Self {
            subject,
            rooms,
            origin,
            meaning,
            correct,
            writes,
            elsewhere: Vec::new(),
            fault: None,
            fork: None,
            memory: None,
        };
        table.fault = table.first_wrong_write().map(Fault::Write);
        table
    }

    /// The recorded table, or else the answers from each room.
    pub(super) fn find(subject: &'static dyn Subject, evidence: &Evidence) -> Option<Self> {
        Self::recorded(subject, evidence).or_else(|| Self::from_rooms(subject, evidence))
    }

    pub(super) fn recorded(subject: &'static dyn Subject, evidence: &Evidence) -> Option<Self> {
        let fit = fit(subject, &evidence.faithful_recordings())?;
        let recordings = evidence.faithful_recordings();
        let shown = &fit.place(recordings.iter().find(|it| it.input == evidence.shown.input)?)?;
        let origin = Origin::Recorded(fit.name.clone());
        let mut table = Self::new(subject, &shown.rooms, origin, fit.meaning, shown.writes.clone());
        table.memory = Some(fit.memory);
        table.elsewhere =
            fit.placed.iter().map(|it| (Rc::clone(&it.rooms), it.writes.clone())).collect();
        if evidence.shown.passes(subject) {
            // A table that differs from ours is no fault unless some answer is wrong.
            let is_wrong = |(input, got): &(_, _)| !same(*got, Some(subject.answer(input)));
            let trusted = table.fault.is_none() || evidence.answers.iter().any(is_wrong);
            return (trusted && !table.writes.is_empty()).then_some(table);
        }
        table.fault = Some(table.fault.or_else(|| table.fault_after_writes(&fit, shown))?);
        Some(table)
    }

    fn from_rooms(subject: &'static dyn Subject, evidence: &Evidence) -> Option<Self> {
        let (rooms, answers) = (evidence.shown.input.grid()?, &evidence.from_rooms);
        let meaning = *subject.meanings().first()?;
        (answers.len() == rooms.size().count()).then(|| {
            let write = |at| Write::unrecorded(at, answers[rooms.size().index(at)], Vec::new());
            Self::new(
                subject,
                rooms,
                Origin::FromRooms,
                meaning,
                rooms.size().positions().rev().map(write).collect(),
            )
        })
    }

    /// A cell that was read before any write has the value that the table was made with.
    pub(super) fn trace_start_values(&mut self, track: &Track) {
        let reads = self.writes.iter_mut().flat_map(|write| &mut write.reads);
        for read in reads.filter(|read| read.place == ReadFrom::Border && read.line.is_none()) {
            read.line = read.keys.and_then(|keys| track.start_at(&keys)?.line);
        }
    }

    /// All that a line was seen to write, on any input.
    pub fn writes_of(&self, line: Option<u32>) -> Vec<(&Dungeon, &Write)> {
        let elsewhere = self.elsewhere.iter().map(|(rooms, writes)| (&**rooms, writes));
        let all = elsewhere.chain([(&self.rooms, &self.writes)]);
        let paired = all.flat_map(|(rooms, writes)| writes.iter().map(move |write| (rooms, write)));
        paired.filter(|(_, write)| write.line == line).collect()
    }

    /// What a sentence calls one place of this table, such as "room" or "cell".
    pub fn noun(&self) -> &'static str {
        self.subject.place_name()
    }

    /// What follows that word, to name one room.
    pub fn position(&self, at: Pos) -> String {
        self.subject.problem().position(at)
    }

    pub fn is_correct(&self, write: &Write) -> bool {
        same(write.value, Some(self.correct[write.at]))
    }

    /// The earliest room whose last write is wrong. If several lines in a row made that value, it
    /// is the first of them whose result correct code could not have had.
    fn first_wrong_write(&self) -> Option<usize> {
        let last = self.writes.iter().position(|it| it.is_final && !self.is_correct(it))?;
        let at = self.writes[last].at;
        let first = self.writes[..last].iter().rposition(|it| it.at != at).map_or(0, |it| it + 1);
        let allowed = self.meaning.partial_values(&self.rooms, &self.correct, at);
        let is_allowed = |value: Option<f64>| {
            value.is_some_and(|it| it.abs() > 5e8)
                || allowed.iter().any(|&it| same(value, Some(it)))
        };
        (first..last).find(|&step| !is_allowed(self.writes[step].value)).or(Some(last))
    }

    /// What is wrong when no write is.
    fn fault_after_writes(&self, fit: &Fit, shown: &Placed) -> Option<Fault> {
        let is_unfilled = |at: &Pos| self.writes.iter().all(|write| write.at != *at);
        let Some(at) = self.meaning.last_rooms(&self.rooms).into_iter().find(is_unfilled) else {
            // A table that is filled in the wrong order can be right on one small grid by chance.
            let is_right = |it: &Placed| {
                let correct = self.meaning.table(&it.rooms);
                it.finals().all(|write| same(write.value, Some(correct[write.at])))
            };
            let line = match (shown.recording.events.last(), shown.recording.result.number()) {
                (Some(CodeEvent::Return { line, .. }), Some(_)) => Some(*line),
                _ => None,
            };
            return fit.placed.iter().all(is_right).then_some(Fault::Return { line });
        };
        // A room needs no write if it starts with its correct value.
        let held = shown.final_read.filter(|&held| !same(Some(held), Some(self.correct[at])))?;
        // A line is named only if it is the one line that fills rooms.
        let writes =
            || fit.placed.iter().flat_map(|it| &it.writes).filter(|it| !it.reads.is_empty());
        let line = writes().next()?.line.filter(|&line| writes().all(|it| it.line == Some(line)));
        Some(Fault::Unfilled { at, held: Some(held), line })
    }

    pub fn blame(&self) -> Option<Blame> {
        let (at, line, got) = match self.fault? {
            Fault::Write(step) => {
                let Write { at, line, .. } = self.writes[step];
                (at, line, self.writes.iter().rfind(|write| write.at == at)?.value)
            }
            Fault::Unfilled { at, held, line } => (at, line, held),
            Fault::Return { .. } => return None,
        };
        Some(Blame { row: at.row, col: at.col, line, got, expected: self.correct[at] })
    }
}
