//! Follows each thing that may be a table through a recording: a variable with indices, a function
//! that calls itself, or a few rolling variables.

use std::collections::BTreeMap;

use dungeon_game::exhibit::CallKind;

use super::calls::Calls;
use super::cell::{Content, address, written};
use super::notes::{Notes, Place};
use super::passes::Follower;
use crate::protocol::{Access, CodeEvent, Key};
use crate::sorting::OrderBy;

/// The most reads that are kept for one write. They are the latest.
pub(super) const MOST_READS: usize = 12;
/// The most variables that are followed.
const MOST_FOLLOWED: usize = 8;

/// A cell of a table. A table that is filled again and again has a copy for each pass.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address {
    pub pass: usize,
    pub keys: Vec<Key>,
}

#[derive(Clone)]
pub(crate) struct Reading {
    /// `None` for a cell of another variable.
    pub cell: Option<Address>,
    /// As the learner would write it.
    pub source: String,
    pub keys: Vec<Key>,
    pub content: Content,
    pub is_outside: bool,
    pub wraps: bool,
}

/// A value that a cell gets.
pub(crate) struct Entry {
    pub cell: Address,
    pub content: Content,
    /// The index of its event.
    pub time: usize,
    pub line: Option<u32>,
    pub target: String,
    pub reads: Vec<Reading>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Variable,
    Function,
    /// Its first key is a variable's name, and its second counts the turns.
    Rolling,
}

pub(crate) struct Track {
    pub name: String,
    pub kind: Kind,
    pub writes: Vec<Entry>,
    /// The values that the table is made with.
    pub starts: Vec<Entry>,
    /// The lengths that it is made with, if they are known.
    pub shape: Vec<usize>,
    /// A read outside the table, with its line, that no write followed.
    pub stray: Option<(Reading, u32)>,
}

impl Reading {
    pub(super) fn of(access: &Access) -> Self {
        Self {
            cell: None,
            source: subscript(access),
            keys: address(&access.indices),
            content: Content::new(access.value, access.text.as_deref()),
            is_outside: access.outside,
            wraps: access.wraps,
        }
    }

    pub(super) fn from_entry(entry: &Entry) -> Self {
        let Entry { cell, content, target, .. } = entry;
        Self {
            cell: Some(cell.clone()),
            source: target.clone(),
            keys: cell.keys.clone(),
            content: *content,
            is_outside: false,
            wraps: false,
        }
    }
}

pub(super) fn subscript(access: &Access) -> String {
    format!("{}[{}]", access.variable, written(&access.indices, "]["))
}

/// `dp`, for `self.dp` too.
pub(super) fn bare(name: &str) -> &str {
    name.rsplit(['.', '#']).next().unwrap_or(name)
}

pub(super) fn latest(mut reads: Vec<Reading>) -> Vec<Reading> {
    reads.drain(..reads.len().saturating_sub(MOST_READS));
    reads
}

impl Track {
    pub(super) fn new(name: &str, kind: Kind) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            writes: Vec::new(),
            starts: Vec::new(),
            shape: Vec::new(),
            stray: None,
        }
    }

    pub fn has_passes(&self) -> bool {
        self.writes.iter().any(|write| write.cell.pass > 0)
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name == bare(name)
    }

    pub fn start_at(&self, numbers: &[i64]) -> Option<&Entry> {
        self.starts.iter().rfind(|start| {
            start.cell.keys.iter().map(Key::number).eq(numbers.iter().copied().map(Some))
        })
    }

    /// A table of a dynamic program is made from its own cells.
    fn merit(&self) -> usize {
        let own = self
            .writes
            .iter()
            .filter(|write| write.reads.iter().any(|read| read.cell.is_some()))
            .count();
        match self.kind {
            Kind::Variable => 4 * own + self.writes.len() / 4,
            Kind::Function | Kind::Rolling => own,
        }
    }
}

/// The likeliest first.
pub(super) fn all(events: &[CodeEvent], notes: &Notes, calls: &Calls) -> Vec<Track> {
    let mut tracks: Vec<Track> =
        groups(events, notes).iter().map(|names| Follower::follow(names, events, notes)).collect();
    let mut functions: Vec<&str> = calls.facts.iter().map(|facts| facts.name.as_str()).collect();
    functions.sort_unstable();
    functions.dedup();
    tracks.extend(functions.into_iter().take(MOST_FOLLOWED).map(|name| of_function(name, calls)));
    tracks.push(of_rolling(events, notes));
    tracks.retain(|track| !track.writes.is_empty() || track.stray.is_some());
    tracks.order_by(|track| std::cmp::Reverse(track.merit()));
    tracks
}

/// The variables that are written, or read past their ends. Names that swap their tables are one group.
fn groups<'a>(events: &'a [CodeEvent], notes: &'a Notes) -> Vec<Vec<&'a str>> {
    let mut groups: Vec<Vec<&str>> = Vec::new();
    for event in events {
        let name = match event {
            CodeEvent::Write(access) => bare(&access.variable),
            CodeEvent::Read(access)
                if access.outside
                    && notes
                        .places
                        .iter()
                        .any(|place| place.variable == bare(&access.variable)) =>
            {
                bare(&access.variable)
            }
            _ => continue,
        };
        if groups.len() < MOST_FOLLOWED && !groups.iter().flatten().any(|&other| other == name) {
            let mut group = vec![name];
            for pair in notes.aliases.iter().chain(&notes.aliases) {
                if pair.iter().any(|name| group.contains(&name.as_str())) {
                    group.extend(pair.iter().map(String::as_str));
                }
            }
            groups.push(group);
        }
    }
    groups
}

/// A cell for each list of arguments, which holds the result.
fn of_function(name: &str, calls: &Calls) -> Track {
    let entry_of = |index: usize| {
        let facts = Some(&calls.facts[index])
            .filter(|facts| facts.name == name && !facts.arguments.is_empty())?;
        let call = &calls.shown[index];
        let content =
            facts.result.filter(|result| result.value != dungeon_game::trace::Value::Unreached)?;
        let cell = Address { pass: 0, keys: facts.arguments.clone() };
        Some(Entry {
            cell,
            content,
            time: call.closed?,
            line: Some(facts.lines[1]),
            target: call.label.clone(),
            reads: Vec::new(),
        })
    };
    let mut track = Track::new(name, Kind::Function);
    for (index, call) in
        calls.shown.iter().enumerate().filter(|(_, call)| call.kind != CallKind::Remembered)
    {
        let within = |inner: usize| Some(inner).filter(|&inner| inner < call.end);
        let inner =
            std::iter::successors(within(index + 1), |&inner| within(calls.shown[inner].end));
        let reads =
            latest(inner.filter_map(entry_of).map(|entry| Reading::from_entry(&entry)).collect());
        track.writes.extend(entry_of(index).map(|entry| Entry { reads, ..entry }));
    }
    track.writes.order_by(|write| write.time);
    let rank = track.writes.first().map(|write| write.cell.keys.len());
    track.writes.retain(|write| Some(write.cell.keys.len()) == rank);
    track
}

/// A row for each variable. A new column begins when one of them changes again.
fn of_rolling(events: &[CodeEvent], notes: &Notes) -> Track {
    let mut track = Track::new("", Kind::Rolling);
    // For each variable its latest write, and the same as it was before this statement.
    let mut newest: BTreeMap<&str, usize> = BTreeMap::new();
    let mut before = newest.clone();
    let mut others = Vec::new();
    let mut last: Option<(usize, &Place)> = None;
    let mut turn = 0;
    for (time, event) in events.iter().enumerate() {
        let (number, values) = match event {
            CodeEvent::Read(read) => {
                others.push(Reading::of(read));
                continue;
            }
            CodeEvent::Note { place, values, .. } => (*place, values),
            _ => continue,
        };
        let Some((place, uses)) =
            notes.places.get(number).and_then(|place| Some((place, place.uses.as_ref()?)))
        else {
            continue;
        };
        if last.is_none_or(|(other, last)| last.statement != place.statement || other >= number) {
            before.clone_from(&newest);
        }
        let is_in_turn = |&index: &usize| track.writes[index].cell.keys[1] == Key::Number(turn);
        turn += i64::from(newest.get(place.variable.as_str()).is_some_and(is_in_turn));
        let used = uses
            .iter()
            .filter_map(|name| before.get(name.as_str()))
            .map(|&index| Reading::from_entry(&track.writes[index]));
        let is_alone =
            notes.places.iter().filter(|other| other.statement == place.statement).count() == 1;
        let reads = latest(used.chain(others.drain(..).filter(|_| is_alone)).collect());
        let cell =
            Address { pass: 0, keys: vec![Key::Text(place.variable.clone()), Key::Number(turn)] };
        let content = Content::of(values.first().and_then(Option::as_ref));
        newest.insert(&place.variable, track.writes.len());
        track.writes.push(Entry {
            cell,
            content,
            time,
            line: Some(place.line),
            target: place.variable.clone(),
            reads,
        });
        last = Some((number, place));
    }
    track.name = newest.into_keys().collect::<Vec<_>>().join(", ");
    track
}
