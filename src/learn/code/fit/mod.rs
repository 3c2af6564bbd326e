//! Finds the learner's table in some recordings: which variable or function it is, which room each
//! cell stands for, and what its values mean.
//!
//! One slip can make nearly every value wrong, so the values alone are not enough. The rooms that
//! a write reads show where it belongs, and the way from the table to the answer shows its meaning.

mod layout;
mod stores;

use layout::Layout;
pub(super) use stores::recursive_functions;
use stores::{Reader, Source, Stores, room_at};

use super::evidence::Recording;
use super::protocol::{Event, same};
use super::subject::{Meaning, Subject};
use super::table::{Memory, Place, Write};
use crate::grid::{Grid, Pos, Rooms};

/// One recording, read for one source in one layout.
pub(super) struct Placed<'a> {
    pub recording: &'a Recording,
    pub rooms: &'a Rooms,
    pub writes: Vec<Write>,
    /// What the code read from the table after its last write.
    pub final_read: Option<f64>,
}

impl Placed<'_> {
    fn finals(&self) -> impl Iterator<Item = &Write> {
        self.writes.iter().filter(|write| write.is_final)
    }
}

/// A table that can be trusted.
pub(super) struct Fit<'a> {
    pub name: String,
    pub meaning: &'static dyn Meaning,
    pub memory: Memory,
    pub placed: Vec<Placed<'a>>,
}

/// One source in one layout, over all the recordings.
struct Candidate<'a> {
    name: String,
    source: Source,
    layout: Layout,
    placed: Vec<Placed<'a>>,
    /// For each meaning, the share of the rooms that hold the correct value.
    agreement: Vec<f64>,
}

pub(super) fn fit<'a>(subject: &dyn Subject, recordings: &[&'a Recording]) -> Option<Fit<'a>> {
    let best = best_candidate(subject, recordings)?;
    let meaning = best.meaning(subject.meanings())?;
    let memory = match (&best.source, best.layout) {
        (Source::Input, _) => Memory::InPlace,
        (Source::Function(_), _) => Memory::EveryRoom,
        _ if best.reuses_cells() => Memory::OneLine,
        _ => Memory::EveryRoom,
    };
    Some(Fit { name: best.name, meaning, memory, placed: best.placed })
}

/// Whether the code fills a table against the direction of the usual meaning.
pub(super) fn fills_forward(subject: &dyn Subject, recordings: &[&Recording]) -> bool {
    let best = best_candidate(subject, recordings).zip(subject.meanings().first());
    best.is_some_and(|(best, &meaning)| {
        best.coverage() >= 0.9
            && best.support() >= 0.5
            && best.is_filled_once()
            && best.runs_against(meaning)
    })
}

fn best_candidate<'a>(
    subject: &dyn Subject,
    recordings: &[&'a Recording],
) -> Option<Candidate<'a>> {
    let grids: Vec<_> = recordings.iter().filter_map(|&it| Some((it, it.input.grid()?))).collect();
    let tables = |meaning: &&dyn Meaning| grids.iter().map(|it| meaning.table(it.1)).collect();
    let truths: Vec<Vec<Grid<f64>>> = subject.meanings().iter().map(tables).collect();
    let input_names = &input_names(&grids);
    let mut best: Option<(f64, Candidate)> = None;
    for source in Source::all(recordings) {
        let read = |&(recording, rooms): &(&Recording, _)| {
            Reader { source: &source, rooms, input_names }.stores(&recording.events)
        };
        let stores: Vec<Stores> = grids.iter().map(read).collect();
        let Some(last) = stores.iter().find_map(|it| it.stores.last()) else { continue };
        for layout in Layout::all(last.cell.keys.len()) {
            if !layout.is_fixed() && matches!(source, Source::Input) {
                continue;
            }
            let place = |(&(recording, rooms), it): (&(_, &'a Rooms), &Stores)| Placed {
                recording,
                rooms,
                writes: layout.place(rooms.size(), &it.stores),
                final_read: it.final_read.as_ref().and_then(|read| read.value),
            };
            let placed: Vec<_> = grids.iter().zip(&stores).map(place).collect();
            let agreement = truths.iter().map(|truths| agreement(&placed, truths)).collect();
            let (name, source) = (last.cell.name.clone(), source.clone());
            let candidate = Candidate { name, source, layout, placed, agreement };
            let score = candidate.score();
            if best.as_ref().is_none_or(|(best, _)| score > *best) {
                best = Some((score, candidate));
            }
        }
    }
    best.map(|(_, candidate)| candidate)
}

/// The variables whose cells hold the rooms' values until they are written.
fn input_names<'a>(grids: &[(&'a Recording, &Rooms)]) -> Vec<&'a str> {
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
            let list = match event {
                Event::Write(_) => &mut written[at],
                _ if same(access.value, rooms.room(at).value().map(f64::from)) => &mut matching,
                _ => &mut differing,
            };
            if !list.contains(&name) {
                list.push(name);
            }
        }
    }
    matching.retain(|name| !differing.contains(name));
    matching
}

/// The share of all rooms whose last write passes a test, which is given the recording's index.
fn share(placed: &[Placed], test: impl Fn(usize, &Write) -> bool) -> f64 {
    let open = |it: &Placed| it.rooms.rooms().cells().iter().filter(|room| !room.is_wall()).count();
    let passing = |(index, it): (usize, &Placed)| it.finals().filter(|it| test(index, it)).count();
    let passing: usize = placed.iter().enumerate().map(passing).sum();
    passing as f64 / placed.iter().map(open).sum::<usize>().max(1) as f64
}

fn agreement(placed: &[Placed], truths: &[Grid<f64>]) -> f64 {
    share(placed, |index, write| same(write.value, Some(truths[index][write.at])))
}

impl Candidate<'_> {
    fn coverage(&self) -> f64 {
        share(&self.placed, |_, _| true)
    }

    /// The share of the rooms that were written after a read of their own value.
    fn support(&self) -> f64 {
        let reads_itself =
            |write: &Write| write.reads.iter().any(|it| it.place == Place::Input(write.at));
        share(&self.placed, |_, write| reads_itself(write))
    }

    fn score(&self) -> f64 {
        // A layout that takes a coordinate from the read agrees with that read by construction.
        let weight = match self.layout {
            Layout::Pair { .. } | Layout::Flat { .. } => 1.0,
            Layout::Rolling { .. } => 0.5,
            Layout::LastRead => 0.0,
        };
        let agreement = self.agreement.iter().copied().fold(0.0, f64::max);
        let fixed = if self.layout.is_fixed() { 1.5 } else { 1.0 };
        2.0 * agreement + fixed * self.coverage() + weight * self.support()
    }

    fn reuses_cells(&self) -> bool {
        let reuses = |it: &Placed| {
            let mut finals = it.finals().enumerate();
            finals.any(|(count, a)| it.finals().take(count).any(|b| a.target == b.target))
        };
        !self.layout.is_fixed() && self.placed.iter().any(reuses)
    }

    /// Whether each room is calculated in one visit. A search writes a room again and again.
    fn is_filled_once(&self) -> bool {
        self.placed.iter().all(|it| {
            let visits = it.writes.chunk_by(|a, b| a.at == b.at).count();
            2 * visits <= 3 * it.finals().count()
        })
    }

    /// Whether the writes read the rooms that should be filled after them, and not before.
    fn runs_against(&self, meaning: &dyn Meaning) -> bool {
        let (mut along, mut against) = (0, 0);
        for it in &self.placed {
            let reads = |a: Pos, b: Pos| meaning.sources(it.rooms.size(), a).contains(&b);
            for write in &it.writes {
                for from in write.reads.iter().filter_map(|read| read.place.room()) {
                    along += usize::from(reads(write.at, from));
                    against += usize::from(reads(from, write.at));
                }
            }
        }
        against > 3 * along
    }

    /// Whether every answer follows from the table as this meaning would have it.
    fn leads_to_answers(&self, meaning: &dyn Meaning) -> bool {
        let leads = |it: &Placed| {
            let answer = it.recording.result.number()?;
            let last = it.finals().find(|write| write.at == meaning.last_room(it.rooms.size()));
            let mut held =
                last.and_then(|write| write.value).into_iter().chain(it.final_read).peekable();
            held.peek()?;
            Some(held.any(|held| meaning.leads_to(it.rooms, held, answer)))
        };
        let results: Vec<bool> = self.placed.iter().filter_map(leads).collect();
        results.len() >= 2 && !results.contains(&false)
    }

    /// The meaning, if the evidence for it is strong.
    fn meaning(&self, meanings: &[&'static dyn Meaning]) -> Option<&'static dyn Meaning> {
        let best_of = |test: &dyn Fn(&dyn Meaning, f64) -> bool| {
            let passing = meanings.iter().zip(&self.agreement).filter(|it| test(*it.0, *it.1));
            passing.rev().max_by(|a, b| a.1.total_cmp(b.1)).map(|(&meaning, _)| meaning)
        };
        let (coverage, support) = (self.coverage(), self.support());
        // With few rooms, values agree by chance.
        if self.placed.iter().map(|it| it.rooms.size().count()).sum::<usize>() < 12 {
            return None;
        }
        let is_correct = |_: &dyn Meaning, agreement: f64| agreement >= coverage.max(0.9);
        let is_used = |meaning: &dyn Meaning, agreement: f64| {
            let is_placed = self.layout.is_obvious() || support >= 0.5 || agreement >= 0.5;
            (is_placed && coverage >= 0.4 && self.is_filled_once())
                && (!meaning.is_rare() || agreement >= 0.8)
                && !self.runs_against(meaning)
                && self.leads_to_answers(meaning)
        };
        let is_close = |_: &dyn Meaning, agreement: f64| agreement >= 0.8;
        best_of(&is_correct).or_else(|| best_of(&is_used)).or_else(|| best_of(&is_close))
    }
}
