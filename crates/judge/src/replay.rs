//! A learner's table as a replay, for the player to put on its timeline.

use crate::sorting::OrderBy;
use dungeon_game::exhibit::{CodeStep, Replay, ReplayStep};
use dungeon_game::grid::Pos;
use dungeon_game::problems::Puzzle;
use dungeon_game::trace::{Held, Mark, Read, Role, Term, TraceStep, Value};
use dungeon_game::words::capitalised;

use super::numbers::value;
use super::play::{Content, Layout, Showing, Track};
use super::table::{Fault, Origin, Table};
use super::write::{ReadFrom, Seen};

fn cell_value(number: Option<f64>) -> Value {
    Content::new(number, None).value
}

/// Where the cells are on the board, which may have a border around the rooms.
struct Cells(Option<Layout>);

impl Cells {
    fn of_room(&self, at: Pos) -> Pos {
        let first = self.0.as_ref().and_then(|layout| layout.legend.input_at).unwrap_or(Pos::START);
        Pos::new(first.row + at.row, first.col + at.col)
    }

    fn of_read(&self, seen: &Seen) -> Option<Pos> {
        match seen.place {
            ReadFrom::Border | ReadFrom::Outside => self.0.as_ref()?.place_of(seen.keys?),
            place => place.room().map(|at| self.of_room(at)),
        }
    }
}

impl Table {
    /// `run` has the recording that the table is from, and the table's own track in it.
    pub fn replay(&self, run: Option<(&Showing, Option<&Track>)>) -> Option<Replay> {
        let track = run.and_then(|(_, track)| track).filter(|_| self.fork.is_none());
        let cells =
            Cells(track.and_then(|track| {
                Layout::on_input(track, &self.rooms, Some(self.first_indices()?))
            }));
        let writes = (0..self.writes.len()).map(|index| self.replay_write(index, &cells));
        let noun = self.noun();
        let (name, chapter, purpose) = match &self.origin {
            Origin::Recorded(name) => (
                name.clone(),
                "Your code, write by write".to_owned(),
                "see your code fill its table".to_owned(),
            ),
            Origin::FromRooms => (
                format!("from each {noun}"),
                format!("Your code, from each {noun}"),
                "see what your code returns on each part of the grid".to_owned(),
            ),
            Origin::Pasted => (
                String::new(),
                format!("Your table, {noun} by {noun}"),
                format!("check your table {noun} by {noun}"),
            ),
        };
        let is_recorded = matches!(self.origin, Origin::Recorded(_));
        Some(Replay {
            puzzle: Some(Puzzle::on_rooms(self.subject.problem(), self.rooms.clone()).ok()?),
            name,
            summary: format!("Press Play to {purpose}."),
            chapter,
            meaning: "in your table".to_owned(),
            caption: self.caption(),
            steps: writes.chain(self.replay_ending(&cells)).collect(),
            contents: self.contents(&cells, track),
            calls: run
                .filter(|_| is_recorded)
                .map(|(showing, _)| showing.calls.shown.clone())
                .unwrap_or_default(),
            fault: self.fault_step(),
            legend: cells
                .0
                .filter(|layout| !layout.is_only(&self.rooms))
                .map(|layout| layout.legend),
        })
    }

    /// Ends the replay of the learner's own numbers with the fork. Says whether that replay tells the whole story.
    pub fn add_fork(&self, replay: &mut Replay) -> bool {
        if self.fork.is_none() {
            return true;
        }
        // The two routes are drawn on the rooms alone, so the border must go.
        if let Some(legend) = replay.legend.clone() {
            let room = |at: Pos| legend.room_under(at, self.rooms.size());
            if replay.legend.take_if(|legend| legend.input_at.is_some()).is_none() {
                return false;
            }
            replay.contents.retain_mut(|(_, at, _)| room(*at).map(|room| *at = room).is_some());
            for step in replay.steps.iter_mut().map(|step| &mut step.step) {
                step.cell = step.room().and_then(room).map(Into::into);
                step.reads = step
                    .reads
                    .iter()
                    .filter_map(|read| Some(Read::new(room(read.room()?)?, read.value, false)))
                    .collect();
            }
        }
        replay.steps.extend(self.replay_ending(&Cells(None)));
        replay.fault = Some((replay.steps.len(), "wrong route".to_owned()));
        true
    }

    /// The indices of the first room's cell, if every room's cell is as far from its room.
    fn first_indices(&self) -> Option<[i64; 2]> {
        let offset = |write: &crate::write::Write| match write.keys[..] {
            [row, col] => Some([row - write.at.row as i64, col - write.at.col as i64]),
            _ => None,
        };
        let first = offset(self.writes.first()?)?;
        self.writes.iter().all(|write| offset(write) == Some(first)).then_some(first)
    }

    fn contents(&self, cells: &Cells, track: Option<&Track>) -> Vec<(usize, Pos, Held)> {
        let mut contents = Vec::new();
        if let Some((layout, track)) = cells.0.as_ref().zip(track) {
            let done_before = |time: usize| self.writes.partition_point(|write| write.time < time);
            contents = track.contents_without_steps(layout, done_before, true);
            // The rooms stay empty until they are filled, as they do in Watch.
            contents
                .retain(|(_, at, _)| layout.legend.room_under(*at, self.rooms.size()).is_none());
            let reads =
                self.fault_reads().filter_map(|read| Some((cells.of_read(read)?, read.line?)));
            for (place, line) in reads {
                let made_there = contents.iter_mut().filter(|(_, at, held)| {
                    *at == place && held.start.as_ref().is_some_and(|start| start.0 == Some(line))
                });
                made_there.for_each(|(.., held)| held.caption = format!("from line {line}"));
            }
        }
        for (index, write) in self.writes.iter().enumerate() {
            let is_right = self.judge_write(index);
            let correct = value(Some(self.correct[write.at]));
            let held = Held {
                value: cell_value(write.value),
                mark: is_right.map(|is_right| if is_right { Mark::Right } else { Mark::Wrong }),
                caption: if is_right == Some(false) {
                    format!("should be {correct}")
                } else {
                    String::new()
                },
                start: None,
                pass: 0,
            };
            contents.push((index + 1, cells.of_room(write.at), held));
        }
        contents.order_by(|(since, ..)| *since);
        contents
    }

    /// What the first wrong write read.
    fn fault_reads(&self) -> impl Iterator<Item = &Seen> {
        let step = if let Some(Fault::Write(step)) = self.fault { Some(step) } else { None };
        step.into_iter().flat_map(|step| &self.writes[step].reads)
    }

    fn replay_write(&self, index: usize, cells: &Cells) -> ReplayStep {
        let write = &self.writes[index];
        let target = match self.origin {
            Origin::Recorded(_) => format!("{} = ", write.target),
            Origin::FromRooms => "returns ".to_owned(),
            Origin::Pasted => "yours: ".to_owned(),
        };
        let code = CodeStep {
            line: write.line,
            wrong: self.judge_write(index) == Some(false),
            wrote: Some((target, value(write.value))),
            reads: write.reads.iter().filter(|_| write.line.is_some()).map(term).collect(),
        };
        ReplayStep { step: self.write_step(index, cells), time: write.time, caption: None, code }
    }

    fn replay_ending(&self, cells: &Cells) -> Option<ReplayStep> {
        let line = match self.fault {
            Some(Fault::Unfilled { line, .. } | Fault::Return { line }) => line,
            _ => None,
        };
        let routes = "The knight’s health along two routes into one room";
        Some(ReplayStep {
            step: self.closing_step(cells)?,
            time: usize::MAX >> 1,
            caption: self.fork.as_ref().map(|_| routes.to_owned()),
            code: CodeStep { line, wrong: true, ..CodeStep::default() },
        })
    }

    fn write_step(&self, index: usize, cells: &Cells) -> TraceStep {
        let write = &self.writes[index];
        let read =
            |seen: &Seen| Some(Read::new(cells.of_read(seen)?, cell_value(seen.value), false));
        let mut step = TraceStep::about(cells.of_room(write.at)).say(self.explain(index));
        step.written = Some(cell_value(write.value));
        step.reads = write.reads.iter().filter_map(read).collect();
        step.heading = format!("{} {}", capitalised(self.noun()), self.position(write.at));
        step.heading.extend(write.line.map(|line| format!(" · written by line {line}")));
        let calculation = self.meaning.calculation(&self.rooms, &self.correct, write.at);
        let calculation = calculation.using(&step.reads).with_rooms(&|at| cells.of_room(at));
        step.with_equation("", calculation, cell_value(Some(self.correct[write.at])))
    }

    /// The step after the last write, for a fault that is in none of them.
    fn closing_step(&self, cells: &Cells) -> Option<TraceStep> {
        if let Some(fork) = &self.fork {
            let heading = format!("Two routes meet in room {}", fork.at);
            let picture = Some(Box::new(fork.picture.clone()));
            return Some(
                TraceStep { heading, fork: picture, ..TraceStep::about(fork.at) }.say(&fork.text),
            );
        }
        let step = TraceStep::about(cells.of_room(*self.meaning.last_rooms(&self.rooms).first()?));
        Some(TraceStep { heading: "The answer".to_owned(), ..step }.say(self.explain_ending()?))
    }

    /// The number of steps after which the timeline shows what went wrong, and a label for that.
    fn fault_step(&self) -> Option<(usize, String)> {
        let noun = self.noun();
        let closing = self.writes.len() + 1;
        Some(match (&self.fork, self.fault?) {
            (Some(_), _) => (closing, "wrong route".to_owned()),
            (_, Fault::Write(index)) => (index + 1, format!("first wrong {noun}")),
            (_, Fault::Unfilled { .. }) => (closing, format!("missing {noun}")),
            (_, Fault::Return { .. }) => (closing, "wrong answer".to_owned()),
        })
    }
}

fn term(seen: &Seen) -> Term {
    let text = value(seen.value);
    let (role, text, note) = match (seen.place, seen.value) {
        (ReadFrom::Input(_), Some(gain)) if gain > 0.0 => (Role::Positive, format!("+{text}"), ""),
        (ReadFrom::Input(_), Some(gain)) if gain < 0.0 => (Role::Negative, text, ""),
        (ReadFrom::Input(_) | ReadFrom::Room(_), _) => (Role::Other, text, ""),
        (ReadFrom::Unfilled(_), _) => (Role::Other, text, "not written"),
        (ReadFrom::Border, _) => (Role::Other, text, "border"),
        (ReadFrom::Outside, _) => (Role::Other, text, "outside"),
    };
    Term { role, text, note: note.to_owned() }
}
