//! Turns a recording into the values that one variable or one function stored, each with what was
//! read for it.

use crate::evidence::Recording;
use crate::protocol::{Access, CodeEvent, Key, same};
use dungeon_game::grid::{Dungeon, Pos};

/// The most reads that are kept for one store. Earlier ones were for something else.
const MOST_READS: usize = 12;

/// Something that may be the learner's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The results of a function that calls itself.
    Function(String),
    /// The cells of a variable, or one field of each cell.
    Variable { name: String, field: String },
    /// The grid that was passed in.
    Input,
    /// Every array with one index, for two rows that swap their names.
    Rows,
}

/// A cell of a variable that the code read or wrote, or a call of a function.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the cell")]
pub(super) struct Touched {
    pub name: String,
    /// The whole numbers in its indices or arguments.
    pub keys: Vec<i64>,
    pub value: Option<f64>,
    pub in_source: bool,
    /// Its room, if it is in the grid that was passed in or in a copy of that.
    pub input: Option<Pos>,
    pub outside: bool,
    pub wraps: bool,
    pub shared: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Store {
    pub cell: Touched,
    /// The cell as the learner would write it: `dp[1][2]` or `need(1, 2)`.
    pub target: String,
    pub line: u32,
    pub reads: Vec<Touched>,
    /// The index of its event.
    pub time: usize,
}

pub(super) struct Stores {
    pub stores: Vec<Store>,
    /// The last read of the source after its last store.
    pub final_read: Option<Touched>,
}

/// The whole numbers in some keys, and the rest of them as a field: `["1,2", "min"]` gives
/// `[1, 2]` and "min".
fn split(keys: &[Key]) -> (Vec<i64>, String) {
    let (mut numbers, mut field) = (Vec::new(), String::new());
    for key in keys {
        match key {
            Key::Number(number) => numbers.push(*number),
            Key::Text(text) if text.contains(|c: char| c.is_ascii_digit()) => {
                let digits = text.split(|c: char| !c.is_ascii_digit());
                numbers.extend(digits.filter_map(|digits| digits.parse::<i64>().ok()));
            }
            Key::Text(text) => field.push_str(text),
        }
    }
    (numbers, field)
}

/// As [`split`]. A third index chooses a field of a cell, as in `dp[i][j][0]`.
fn split_indices(access: &Access) -> (Vec<i64>, String) {
    let (mut numbers, mut field) = split(&access.indices);
    field.extend(numbers.split_off(numbers.len().min(2)).iter().map(i64::to_string));
    (numbers, field)
}

fn written(keys: &[Key]) -> Vec<String> {
    let write = |key: &Key| match key {
        Key::Number(number) => number.to_string(),
        Key::Text(text) => format!("\"{text}\""),
    };
    keys.iter().map(write).collect()
}

fn subscript(access: &Access) -> String {
    format!("{}[{}]", access.variable, written(&access.indices).join("]["))
}

/// The room that these indices would name in the recording's input.
pub(super) fn room_at(recording: &Recording, rooms: &Dungeon, access: &Access) -> Option<Pos> {
    let is_grid = recording.input.grid().is_some();
    let (row, col) = match access.indices[..] {
        [Key::Number(row), Key::Number(col)] if is_grid => (row, col),
        [Key::Number(index)] if !is_grid => (0, index),
        _ => return None,
    };
    let at = Pos::new(usize::try_from(row).ok()?, usize::try_from(col).ok()?);
    rooms.size().contains(at).then_some(at)
}

pub(crate) fn recursive_functions(events: &[CodeEvent]) -> Vec<String> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for event in events {
        match event {
            CodeEvent::Call { name, .. } => {
                if open.contains(&name) && !found.contains(name) {
                    found.push(name.clone());
                }
                open.push(name);
            }
            CodeEvent::Return { .. } => drop(open.pop()),
            CodeEvent::Read(_) | CodeEvent::Write(_) | CodeEvent::Note { .. } => {}
        }
    }
    found
}

impl Source {
    /// The possible sources. Of two that fit equally well, the earlier is the better to show.
    pub fn all(recordings: &[&Recording]) -> Vec<Self> {
        let functions = recordings.iter().flat_map(|it| recursive_functions(&it.events));
        let events = recordings.iter().flat_map(|recording| &recording.events);
        let variables = events.filter_map(|event| match event {
            CodeEvent::Write(write) if write.text.is_none() || write.value.is_some() => {
                Some(Self::of(write))
            }
            _ => None,
        });
        let mut sources = Vec::new();
        for source in functions.map(Self::Function).chain(variables) {
            if sources.len() < 12 && !sources.contains(&source) {
                sources.push(source);
            }
        }
        sources.push(Self::Rows);
        sources
    }

    fn of(access: &Access) -> Self {
        if access.input {
            Self::Input
        } else {
            Self::Variable { name: access.variable.clone(), field: split_indices(access).1 }
        }
    }

    fn holds(&self, access: &Access) -> bool {
        match self {
            Self::Rows => !access.input && matches!(access.indices[..], [Key::Number(_)]),
            _ => Self::of(access) == *self,
        }
    }
}

/// Reads one recording for one source.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub recording: &'a Recording,
    pub rooms: &'a Dungeon,
    /// The variables that hold the input, or start as a copy of it.
    pub input_names: &'a [&'a str],
}

/// A call of the source function that has not returned yet.
struct Frame<'a> {
    arguments: &'a [Key],
    reads: Vec<Touched>,
    /// Each write, with the number of reads before it.
    writes: Vec<(&'a Access, usize)>,
}

impl Reader<'_> {
    pub fn stores(&self) -> Stores {
        let events = &self.recording.events;
        match self.source {
            Source::Function(name) => self.results(name, events),
            _ => self.writes(events),
        }
    }

    fn cell(&self, access: &Access) -> Touched {
        let is_input = access.input || self.input_names.contains(&access.variable.as_str());
        Touched {
            name: access.variable.clone(),
            keys: split_indices(access).0,
            value: access.value,
            in_source: self.source.holds(access),
            input: room_at(self.recording, self.rooms, access).filter(|_| is_input),
            outside: access.outside,
            wraps: access.wraps,
            shared: access.shared,
        }
    }

    fn writes(&self, events: &[CodeEvent]) -> Stores {
        let (mut stores, mut reads) = (Vec::new(), Vec::new());
        for (time, event) in events.iter().enumerate() {
            match event {
                CodeEvent::Read(read) => reads.push(self.cell(read)),
                CodeEvent::Write(write) if self.source.holds(write) => {
                    let (cell, target) = (self.cell(write), subscript(write));
                    stores.push(Store {
                        cell,
                        target,
                        line: write.line,
                        reads: latest(&reads),
                        time,
                    });
                    reads.clear();
                }
                _ => {}
            }
        }
        Stores { stores, final_read: reads.into_iter().rfind(|read| read.in_source) }
    }

    fn results(&self, function: &str, events: &[CodeEvent]) -> Stores {
        let (mut stores, mut frames) = (Vec::new(), Vec::<Frame>::new());
        // For each open call of any function, whether it has a frame.
        let mut calls = Vec::new();
        for (time, event) in events.iter().enumerate() {
            match (event, frames.last_mut()) {
                (CodeEvent::Call { name, arguments, .. }, _) => {
                    calls.push(name == function);
                    if name == function {
                        frames.push(Frame { arguments, reads: Vec::new(), writes: Vec::new() });
                    }
                }
                (&CodeEvent::Return { line, value, .. }, _) => {
                    let Some(frame) = calls.pop().filter(|&it| it).and_then(|_| frames.pop())
                    else {
                        continue;
                    };
                    let result = frame.finish(function, (line, time), value, &mut stores);
                    if let Some(caller) = frames.last_mut() {
                        caller.reads.push(result);
                    }
                }
                (CodeEvent::Read(read), Some(frame)) => frame.reads.push(self.cell(read)),
                (CodeEvent::Write(write), Some(frame)) => {
                    frame.writes.push((write, frame.reads.len()));
                }
                _ => {}
            }
        }
        Stores { stores, final_read: None }
    }
}

impl Frame<'_> {
    /// Adds the call's stores, and gives its result. If the call returns what it wrote in a memo,
    /// the value was made on the line of that write.
    fn finish(
        self,
        name: &str,
        (line, time): (u32, usize),
        value: Option<f64>,
        stores: &mut Vec<Store>,
    ) -> Touched {
        let (name, keys) = (name.to_owned(), split(self.arguments).0);
        let target = format!("{name}({})", written(self.arguments).join(", "));
        let cell = Touched {
            name,
            keys,
            value,
            in_source: true,
            input: None,
            outside: false,
            wraps: false,
            shared: false,
        };
        let earlier = stores.iter().rfind(|store| store.cell.keys == cell.keys);
        if earlier.is_some_and(|store| same(store.cell.value, value)) {
            return cell;
        }
        // A look in the memo is no part of the calculation.
        let reads = |count: usize| {
            let used = |read: &&Touched| read.in_source || read.input.is_some();
            latest(&self.reads[..count].iter().filter(used).cloned().collect::<Vec<_>>())
        };
        match self.writes.iter().rfind(|(write, _)| same(write.value, value)) {
            Some((memo, _)) if same(self.last_in(memo), value) => {
                let writes = self.writes.iter().filter(|it| subscript(it.0) == subscript(memo));
                stores.extend(writes.map(|&(write, count)| Store {
                    cell: Touched { value: write.value, ..cell.clone() },
                    target: subscript(write),
                    line: write.line,
                    reads: reads(count),
                    time,
                }));
            }
            _ => {
                let reads = reads(self.reads.len());
                stores.push(Store { cell: cell.clone(), target, line, reads, time });
            }
        }
        cell
    }

    /// What the call wrote last in the cell of this write.
    fn last_in(&self, cell: &Access) -> Option<f64> {
        self.writes.iter().rfind(|it| subscript(it.0) == subscript(cell))?.0.value
    }
}

fn latest(reads: &[Touched]) -> Vec<Touched> {
    reads[reads.len().saturating_sub(MOST_READS)..].to_vec()
}
