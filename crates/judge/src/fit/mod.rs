//! Finds the learner's table in some recordings: which variable or function it is, which room each
//! cell stands for, and what its values mean.
//!
//! One slip can make nearly every value wrong, so the values alone are not enough. The rooms that
//! a write reads show where it belongs, and the way from the table to the answer shows its meaning.

mod candidate;
mod layout;
mod stores;

use candidate::Candidate;
use layout::Layout;
pub(super) use stores::recursive_functions;
use stores::{Reader, Source, Stores, room_at};

use super::evidence::Recording;
use super::protocol::{Event, same};
use super::subject::{Meaning, Subject};
use super::table::{Memory, Write};
use dungeon_game::grid::{Dungeon, Grid, Pos};

/// One recording, read for one source in one layout.
pub(super) struct Placed<'a> {
    pub recording: &'a Recording,
    pub rooms: &'a Dungeon,
    pub writes: Vec<Write>,
    /// What the code read from the table after its last write.
    pub final_read: Option<f64>,
}

impl<'a> Placed<'a> {
    fn new(recording: &'a Recording, rooms: &'a Dungeon, layout: Layout, stores: &Stores) -> Self {
        let mut writes = layout.place(rooms.size(), &stores.stores);
        writes.retain(|write| !rooms.room(write.at).is_wall());
        let final_read = stores.final_read.as_ref().and_then(|read| read.value);
        Self { recording, rooms, writes, final_read }
    }

    pub fn finals(&self) -> impl Iterator<Item = &Write> {
        self.writes.iter().filter(|write| write.is_final)
    }

    /// Each room that was written, with each other room that it read from the table.
    fn rooms_read(&self) -> impl Iterator<Item = (Pos, Pos)> {
        let pairs = self.writes.iter().flat_map(|write| {
            write.reads.iter().filter_map(|read| Some((write.at, read.place.room()?)))
        });
        pairs.filter(|(at, from)| at != from)
    }
}

/// A table that can be trusted.
pub(super) struct Fit<'a> {
    pub name: String,
    pub meaning: &'static dyn Meaning,
    pub memory: Memory,
    /// The recordings that it was chosen on.
    pub placed: Vec<Placed<'a>>,
    source: Source,
    layout: Layout,
    input_names: Vec<&'a str>,
}

impl Fit<'_> {
    /// The table in one recording, which may be larger than those that it was chosen on.
    pub fn place<'a>(&self, recording: &'a Recording) -> Option<Placed<'a>> {
        let rooms = recording.input.grid()?;
        let reader = Reader { source: &self.source, rooms, input_names: &self.input_names };
        Some(Placed::new(recording, rooms, self.layout, &reader.stores(&recording.events)))
    }
}

pub(super) fn fit<'a>(subject: &dyn Subject, recordings: &[&'a Recording]) -> Option<Fit<'a>> {
    let mut candidates = candidates(subject, recordings).into_iter();
    let (meaning, best) = candidates.find_map(|it| Some((it.meaning(subject.meanings())?, it)))?;
    let memory = match &best.source {
        Source::Input => Memory::InPlace,
        Source::Variable { .. } | Source::Rows if best.reuses_cells() => Memory::OneLine,
        _ => Memory::EveryRoom,
    };
    let Candidate { name, source, layout, placed, .. } = best;
    let input_names = input_names(&small_grids(recordings));
    Some(Fit { name, meaning, memory, placed, source, layout, input_names })
}

/// Whether the code fills a table against the direction of the usual meaning.
pub(super) fn fills_forward(subject: &dyn Subject, recordings: &[&Recording]) -> bool {
    let candidates = candidates(subject, recordings);
    let best = candidates.first().zip(subject.meanings().first());
    best.is_some_and(|(best, &meaning)| best.fills_against(meaning))
}

/// Every layout is tried on these, so large recordings are left out.
fn small_grids<'a>(recordings: &[&'a Recording]) -> Vec<(&'a Recording, &'a Dungeon)> {
    let small = recordings.iter().filter(|it| it.input.weight() <= 36);
    small.filter_map(|&it| Some((it, it.input.grid()?))).collect()
}

/// Each source in its best layout, the best first.
fn candidates<'a>(subject: &dyn Subject, recordings: &[&'a Recording]) -> Vec<Candidate<'a>> {
    let grids = small_grids(recordings);
    let tables = |meaning: &&dyn Meaning| grids.iter().map(|it| meaning.table(it.1)).collect();
    let truths: Vec<Vec<Grid<f64>>> = subject.meanings().iter().map(tables).collect();
    let input_names = &input_names(&grids);
    let mut ranked: Vec<Candidate> = Vec::new();
    for source in Source::all(recordings) {
        let read = |&(recording, rooms): &(&Recording, _)| {
            Reader { source: &source, rooms, input_names }.stores(&recording.events)
        };
        let stores: Vec<Stores> = grids.iter().map(read).collect();
        let Some(last) = stores.iter().find_map(|it| it.stores.last()) else { continue };
        let candidate = |layout| {
            let place =
                |(&(recording, rooms), stores)| Placed::new(recording, rooms, layout, stores);
            let placed = grids.iter().zip(&stores).map(place).collect();
            Candidate::new(last.cell.name.clone(), source.clone(), layout, placed, &truths)
        };
        let layouts = Layout::all(last.cell.keys.len()).into_iter();
        let layouts = layouts.filter(|layout| layout.is_fixed() || source != Source::Input);
        let better = |best: Candidate<'a>, next: Candidate<'a>| {
            if next.score() > best.score() { next } else { best }
        };
        if let Some(best) = layouts.map(candidate).reduce(better) {
            ranked.insert(ranked.partition_point(|it| it.score() >= best.score()), best);
        }
    }
    ranked
}

/// The variables whose cells hold the rooms' values until they are written.
fn input_names<'a>(grids: &[(&'a Recording, &Dungeon)]) -> Vec<&'a str> {
    let (mut matching, mut differing) = (Vec::new(), Vec::new());
    for (recording, rooms) in grids {
        let mut written = Grid::filled(rooms.size(), Vec::new());
        for event in &recording.events {
            let (Event::Read(access) | Event::Write(access)) = event else { continue };
            let (Some(at), name) = (room_at(rooms, access), access.variable.as_str()) else {
                continue;
            };
            if written[at].contains(&name) {
                continue;
            }
            let room = rooms.room(at).value();
            let list = match event {
                Event::Write(_) => &mut written[at],
                _ if !same(access.value, room.map(f64::from)) => &mut differing,
                // A new table is full of zeros too.
                _ if room == Some(0) => continue,
                _ => &mut matching,
            };
            if !list.contains(&name) {
                list.push(name);
            }
        }
    }
    matching.retain(|name| !differing.contains(name));
    matching
}
