//! Weighs the evidence that one source, in one indexing, is the learner's table.

use super::indexing::Indexing;
use super::placed::Placed;
use super::stores::Source;
use crate::protocol::same;
use crate::subject::Meaning;
use crate::write::{ReadFrom, Write};
use dungeon_game::grid::{Grid, Pos};

pub(super) struct Candidate<'a> {
    pub name: String,
    pub source: Source,
    pub indexing: Indexing,
    pub placed: Vec<Placed<'a>>,
    /// For each meaning, the share of the rooms that hold the correct value.
    agreement: Vec<f64>,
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

impl<'a> Candidate<'a> {
    /// `truths` has the correct tables of each meaning, one for each recording.
    pub fn new(
        name: String,
        source: Source,
        indexing: Indexing,
        placed: Vec<Placed<'a>>,
        truths: &[Vec<Grid<f64>>],
    ) -> Self {
        let agreement = truths.iter().map(|truths| agreement(&placed, truths)).collect();
        Self { name, source, indexing, placed, agreement }
    }

    /// Whether this is surely a table of rooms, and is filled against a meaning's direction.
    pub fn fills_against(&self, meaning: &dyn Meaning) -> bool {
        self.coverage() >= 0.9
            && self.support() >= 0.5
            && self.is_filled_once()
            && self.runs_against(meaning)
    }

    fn coverage(&self) -> f64 {
        share(&self.placed, |_, _| true)
    }

    /// The share of the rooms that were written after a read of their own value.
    fn support(&self) -> f64 {
        let reads_itself =
            |write: &Write| write.reads.iter().any(|it| it.place == ReadFrom::Input(write.at));
        share(&self.placed, |_, write| reads_itself(write))
    }

    /// A slip in an index of the input can make a table seem shifted. Its first or last line is then outside.
    fn strays(&self) -> f64 {
        let rooms: usize = self.placed.iter().map(|it| it.rooms.size().count()).sum();
        self.placed.iter().map(|it| it.strays).sum::<usize>() as f64 / rooms.max(1) as f64
    }

    pub fn has_cell_for_each_room(&self) -> bool {
        self.indexing.is_fixed() && self.coverage() >= 1.0 && self.strays() == 0.0
    }

    pub fn is_mostly_right(&self) -> bool {
        self.agreement.iter().any(|&share| share >= 0.9)
    }

    pub fn score(&self) -> f64 {
        // An indexing that takes a coordinate from the read agrees with that read by construction.
        let weight = match self.indexing {
            Indexing::Pair { .. } | Indexing::Flat { .. } => 1.0,
            Indexing::Rolling { .. } => 0.5,
            Indexing::LastRead => 0.0,
        };
        let agreement = self.agreement.iter().copied().fold(0.0, f64::max);
        let fixed = if self.indexing.is_fixed() { 1.5 } else { 1.0 };
        2.0 * agreement + fixed * self.coverage() + weight * self.support() - 2.0 * self.strays()
    }

    pub fn reuses_cells(&self) -> bool {
        let reuses = |it: &Placed| {
            let mut finals = it.finals().enumerate();
            finals.any(|(count, a)| it.finals().take(count).any(|b| a.target == b.target))
        };
        !self.indexing.is_fixed() && self.placed.iter().any(reuses)
    }

    /// Whether each room is calculated in one visit. A search writes a room again and again.
    fn is_filled_once(&self) -> bool {
        self.placed.iter().all(|it| {
            let visits = it.writes.chunk_by(|a, b| a.at == b.at).count();
            2 * visits <= 3 * it.finals().count()
        })
    }

    /// Whether the writes read the rooms that should be filled after them, and not before. Reads
    /// of whole tuples are not seen, so without any reads, the order of the writes decides.
    fn runs_against(&self, meaning: &dyn Meaning) -> bool {
        let is_blind = self.placed.iter().all(|it| it.rooms_read().next().is_none());
        let (mut along, mut against) = (0, 0);
        for it in &self.placed {
            let reads = |a: Pos, b: Pos| meaning.sources(&it.rooms, a).contains(&b);
            let in_order = it.finals().skip(1).zip(it.finals()).map(|(a, b)| (a.at, b.at));
            for (at, from) in it.rooms_read().chain(in_order.filter(|_| is_blind)) {
                along += usize::from(reads(at, from));
                against += usize::from(reads(from, at));
            }
        }
        against > 3 * along
    }

    /// Whether every answer follows from the table as this meaning would have it.
    fn leads_to_answers(&self, meaning: &dyn Meaning) -> bool {
        let leads = |it: &Placed| {
            let answer = it.recording.result.number()?;
            let last_rooms = meaning.last_rooms(&it.rooms);
            let last = it.finals().filter(|write| last_rooms.contains(&write.at));
            let last = last.filter_map(|write| write.value).reduce(f64::min);
            let mut held = last.into_iter().chain(it.final_read).peekable();
            held.peek()?;
            Some(held.any(|held| meaning.leads_to(&it.rooms, held, answer)))
        };
        let results: Vec<bool> = self.placed.iter().filter_map(leads).collect();
        results.len() >= 2 && !results.contains(&false)
    }

    /// The meaning, if the evidence for it is strong.
    pub fn meaning(&self, meanings: &[&'static dyn Meaning]) -> Option<&'static dyn Meaning> {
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
            let is_placed = self.indexing.is_obvious() || support >= 0.5 || agreement >= 0.5;
            (is_placed && coverage >= 0.4 && self.is_filled_once())
                && (!meaning.is_rare() || agreement >= 0.8)
                && !self.runs_against(meaning)
                && self.leads_to_answers(meaning)
        };
        let is_close = |_: &dyn Meaning, agreement: f64| agreement >= 0.8;
        best_of(&is_correct).or_else(|| best_of(&is_used)).or_else(|| best_of(&is_close))
    }
}
