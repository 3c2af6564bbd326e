//! The dungeon being edited, with undo and redo. History holds the edits that reverse each change,
//! and a whole grid only where one was replaced.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::error::{Error, Result};
use crate::grid::{Axis, Dungeon, Pos, Room};

const MOST_UNDOS: usize = 2000;
/// The most rooms kept in replaced grids. The latest is kept whatever its size.
const MOST_ROOMS_KEPT: usize = 12_000_000;

pub(crate) enum Edit {
    Set(Pos, Room),
    /// Inserts a line before this one. Rooms not given are empty.
    Insert(Axis, usize, Vec<Room>),
    Remove(Axis, usize),
    Replace(Rc<Dungeon>),
}

impl Edit {
    /// Makes the edit, and returns the one that reverses it.
    pub fn apply(self, dungeon: &mut Rc<Dungeon>) -> Result<Self> {
        let size = dungeon.size();
        let outside = || Error::option("edit", "that is outside the grid");
        Ok(match self {
            Self::Set(at, _) if !size.contains(at) => return Err(outside()),
            Self::Set(at, room) => {
                let before = dungeon.room(at);
                Rc::make_mut(dungeon).set(at, room);
                Self::Set(at, before)
            }
            Self::Insert(axis, line, _) if line > axis.len(size) => return Err(outside()),
            Self::Insert(axis, line, rooms) => {
                *dungeon = Rc::new(dungeon.with_line(axis, line, &rooms)?);
                Self::Remove(axis, line)
            }
            Self::Remove(axis, line) if line >= axis.len(size) => return Err(outside()),
            Self::Remove(axis, line) => {
                axis.resize(size, axis.len(size) - 1)?;
                let rooms = dungeon.line(axis, line);
                *dungeon = Rc::new(dungeon.without(axis, line..line + 1));
                Self::Insert(axis, line, rooms)
            }
            Self::Replace(other) => Self::Replace(std::mem::replace(dungeon, other)),
        })
    }
}

/// One step of undo or redo.
#[derive(Default)]
struct UndoStep {
    /// Applied last first.
    edits: Vec<Edit>,
    /// The recipe is cut to this length, and `tail` is added.
    keep: usize,
    tail: String,
}

impl UndoStep {
    fn rooms_kept(&self) -> usize {
        let rooms = |edit: &Edit| if let Edit::Replace(it) = edit { it.size().count() } else { 0 };
        self.edits.iter().map(rooms).sum()
    }
}

pub(crate) struct Document {
    dungeon: Rc<Dungeon>,
    /// For a generated dungeon, its seed and its edits as a link carries them. Otherwise empty.
    recipe: String,
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
}

impl Document {
    pub fn new(dungeon: Dungeon, recipe: String) -> Self {
        Self { dungeon: Rc::new(dungeon), recipe, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        &self.dungeon
    }

    pub fn recipe(&self) -> &str {
        &self.recipe
    }

    pub fn replace(&mut self, dungeon: Dungeon, recipe: String) {
        let edits = vec![Edit::Replace(Rc::new(dungeon))];
        let undo = self.swap(UndoStep { edits, keep: 0, tail: recipe });
        self.remember(undo);
    }

    /// Makes an edit. With `joined`, it is undone together with the one before, as in a drag.
    pub fn edit(&mut self, edit: Edit, joined: bool) -> Result<()> {
        let (keep, written) = (self.recipe.len(), super::link::write_edit(&edit));
        let reverse = edit.apply(&mut self.dungeon)?;
        if keep > 0 {
            self.recipe.push_str(&written);
        }
        let earlier = if joined && self.redo.is_empty() { self.undo.pop_back() } else { None };
        let mut undo = earlier.unwrap_or(UndoStep { keep, ..UndoStep::default() });
        undo.edits.push(reverse);
        self.remember(undo);
        Ok(())
    }

    fn remember(&mut self, undo: UndoStep) {
        self.redo.clear();
        self.undo.push_back(undo);
        let mut kept = 0;
        let within = self.undo.iter().rev().take(MOST_UNDOS).take_while(|change| {
            kept += change.rooms_kept();
            kept <= MOST_ROOMS_KEPT
        });
        let excess = self.undo.len() - within.count().max(1);
        self.undo.drain(..excess);
    }

    /// Makes a change, and returns the one that reverses it.
    fn swap(&mut self, UndoStep { edits, keep, tail }: UndoStep) -> UndoStep {
        // Each of these reverses an edit that was made, so none is refused.
        let edits = edits.into_iter().rev().filter_map(|edit| edit.apply(&mut self.dungeon).ok());
        let reverse = UndoStep { edits: edits.collect(), keep, tail: self.recipe.split_off(keep) };
        self.recipe.push_str(&tail);
        reverse
    }

    pub fn take_back(&mut self) {
        self.undo();
        self.redo.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// `None` if there is nothing to undo. Otherwise says whether another grid came back.
    pub fn undo(&mut self) -> Option<bool> {
        let step = self.undo.pop_back()?;
        let redo = self.swap(step);
        let replaced = redo.rooms_kept() > 0;
        self.redo.push(redo);
        Some(replaced)
    }

    pub fn redo(&mut self) -> Option<bool> {
        let step = self.redo.pop()?;
        let undo = self.swap(step);
        let replaced = undo.rooms_kept() > 0;
        self.undo.push_back(undo);
        Some(replaced)
    }
}
