//! Follows one variable. Where it is made again, or filled again from end to end, a new pass begins.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{Content, address, written};
use super::notes::Notes;
use super::tracks::{Address, Entry, Kind, Reading, Track, bare, latest, subscript};
use crate::protocol::{Access, CodeEvent, Key, Noted};

/// A line that writes one value this often, before anything is read, only prepares the table.
const FEWEST_PREPARING: usize = 5;
/// With more passes than this, a table is shown as the one table that it is.
const MOST_PASSES: usize = 300;

pub(super) struct Follower<'a> {
    names: &'a [&'a str],
    /// How many indices a cell has.
    rank: usize,
    track: Track,
    pass: usize,
    /// The name under which this pass was made, its line, and whether anything has been written in it.
    made: Option<(&'a str, u32)>,
    is_used: bool,
    /// The times at which a row is begun again.
    restarts: BTreeSet<usize>,
    /// For each cell, its values in the passes that have one.
    held: BTreeMap<Vec<Key>, Vec<(usize, Content)>>,
    /// For each open call, what it has read since its last write, and the last cell that it touched.
    frames: Vec<(Vec<Reading>, Option<Reading>)>,
}

impl<'a> Follower<'a> {
    pub fn follow(names: &'a [&'a str], events: &'a [CodeEvent], notes: &'a Notes) -> Track {
        let own = |(time, event): (usize, &'a CodeEvent)| match event {
            CodeEvent::Write(write) if !write.part && names.contains(&bare(&write.variable)) => {
                Some((time, address(&write.indices)))
            }
            _ => None,
        };
        let writes: Vec<_> = events.iter().enumerate().filter_map(own).collect();
        let count_with =
            |rank: &usize| writes.iter().filter(|(_, keys)| keys.len() == *rank).count();
        let has_calls =
            events.iter().filter(|event| matches!(event, CodeEvent::Call { .. })).count()
                > writes.len() / 2 + 1;
        let mut follower = Self {
            names,
            rank: if writes.is_empty() { 0 } else { (1..=5).max_by_key(count_with).unwrap_or(1) },
            track: Track::new(names[0], Kind::Variable),
            pass: 0,
            made: None,
            is_used: false,
            restarts: if has_calls { BTreeSet::new() } else { restarts(&writes) },
            held: BTreeMap::new(),
            frames: vec![(Vec::new(), None)],
        };
        for (time, event) in events.iter().enumerate() {
            follower.take(event, time, notes);
        }
        follower.track
    }

    fn take(&mut self, event: &'a CodeEvent, time: usize, notes: &'a Notes) {
        match event {
            CodeEvent::Call { .. } => self.frames.push((Vec::new(), None)),
            CodeEvent::Return { value, text, .. } if self.frames.len() > 1 => {
                let result = Content::new(*value, text.as_deref());
                let (reads, touched) = self.frames.pop().unwrap_or_default();
                // A helper that only fetches cells reads them for its caller.
                let fetched = touched
                    .filter(|touched| touched.content.equals(result))
                    .map_or(reads, |touched| vec![touched]);
                self.frame().0.extend(
                    fetched
                        .into_iter()
                        .filter(|read| read.cell.is_some() && read.content.equals(result)),
                );
            }
            CodeEvent::Read(read) => self.read(read, time),
            CodeEvent::Write(write)
                if !write.part && self.names.contains(&bare(&write.variable)) =>
            {
                self.write(write, time);
            }
            CodeEvent::Write(write) if !write.part && self.frames.len() <= 2 => {
                self.frame().0.retain(|read| read.cell.is_some());
            }
            CodeEvent::Note { place, shape, values } => {
                if let Some(place) = notes
                    .places
                    .get(*place)
                    .filter(|place| self.names.contains(&place.variable.as_str()))
                {
                    self.make((&place.variable, place.line), shape, values, time);
                }
            }
            _ => {}
        }
    }

    fn frame(&mut self) -> &mut (Vec<Reading>, Option<Reading>) {
        self.frames.last_mut().expect("the outermost frame stays")
    }

    fn begin_pass(&mut self) {
        self.pass += usize::from(self.pass < MOST_PASSES);
        self.is_used = false;
    }

    fn hold(&mut self, keys: &[Key], content: Content) {
        let values = self.held.entry(keys.to_vec()).or_default();
        values.pop_if(|(pass, _)| *pass == self.pass);
        values.push((self.pass, content));
    }

    fn add_start(&mut self, cell: Address, content: Content, time: usize, line: Option<u32>) {
        let target = format!("{}[{}]", self.track.name, written(&cell.keys, "]["));
        self.track.starts.push(Entry { cell, content, time, line, target, reads: Vec::new() });
    }

    fn make(
        &mut self,
        made: (&'a str, u32),
        shape: &[usize],
        values: &[Option<Noted>],
        time: usize,
    ) {
        if self.is_used || self.made.is_some_and(|(name, _)| name != made.0) {
            self.begin_pass();
        }
        self.made = Some(made);
        if self.rank == 0 {
            self.rank = shape.len();
        }
        if shape.len() != self.rank {
            return;
        }
        self.track.shape = shape.to_vec();
        let is_whole = shape.iter().try_fold(1_usize, |count, &length| count.checked_mul(length))
            == Some(values.len());
        for (index, value) in
            values.iter().enumerate().filter(|(_, value)| is_whole && value.is_some())
        {
            let inner = |axis: usize| shape[axis + 1..].iter().product::<usize>();
            let keys: Vec<Key> = (0..shape.len())
                .map(|axis| Key::Number((index / inner(axis) % shape[axis]) as i64))
                .collect();
            self.hold(&keys, Content::of(value.as_ref()));
            self.add_start(
                Address { pass: self.pass, keys },
                Content::of(value.as_ref()),
                time,
                Some(made.1),
            );
        }
    }

    fn read(&mut self, access: &Access, time: usize) {
        let mut reading = Reading::of(access);
        if self.rank == 0 && self.names.contains(&bare(&access.variable)) {
            self.rank = reading.keys.len();
        }
        if self.names.contains(&bare(&access.variable))
            && (reading.keys.len() >= self.rank || access.outside)
        {
            let is_field = reading.keys.len() > self.rank;
            reading.keys.resize(self.rank, Key::Number(0));
            reading.cell = Some(self.find(&mut reading, is_field, bare(&access.variable), time));
            self.frame().1 = Some(reading.clone());
            self.track.stray = access.outside.then(|| (reading.clone(), access.line));
        }
        let reads = &mut self.frame().0;
        reads.retain(|other| {
            other.source != reading.source && (other.cell.is_none() || other.cell != reading.cell)
        });
        reads.push(reading);
        *reads = latest(std::mem::take(reads));
    }

    /// The cell that a value was read from. A value that no recorded write explains was there from the start.
    fn find(&mut self, reading: &mut Reading, is_field: bool, name: &str, time: usize) -> Address {
        let keys = reading.keys.clone();
        // The table that is being made has one name, and the one before it has the other.
        let is_earlier = self.pass > 0
            && self.made.is_some_and(|(made, _)| made != name)
            && self.restarts.is_empty();
        let pass = self.pass - usize::from(is_earlier);
        let mut values = self
            .held
            .get(&keys)
            .into_iter()
            .flatten()
            .rev()
            .filter(|(other, _)| *other <= pass)
            .take(2);
        if let Some(&(pass, content)) =
            values.find(|(_, content)| is_field || content.equals(reading.content))
        {
            reading.content = content;
            return Address { pass, keys };
        }
        let cell = Address { pass, keys };
        if !reading.is_outside
            && !is_field
            && reading.content.value != dungeon_game::trace::Value::Unreached
        {
            self.held.entry(cell.keys.clone()).or_default().push((pass, reading.content));
            self.add_start(cell.clone(), reading.content, time, None);
        }
        cell
    }

    fn write(&mut self, access: &Access, time: usize) {
        let keys = address(&access.indices);
        if keys.len() != self.rank {
            return;
        }
        if self.restarts.contains(&time) && self.is_used {
            self.begin_pass();
        }
        let content = Content::new(access.value, access.text.as_deref());
        let cell = Address { pass: self.pass, keys };
        // A look in the memo, before the result is worked out, is no part of the calculation.
        let is_in_call = self.frames.len() > 2;
        let mut reads = std::mem::take(&mut self.frame().0);
        reads.retain(|read| !is_in_call || read.cell.as_ref() != Some(&cell));
        self.hold(&cell.keys, content);
        let entry = Entry {
            cell,
            content,
            time,
            line: Some(access.line),
            target: subscript(access),
            reads: latest(reads),
        };
        self.frame().1 = Some(Reading::from_entry(&entry));
        self.track.stray = None;
        self.is_used = true;
        self.add_write(entry);
    }

    fn add_write(&mut self, entry: Entry) {
        let is_like = |other: &Entry| {
            other.line == entry.line
                && other.reads.is_empty()
                && other.content.equals(entry.content)
        };
        let Track { writes, starts, .. } = &mut self.track;
        if writes.is_empty()
            && entry.reads.is_empty()
            && starts.last().is_some_and(|last| is_like(last) && last.time + 1 == entry.time)
        {
            starts.push(entry);
            self.is_used = false;
        } else if writes.len() + 1 == FEWEST_PREPARING
            && entry.reads.is_empty()
            && writes.iter().all(is_like)
        {
            starts.append(writes);
            starts.push(entry);
            self.is_used = false;
        } else {
            writes.push(entry);
        }
    }
}

/// The times at which the writes to a row turn back to its other end, if they do so to fill it again.
fn restarts(writes: &[(usize, Vec<Key>)]) -> BTreeSet<usize> {
    let index_of = |(time, keys): &(usize, Vec<Key>)| {
        Some((*time, keys[0].number().filter(|_| keys.len() == 1)?))
    };
    let mut indices: Vec<(usize, i64)> =
        writes.iter().filter(|(_, keys)| !keys.is_empty()).filter_map(index_of).collect();
    indices.dedup_by_key(|(_, index)| *index);
    let step = |pair: &[(usize, i64)]| (pair[1].1 - pair[0].1).signum();
    let direction = if indices.windows(2).map(step).sum::<i64>() < 0 { -1 } else { 1 };
    let mut seen = BTreeSet::new();
    let mut times = BTreeSet::new();
    let mut turn = None;
    for (position, &(time, index)) in indices.iter().enumerate() {
        if position > 0 && step(&indices[position - 1..]) != direction {
            turn = Some(time);
        }
        // A turn counts once a cell is written for a second time.
        if !seen.insert(index)
            && let Some(time) = turn.take()
        {
            times.insert(time);
            seen = BTreeSet::from([index]);
        }
    }
    if times.len() < MOST_PASSES && 2 * (times.len() + 1) <= indices.len() {
        times
    } else {
        BTreeSet::new()
    }
}
