//! Plays a recording as it happened, whatever its tables hold and whatever the problem.
//!
//! `notes` prepares the code for recording. From a recording, `calls` makes the call tree, and
//! `tracks` follows each thing that may be a table. `layout` gives its cells their places, and
//! `replay` tells its steps. `free`, `arguments` and `literals` are for a problem that is not one of ours.

mod arguments;
mod calls;
mod cell;
mod free;
mod layout;
mod literals;
mod notes;
mod passes;
mod replay;
mod tracks;

pub(crate) use cell::Content;
pub(crate) use free::FreePlay;
pub(crate) use layout::Layout;
pub(crate) use notes::Notes;
pub(crate) use replay::Marks;
pub(crate) use tracks::{Entry, Track};

use dungeon_game::exhibit::Replay;
use dungeon_game::problems::Puzzle;

use crate::evidence::Recording;
use crate::protocol::CodeEvent;
use calls::Calls;

/// The most tables that are offered.
const MOST_TABLES: usize = 4;

/// One recorded run.
pub(crate) struct Showing {
    /// The likeliest first.
    pub tracks: Vec<Track>,
    pub calls: Calls,
    /// Whether the recording reached its limit.
    is_cut: bool,
}

impl Showing {
    pub fn new(events: &[CodeEvent], is_cut: bool, notes: &Notes) -> Self {
        let calls = Calls::of(events);
        let mut tracks = tracks::all(events, notes, &calls);
        tracks.truncate(MOST_TABLES);
        Self { tracks, calls, is_cut }
    }

    pub fn of(recording: &Recording, notes: &Notes) -> Self {
        Self::new(&recording.events, recording.truncated, notes)
    }

    /// A table on one of our problems. It is drawn on the input if it has a cell for each room.
    pub fn replay_on(
        &self,
        track: &Track,
        puzzle: &Puzzle,
        marks: Option<&Marks>,
    ) -> Option<Replay> {
        let is_on_board = puzzle.problem.floor.is_editable();
        let on_input = is_on_board.then(|| Layout::on_input(track, puzzle.rooms(), None)).flatten();
        let input = puzzle.input();
        let letters =
            |index| input.letters(index).iter().map(|&letter| char::from(letter).into()).collect();
        let layout = on_input.or_else(|| Layout::new(track, &[letters(0), letters(1)]))?;
        let replay = replay::of(self, track, &layout, marks);
        let legend = replay.legend.filter(|_| !is_on_board || !layout.is_only(puzzle.rooms()));
        Some(Replay { puzzle: Some(puzzle.clone()), legend, ..replay })
    }
}
