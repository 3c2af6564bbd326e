//! Finds the learner's table in some recordings: which variable or function it is, which room each
//! cell stands for, and what its values mean.
//!
//! One mistake can make nearly every value wrong, so the values alone are not enough. The rooms that
//! a write reads show where it belongs, and the way from the table to the answer shows its meaning.
//!
//! The code is recorded on the input that is shown and on two fixed ones. Those of up to 36 rooms
//! choose the table. A recording that is cut short, or that returns another answer than the plain
//! run, is not used.
//!
//! **Which table.** Each written variable and each recursive function is tried in each layout: two
//! indices (also shifted by a border, reversed or transposed), one flat index, a rolling row or
//! column, or "the room that was read last". They are tried in order of the most rooms that are
//! covered, that hold a correct value, and that were written after a read of their own room.
//!
//! **Which meaning.** A table may hold the need, the need − 1, the deficit or the negative need,
//! and a few rarer forms. One slip can make almost every value wrong, so the values are not the
//! only evidence. A meaning is assumed in these cases, in this order, and the caption over the
//! board names it:
//!
//! 1. Every filled room of the recordings agrees with it.
//! 2. Each returned answer follows from the first room in that meaning, and the code fills each
//!    room once, from the rooms ahead.
//! 3. At least 80% of the rooms agree with it.

mod candidate;
mod indexing;
mod placed;
mod stores;

use std::rc::Rc;

use candidate::Candidate;
use indexing::Indexing;
pub(super) use placed::Placed;
pub(crate) use stores::recursive_functions;
use stores::{Reader, Source, Stores, room_at};

use super::evidence::Recording;
use super::protocol::{CodeEvent, same};
use super::subject::{Meaning, Subject};
use dungeon_game::grid::{Dungeon, Grid};

/// How much memory a table takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Memory {
    EveryRoom,
    OneLine,
    InPlace,
}

/// A table that can be trusted.
pub(super) struct Fit<'a> {
    pub name: String,
    pub meaning: &'static dyn Meaning,
    pub memory: Memory,
    /// The recordings that it was chosen on.
    pub placed: Vec<Placed<'a>>,
    source: Source,
    indexing: Indexing,
    input_names: Vec<&'a str>,
}

impl Fit<'_> {
    /// The table in one recording, which may be larger than those that it was chosen on.
    pub fn place<'a>(&self, recording: &'a Recording) -> Option<Placed<'a>> {
        let rooms = &recording.input.rooms()?;
        let reader =
            Reader { source: &self.source, recording, rooms, input_names: &self.input_names };
        Some(Placed::new(recording, rooms, self.indexing, &reader.stores()))
    }
}

pub(super) fn fit<'a>(subject: &dyn Subject, recordings: &[&'a Recording]) -> Option<Fit<'a>> {
    let mut candidates = candidates(subject, recordings).into_iter();
    let (meaning, best) = candidates.find_map(|it| Some((it.meaning(&subject.meanings())?, it)))?;
    let memory = match &best.source {
        Source::Input => Memory::InPlace,
        Source::Variable { .. } | Source::Rows if best.reuses_cells() => Memory::OneLine,
        _ => Memory::EveryRoom,
    };
    let Candidate { name, source, indexing, placed, .. } = best;
    let input_names = input_names(&small_grids(recordings));
    Some(Fit { name, meaning, memory, placed, source, indexing, input_names })
}

/// Whether the code fills a table against the direction of the usual meaning.
pub(super) fn fills_forward(subject: &dyn Subject, recordings: &[&Recording]) -> bool {
    let candidates = candidates(subject, recordings);
    let best = candidates.first().zip(subject.meanings().first().copied());
    best.is_some_and(|(best, meaning)| best.fills_against(meaning))
}

/// Every indexing is tried on these, so large recordings are left out.
fn small_grids<'a>(recordings: &[&'a Recording]) -> Vec<(&'a Recording, Rc<Dungeon>)> {
    let small = recordings.iter().filter(|it| it.input.weight() <= 36);
    small.filter_map(|&it| Some((it, it.input.rooms()?))).collect()
}

/// Each source in its best indexing, the best first.
fn candidates<'a>(subject: &dyn Subject, recordings: &[&'a Recording]) -> Vec<Candidate<'a>> {
    let grids = small_grids(recordings);
    let tables = |meaning: &&dyn Meaning| grids.iter().map(|it| meaning.table(&it.1)).collect();
    let truths: Vec<Vec<Grid<f64>>> = subject.meanings().iter().map(tables).collect();
    let input_names = &input_names(&grids);
    let mut ranked: Vec<Candidate> = Vec::new();
    for source in Source::all(recordings) {
        let read = |(recording, rooms): &(&Recording, Rc<Dungeon>)| {
            Reader { source: &source, recording, rooms, input_names }.stores()
        };
        let stores: Vec<Stores> = grids.iter().map(read).collect();
        let Some(last) = stores.iter().find_map(|it| it.stores.last()) else { continue };
        let candidate = |indexing| {
            let place =
                |(&(recording, ref rooms), stores)| Placed::new(recording, rooms, indexing, stores);
            let placed = grids.iter().zip(&stores).map(place).collect();
            Candidate::new(last.cell.name.clone(), source.clone(), indexing, placed, &truths)
        };
        let indexings = Indexing::all(last.cell.keys.len()).into_iter();
        let indexings = indexings.filter(|indexing| indexing.is_fixed() || source != Source::Input);
        let better = |best: Candidate<'a>, next: Candidate<'a>| {
            if next.score() > best.score() { next } else { best }
        };
        let mut all: Vec<Candidate> = indexings.map(candidate).collect();
        // Where the indices name each room once, a slip in a read must not decide where a value goes.
        if all.iter().any(Candidate::has_cell_for_each_room) {
            all.retain(|candidate| candidate.indexing.is_fixed() || candidate.is_mostly_right());
        }
        if let Some(best) = all.into_iter().reduce(better) {
            ranked.insert(ranked.partition_point(|it| it.score() >= best.score()), best);
        }
    }
    ranked
}

/// The variables whose cells hold the rooms' values until they are written.
fn input_names<'a>(grids: &[(&'a Recording, Rc<Dungeon>)]) -> Vec<&'a str> {
    let (mut matching, mut differing) = (Vec::new(), Vec::new());
    for (recording, rooms) in grids {
        let mut written = Grid::filled(rooms.size(), Vec::new());
        for event in &recording.events {
            let (CodeEvent::Read(access) | CodeEvent::Write(access)) = event else { continue };
            let (Some(at), name) = (room_at(recording, rooms, access), access.variable.as_str())
            else {
                continue;
            };
            if written[at].contains(&name) {
                continue;
            }
            let room = rooms.room(at).value();
            let list = match event {
                CodeEvent::Write(_) => &mut written[at],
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
