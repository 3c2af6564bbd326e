//! Changing the grid in place.

use super::document::Edit;
use super::{Anchor, Player, link};
use crate::error::{Error, Result};
use crate::grid::{Axis, Format, Pos, Room, parse_room, write};
use crate::learn::{Breakage, break_it};
use crate::words::signed;
use crate::work::Job;

impl Player {
    /// Solves again after any change to the grid. With `marked`, it shows what the change did.
    pub(super) fn changed(&mut self, anchor: Anchor, marked: bool) {
        let last = self.dungeon().princess();
        self.cursor = Pos::new(self.cursor.row.min(last.row), self.cursor.col.min(last.col));
        self.revision += 1;
        let before = self.show().filter(|_| marked).map(|show| show.before(self.dungeon()));
        self.solve(anchor, before);
    }

    fn edit(&mut self, edit: Edit, joined: bool) -> Result<()> {
        self.document.edit(edit, joined)?;
        self.changed(self.here(), true);
        Ok(())
    }

    /// Sets the cursor's room to what was typed.
    pub fn type_room(&mut self, text: &str) -> Result<()> {
        let Pos { row, col } = self.cursor;
        let room = parse_room(text).map_err(|cause| Error::Room { row, col, cause })?;
        self.set_room(room, false)
    }

    /// Makes the cursor's room a wall, or an empty room. `joined` continues a drag.
    pub fn set_wall(&mut self, wall: bool, joined: bool) -> Result<()> {
        if self.dungeon().room(self.cursor).is_wall() == wall {
            return Ok(());
        }
        self.set_room(if wall { Room::WALL } else { Room::EMPTY }, joined)
    }

    fn set_room(&mut self, room: Room, joined: bool) -> Result<()> {
        if self.dungeon().room(self.cursor) == room {
            return Ok(());
        }
        self.edit(Edit::Set(self.cursor, room), joined)
    }

    /// Adds or removes a row or a column: the last, or with `at_cursor` the cursor's.
    pub fn reshape(&mut self, axis: Axis, add: bool, at_cursor: bool) -> Result<()> {
        let (line, _) = axis.split(if at_cursor { self.cursor } else { self.dungeon().princess() });
        let edit = if add {
            Edit::Insert(axis, line + usize::from(!at_cursor), Vec::new())
        } else {
            Edit::Remove(axis, line)
        };
        self.edit(edit, false)
    }

    pub fn undo(&mut self) {
        if self.document.can_undo() {
            self.document.undo();
            self.changed(self.here(), true);
        }
    }

    pub fn redo(&mut self) {
        if self.document.can_redo() {
            self.document.redo();
            self.changed(self.here(), true);
        }
    }

    /// Starts the search for an edit that makes the mistake `id` fail.
    pub fn break_it(&mut self, id: &str) -> Result<()> {
        let (mistake, dungeon) = (crate::Algorithm::find(id)?, self.dungeon().clone());
        self.errand = Some(Job::new(async move |pace| break_it(mistake, &dungeon, pace).await));
        Ok(())
    }

    pub(super) fn apply_breakage(&mut self, breakage: Breakage) {
        let report = match breakage {
            Breakage::Edits(edits) => {
                let mut told = Vec::new();
                for (at, room) in edits {
                    let [from, to] =
                        [self.dungeon().room(at), room].map(|it| signed(it.gain().unwrap_or(0)));
                    _ = self.document.edit(Edit::Set(at, room), !told.is_empty());
                    told.push(format!("room {at} from {from} to {to}"));
                }
                format!("Changing {} is enough to break it.", told.join(" and "))
            }
            Breakage::Other(dungeon) => {
                self.document.replace(dungeon, String::new());
                "No small edit of that grid was found to break it, but this grid does.".to_owned()
            }
        };
        self.changed(Anchor::Chapter(0, usize::MAX), false);
        self.report = Some(report);
    }

    /// The grid as a link carries it.
    pub fn link(&self) -> String {
        link::encode(&self.document).unwrap_or_else(|| link::TOO_LARGE.to_owned())
    }

    pub fn export(&self, format: Format) -> String {
        write(self.dungeon(), format)
    }
}
