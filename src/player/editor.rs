//! The grid, the cursor, and every way to change the grid.

use std::rc::Rc;

use super::document::Document;
use super::edit::Edit;
use super::link;
use super::settings::{self, natural};
use crate::error::{Error, Result};
use crate::grid::{Axis, Dungeon, Pos, Room, Size, parse_room, random};
use crate::learn::refute::shrink_for;
use crate::learn::{Breakage, break_it};
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::input::{Found, read};
use crate::problems::{Problem, Puzzle};
use crate::words::signed;
use crate::work::Job;

/// What an action did to the grid. [`super::Player::edit`] updates the other parts from it.
#[must_use]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    None,
    Edited,
    /// It was changed so that a mistake fails on it.
    Broken,
    /// The user replaced it.
    Loaded,
    /// Undo or redo replaced it.
    Restored,
    /// The host replaced it.
    Opened,
}

/// Long work that ends in a change of the grid.
enum Task {
    Reading(Job<Result<Found>>),
    /// The text has been read, and waits for [`Editor::take_found`].
    Read(Result<Found>),
    Breaking(&'static Algorithm, Job<Option<Breakage>>),
}

pub(crate) struct Editor {
    pub(super) document: Document,
    /// The room that the keyboard is on.
    pub(super) cursor: Pos,
    /// The size of the table that the cursor moves over, if that is not the grid.
    reach: Option<Size>,
    /// Whether the board has the keyboard's focus.
    pub(super) focused: bool,
    /// Rises whenever the grid changes.
    pub(super) revision: u32,
    /// Rises whenever another grid takes the place of this one.
    pub(super) replacements: u32,
    /// The algorithm that the grid was last broken or shrunk for, and what that changed.
    pub(super) report: Option<(Option<&'static Algorithm>, String)>,
    task: Option<Task>,
    /// The inputs of the other problems that have been open.
    others: Vec<Document>,
}

impl Editor {
    pub fn new() -> Self {
        let empty = Dungeon::new(Size { rows: 1, cols: 1 }, vec![Room::EMPTY]);
        let document = Document::new(empty.into(), String::new());
        Self {
            document,
            cursor: Pos::START,
            reach: None,
            focused: false,
            revision: 0,
            replacements: 0,
            report: None,
            task: None,
            others: Vec::new(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    /// The rooms of the board.
    pub fn dungeon(&self) -> &Rc<Dungeon> {
        self.puzzle().rooms()
    }

    pub(super) fn reach(&self) -> Size {
        self.reach.unwrap_or(self.dungeon().size())
    }

    pub(super) fn set_reach(&mut self, reach: Option<Size>) {
        self.reach = reach;
        self.select(self.cursor);
    }

    /// Puts the cursor on the room nearest to this one.
    pub(super) fn select(&mut self, Pos { row, col }: Pos) {
        let last = self.reach().last();
        self.cursor = Pos::new(row.min(last.row), col.min(last.col));
    }

    /// Where a move takes the cursor. With `wraps`, it goes on in the next row or column.
    pub(super) fn cursor_moved(&self, down: isize, right: isize, wraps: bool) -> Pos {
        let (Pos { row, col }, size) = (self.cursor, self.reach());
        let moved = |index: usize, by| index.saturating_add_signed(by).min(size.count() - 1);
        if !wraps {
            Pos::new(moved(row, down), moved(col, right))
        } else if down == 0 {
            size.pos(moved(size.index(self.cursor), right))
        } else {
            let index = moved(col * size.rows + row, down);
            Pos::new(index % size.rows, index / size.rows)
        }
    }

    fn changed(&mut self, change: Change) -> Change {
        self.select(self.cursor);
        self.revision += 1;
        self.replacements += u32::from(!matches!(change, Change::Edited | Change::Broken));
        self.report = None;
        self.task.take_if(|_| matches!(change, Change::Loaded | Change::Opened));
        change
    }

    fn edit(&mut self, edit: Edit, joined: bool) -> Result<Change> {
        if matches!(edit, Edit::Set(at, room) if self.dungeon().room(at) == room) {
            return Ok(Change::None);
        }
        self.document.edit(edit, joined)?;
        Ok(self.changed(Change::Edited))
    }

    /// Sets the cursor's room to what was typed.
    pub fn type_room(&mut self, text: &str) -> Result<Change> {
        let Pos { row, col } = self.cursor;
        let room = parse_room(text).map_err(|cause| Error::Room { row, col, cause })?;
        self.edit(Edit::Set(self.cursor, room), false)
    }

    /// Makes the cursor's room a wall, or an empty room. `joined` continues a drag.
    pub fn set_wall(&mut self, wall: bool, joined: bool) -> Result<Change> {
        if self.dungeon().room(self.cursor).is_wall() == wall {
            return Ok(Change::None);
        }
        self.edit(Edit::Set(self.cursor, if wall { Room::WALL } else { Room::EMPTY }), joined)
    }

    /// Adds or removes a row or a column: the last, or with `at_cursor` the cursor's.
    pub fn reshape(&mut self, axis: Axis, add: bool, at_cursor: bool) -> Result<Change> {
        let (line, _) = axis.split(if at_cursor { self.cursor } else { self.dungeon().princess() });
        let edit = if add {
            Edit::Insert(axis, line + usize::from(!at_cursor), Vec::new())
        } else {
            Edit::Remove(axis, line)
        };
        self.edit(edit, false)
    }

    /// Undoes a change, or with `forward` redoes one.
    pub fn undo(&mut self, forward: bool) -> Change {
        match if forward { self.document.redo() } else { self.document.undo() } {
            Some(true) => self.changed(Change::Restored),
            Some(false) => self.changed(Change::Edited),
            None => Change::None,
        }
    }

    /// Opens an input that the host gives. The user did not do that, so it cannot be undone.
    pub fn open(&mut self, puzzle: Puzzle) -> Change {
        self.open_document(Document::new(puzzle, String::new()))
    }

    pub(super) fn open_document(&mut self, document: Document) -> Change {
        self.document = document;
        self.changed(Change::Opened)
    }

    /// Puts the document away, and opens that of this problem, or else its example.
    pub(super) fn switch(&mut self, problem: &'static Problem) {
        let place = self.others.iter().position(|kept| kept.puzzle().problem == problem);
        let document = match place {
            Some(place) => self.others.remove(place),
            None => Document::new(Puzzle::example(problem), String::new()),
        };
        self.others.push(std::mem::replace(&mut self.document, document));
        _ = self.changed(Change::Opened);
    }

    /// Sets the input of a problem that is not on screen. If it has that input, its history stays.
    pub(super) fn keep_other(&mut self, document: Document) {
        if self.others.iter().all(|kept| kept.puzzle() != document.puzzle()) {
            self.others.retain(|kept| kept.puzzle().problem != document.puzzle().problem);
            self.others.push(document);
        }
    }

    pub fn load(&mut self, puzzle: Puzzle, recipe: String) -> Change {
        self.document.replace(puzzle, recipe);
        self.changed(Change::Loaded)
    }

    pub fn load_random(&mut self, rows: &str, cols: &str, seed: &str) -> Result<Change> {
        let size = Size::new(natural("Rows", rows)?, natural("Columns", cols)?)?;
        let seed = settings::seed(seed)?;
        let puzzle = Puzzle::on_rooms(self.puzzle().problem, random(size, seed))?;
        Ok(self.load(puzzle, link::seed_recipe(size, seed)))
    }

    /// Starts reading the grid with this index in a text. That comes as UTF-8, because turning a
    /// large file into a string and back would freeze the page.
    pub fn read_text(&mut self, bytes: Vec<u8>, index: usize) {
        let problem = self.puzzle().problem;
        self.task = Some(Task::Reading(Job::new(async move |pace| {
            // Copying a large text in takes a whole slice, and so does decoding it.
            pace.spend(bytes.len()).await;
            let text = String::from_utf8_lossy(&bytes);
            pace.spend(bytes.len()).await;
            read(problem, &text, index, pace).await
        })));
    }

    /// The text that has been read. `None` if the reading was cancelled.
    pub(super) fn take_found(&mut self) -> Result<Option<Found>> {
        let Some(Task::Read(parsed)) = self.task.take() else { return Ok(None) };
        parsed.map(Some)
    }

    /// Starts the search for an edit that makes a mistake fail.
    pub fn break_it(&mut self, id: &str) -> Result<()> {
        let (mistake, dungeon) = (Algorithm::find(id)?, Rc::clone(self.dungeon()));
        let search = Job::new(async move |pace| break_it(mistake, &dungeon, pace).await);
        self.task = Some(Task::Breaking(mistake, search));
        Ok(())
    }

    /// Starts the search for a smaller grid on which a mistake still fails.
    pub fn shrink(&mut self, mistake: &'static Algorithm) {
        let dungeon = Rc::clone(self.dungeon());
        let search = Job::new(async move |pace| {
            let (smaller, report) = shrink_for(mistake, &dungeon, pace).await;
            Some(Breakage::Shrunk(smaller, report))
        });
        self.task = Some(Task::Breaking(mistake, search));
    }

    pub(super) fn apply_breakage(
        &mut self,
        mistake: Option<&'static Algorithm>,
        breakage: Breakage,
    ) -> Change {
        let report = match breakage {
            Breakage::Edits(edits) => {
                let mut phrases = Vec::new();
                for (at, room) in edits {
                    let [from, to] =
                        [self.dungeon().room(at), room].map(|it| signed(it.gain().unwrap_or(0)));
                    _ = self.document.edit(Edit::Set(at, room), !phrases.is_empty());
                    phrases.push(format!("room {at} from {from} to {to}"));
                }
                format!("Changing {} is enough to break it.", phrases.join(" and "))
            }
            Breakage::Other(dungeon) => {
                self.document.replace(dungeon.into(), String::new());
                "No small edit was found that breaks it. Here is a grid that does.".to_owned()
            }
            Breakage::Shrunk(smaller, report) => {
                if let Some(dungeon) = smaller {
                    self.document.replace(dungeon.into(), String::new());
                }
                report
            }
        };
        let change = self.changed(Change::Broken);
        self.report = Some((mistake, report));
        change
    }

    /// Does one slice of the task.
    pub(super) fn work(&mut self) -> Change {
        if let Some(Task::Reading(job)) = &mut self.task
            && let Some(parsed) = job.advance()
        {
            self.task = Some(Task::Read(parsed));
        } else if let Some(Task::Breaking(mistake, job)) = &mut self.task
            && let Some(found) = job.advance()
        {
            let mistake = *mistake;
            self.task = None;
            return found.map_or(Change::None, |it| self.apply_breakage(Some(mistake), it));
        }
        Change::None
    }

    /// While there is a task, how much of it is done, from 0 to 1.
    pub(super) fn progress(&self) -> Option<f64> {
        match self.task.as_ref()? {
            Task::Reading(job) => Some(job.progress()),
            Task::Breaking(_, job) => Some(job.progress()),
            Task::Read(_) => None,
        }
    }

    pub(super) fn is_reading(&self) -> bool {
        matches!(self.task, Some(Task::Reading(_)))
    }

    /// Drops the task, and says whether there was one.
    pub(super) fn cancel(&mut self) -> bool {
        self.task.take().is_some()
    }

    pub(super) fn cancel_search(&mut self) {
        self.task.take_if(|task| matches!(task, Task::Breaking(..)));
    }
}
