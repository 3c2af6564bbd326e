//! Says what one write of a learner's table did, and why it is wrong.

use super::numbers::value;
use super::protocol::same;
use super::table::{Fault, Origin, Table};
use super::write::{ReadFrom, Seen, Write};
use dungeon_game::grid::Pos;

impl Table {
    /// What the board shows, and which meaning was assumed.
    pub fn caption(&self) -> String {
        let noun = self.noun();
        let meaning = self.meaning.words();
        match &self.origin {
            Origin::Recorded(name) => format!("Your table {name}, read as {meaning}"),
            Origin::Pasted => format!("Your table, read as {meaning}"),
            Origin::FromRooms => format!("What your code returns when it starts in each {noun}"),
        }
    }

    /// Whether a write is right or wrong. `None` for a value that a later write will change.
    pub fn judge_write(&self, step: usize) -> Option<bool> {
        let write = &self.writes[step];
        let is_blamed = matches!(self.fault, Some(Fault::Write(blamed)) if blamed == step);
        (write.is_final || is_blamed).then(|| !is_blamed && self.is_correct(write))
    }

    /// One or two sentences about a write.
    pub fn explain(&self, step: usize) -> String {
        let noun = self.noun();
        let write = &self.writes[step];
        match (self.judge_write(step), &self.origin) {
            (None, _) => "Your code changes this value again later.".to_owned(),
            (Some(true), _) => format!("This {noun} is correct."),
            (Some(false), Origin::FromRooms) => format!(
                "On the part of the grid that starts in this {noun}, your code returns {}. No \
                 backward table was found in the code, so no line is named.",
                value(write.value)
            ),
            (Some(false), _) => self.cause(step).unwrap_or_else(|| self.unknown_cause(write)),
        }
    }

    /// The sentence for a fault that is in no write.
    pub fn explain_ending(&self) -> Option<String> {
        let noun = self.noun();
        match self.fault? {
            Fault::Write(_) => None,
            Fault::Unfilled { at, .. } => Some(format!(
                "No write to {noun} {} was recorded, and the answer comes from there.",
                self.position(at)
            )),
            Fault::Return { .. } => Some(format!(
                "Every {noun} that your code filled is correct. {}",
                self.meaning.how_to_answer()
            )),
        }
    }

    /// The cause of a wrong write, if the evidence shows one.
    pub(super) fn cause(&self, step: usize) -> Option<String> {
        let write = &self.writes[step];
        if write.reads.iter().any(|read| read.place == ReadFrom::Outside) && !is_number(write.value)
        {
            return Some("It read outside the table, where there is no number.".to_owned());
        }
        if self.writes.iter().any(|write| write.is_shared) {
            return Some("The rows of your table are one and the same list, so a write to one row changes them all.".to_owned());
        }
        let causes =
            self.meaning.causes(&self.rooms, &self.correct, write, &self.writes_of(write.line));
        // A mistake is named only if the evidence excludes the others.
        let formula = || causes.first().filter(|_| causes.len() == 1).cloned();
        self.too_early(step)
            .or_else(|| wrapped_read(write))
            .or_else(|| overflow(write))
            .or_else(|| self.wrong_value_read(write))
            .or_else(|| self.wrong_room_read(write))
            .or_else(formula)
    }

    fn sources(&self, at: Pos) -> Vec<Pos> {
        self.meaning.sources(&self.rooms, at)
    }

    fn too_early(&self, step: usize) -> Option<String> {
        let noun = self.noun();
        let write = &self.writes[step];
        let is_filled = |room: Pos, writes: &[Write]| writes.iter().any(|it| it.at == room);
        let (before, after) = self.writes.split_at(step);
        self.sources(write.at).into_iter().find_map(|room| {
            let read = write.reads.iter().find(|read| read.place == ReadFrom::Unfilled(room));
            let was_read = read.is_some_and(|read| !same(read.value, Some(self.correct[room])));
            let position = self.position(room);
            match (is_filled(room, before), is_filled(room, after)) {
                (false, true) => Some(format!(
                    "This {noun} depends on {noun} {position}, which is not filled yet. Check the order \
                     in which your code fills the {noun}s."
                )),
                (false, false) if was_read => Some(format!(
                    "It read {noun} {position}, and no write to that {noun} was recorded."
                )),
                _ => None,
            }
        })
    }

    fn wrong_value_read(&self, write: &Write) -> Option<String> {
        let noun = self.noun();
        write.reads.iter().find_map(|read| match read.place {
            ReadFrom::Room(room) if !same(read.value, Some(self.correct[room])) => {
                let correct = value(Some(self.correct[room]));
                Some(format!(
                    "It read {} for {noun} {}, whose correct value is {correct}.",
                    value(read.value),
                    self.position(room)
                ))
            }
            _ => None,
        })
    }

    /// Names a room that was read in place of the one that is needed.
    fn wrong_room_read(&self, write: &Write) -> Option<String> {
        let noun = self.noun();
        let (sources, at) = (self.sources(write.at), write.at);
        let places = || write.reads.iter().map(|read| read.place);
        let input =
            places().find_map(|it| if let ReadFrom::Input(room) = it { Some(room) } else { None });
        if let Some(room) = input.filter(|_| places().all(|it| it != ReadFrom::Input(at))) {
            return Some(format!(
                "It used the value of {noun} {}, not of this {noun}.",
                self.position(room)
            ));
        }
        let read = || places().filter_map(ReadFrom::room);
        let missed = sources.iter().find(|&&room| read().all(|it| it != room))?;
        let other = read().find(|room| !sources.contains(room))?;
        let other = self.position(other);
        let missed = self.position(*missed);
        Some(format!("It read {noun} {other}, but this {noun} depends on {noun} {missed}."))
    }

    fn unknown_cause(&self, write: &Write) -> String {
        let noun = self.noun();
        let was_read = |room: &Pos| write.reads.iter().any(|it| it.place.room() == Some(*room));
        let sources = self.sources(write.at);
        let saw_table = write.reads.iter().any(|it| !matches!(it.place, ReadFrom::Input(_)));
        let is_beyond = |read: &&Seen| matches!(read.place, ReadFrom::Border | ReadFrom::Outside);
        let beyond: Vec<String> = write
            .reads
            .iter()
            .filter(is_beyond)
            .map(|read| read.describe("outside the grid"))
            .collect();
        match sources.iter().find(|room| !was_read(room)) {
            Some(room) if saw_table => {
                format!(
                    "This {noun} depends on {noun} {}, which it did not read.",
                    self.position(*room)
                )
            }
            _ if !beyond.is_empty() => {
                format!("{} Compare your calculation with the correct one.", beyond.join(" "))
            }
            None if !sources.is_empty()
                && write.reads.iter().all(|read| self.is_right_read(read)) =>
            {
                format!(
                    "The {noun}s it read were right. Compare your calculation with the correct one."
                )
            }
            _ => "Compare your calculation with the correct one.".to_owned(),
        }
    }

    fn is_right_read(&self, read: &Seen) -> bool {
        read.place.room().is_none_or(|room| same(read.value, Some(self.correct[room])))
    }
}

/// A huge number went in, and one of the opposite sign came out.
fn overflow(write: &Write) -> Option<String> {
    let is_extreme = |number: &f64| (number.abs() - f64::from(i32::MAX)).abs() < 1e6;
    let written = write.value.filter(is_extreme)?;
    let mut extremes =
        write.reads.iter().filter_map(|read| read.value).filter(is_extreme).peekable();
    let read = *extremes.peek()?;
    extremes.all(|read| read * written < 0.0).then(|| {
        format!("It read {}, which is at the limit of an int, and went past that limit. The result overflowed to the opposite sign.", value(Some(read)))
    })
}

fn is_number(value: Option<f64>) -> bool {
    value.is_some_and(|value| !value.is_nan())
}

/// A border can be reached with index −1 on purpose, so only a read of a real place counts.
fn wrapped_read(write: &Write) -> Option<String> {
    let read = write.reads.iter().find(|read| read.wraps && read.place != ReadFrom::Border)?;
    Some(format!(
        "It read {} at a negative index. Python counts that from the end, so the value is from the other side of the {}.",
        value(read.value),
        if matches!(read.place, ReadFrom::Input(_)) { "input" } else { "table" }
    ))
}
