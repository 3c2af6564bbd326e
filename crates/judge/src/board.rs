//! What the board shows for a finding: the table that has a known meaning, and the others as they ran.

use dungeon_game::exhibit::{Exhibit, Replay};

use crate::derived::marks;
use crate::evidence::Evidence;
use crate::finding::{Finding, Verdict};
use crate::layered;
use crate::play::{Marks, Notes, Showing, Track};
use crate::protocol::Key;
use crate::subject::Subject;
use crate::table::{Blame, Origin};

/// The run on the input that a verdict is about.
pub(crate) struct Board {
    showing: Showing,
    /// For its first track.
    marks: Option<Marks>,
}

impl Board {
    /// `None` if that run was not recorded, or if its recording gave another result.
    pub(super) fn new(subject: &dyn Subject, evidence: &Evidence, notes: &Notes) -> Option<Self> {
        let shown = &evidence.shown.input;
        let recording = evidence
            .recordings
            .iter()
            .find(|recording| recording.input == *shown && evidence.agrees_with(recording))?;
        let showing = Showing::of(recording, notes);
        let problem = subject.problem();
        let has_meanings = layered::has_meanings(problem.id) || marks::is_used_for(problem);
        let can_be_judged = has_meanings && !recording.truncated && recording.result.finished();
        let marks = showing.tracks.first().filter(|_| can_be_judged).and_then(|track| {
            let others =
                evidence.faithful_recordings().into_iter().filter(|other| other.input != *shown);
            let others: Vec<_> =
                others.map(|other| (&other.input, Showing::of(other, notes))).collect();
            let same = others.iter().filter_map(|(input, other)| {
                Some((*input, other.tracks.iter().find(|other| other.name == track.name)?))
            });
            let runs: Vec<_> = same.chain([(shown, track)]).collect();
            if marks::is_used_for(problem) {
                marks::marks(problem, &runs)
            } else {
                layered::marks(problem.id, &runs)
            }
        });
        // A table that differs from ours is no fault if the answer is right.
        let marks =
            marks.filter(|marks| marks.first_wrong.is_none() || !evidence.shown.passes(subject));
        Some(Self { showing, marks })
    }

    fn track_named(&self, name: &str) -> Option<&Track> {
        self.showing.tracks.iter().find(|track| track.is_named(name))
    }

    /// Adds what only the whole run shows.
    pub(super) fn complete(&self, finding: &mut Finding) {
        if let Some(table) = &mut finding.table
            && let Origin::Recorded(name) = &table.origin
            && let Some(track) = self.track_named(name)
        {
            table.trace_start_values(track);
        }
        let wrong = self.marks.as_ref().and_then(|marks| Some((marks.first_wrong?, marks)));
        if let Some((index, marks)) = wrong.filter(|_| finding.verdict == Verdict::Wrong) {
            let write = &self.showing.tracks[0].writes[index];
            let index_at = |back: usize| {
                write.cell.keys.iter().rev().nth(back).and_then(Key::number).unwrap_or(0).max(0)
                    as usize
            };
            finding.blame = Some(Blame {
                row: index_at(1),
                col: index_at(0),
                line: write.line,
                got: write.content.as_number(),
                expected: marks.right[&index],
            });
            finding.add_note(write.line.map(|line| {
                format!("Its first wrong value is in {}, written by line {line}.", write.target)
            }));
        }
    }
}

pub(crate) fn exhibit(finding: &Finding, board: Option<&Board>) -> Option<Exhibit> {
    let puzzle = finding.puzzle.as_ref()?;
    let known = finding.table.as_ref();
    let name =
        known.and_then(
            |table| if let Origin::Recorded(name) = &table.origin { Some(name) } else { None },
        );
    let mut replays: Vec<Replay> = Vec::new();
    if let Some(Board { showing, marks }) = board {
        let others = showing
            .tracks
            .iter()
            .enumerate()
            .filter(|(_, track)| !name.is_some_and(|name| track.is_named(name)));
        replays.extend(others.filter_map(|(index, track)| {
            showing.replay_on(track, puzzle, marks.as_ref().filter(|_| index == 0))
        }));
    }
    if let Some(table) = known {
        let run =
            board.map(|board| (&board.showing, name.and_then(|name| board.track_named(name))));
        // The learner's own numbers come before a table that was only asked for. They lead to a fork if they are on the rooms.
        let own_first =
            name.is_none() && replays.first_mut().is_some_and(|first| table.add_fork(first));
        replays
            .splice(if own_first { replays.len()..replays.len() } else { 0..0 }, table.replay(run));
    }
    Some(Exhibit {
        puzzle: Some(puzzle.clone()),
        mistake: finding.mistake.map(str::to_owned),
        replays,
    })
}
