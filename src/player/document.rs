//! The input being edited, with undo and redo. History holds the edits that reverse each change,
//! and a whole grid only where one was replaced.

use std::collections::VecDeque;

use super::edit::Edit;
use crate::error::Result;
use crate::problems::Puzzle;

const MOST_UNDOS: usize = 2000;
/// The most rooms kept in replaced grids. The latest is kept whatever its size.
const MOST_ROOMS_KEPT: usize = 12_000_000;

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
        self.edits.iter().map(Edit::rooms_kept).sum()
    }
}

pub(crate) struct Document {
    puzzle: Puzzle,
    /// For a generated dungeon, its seed and its edits as a link carries them. Otherwise empty.
    recipe: String,
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
}

impl Document {
    pub fn new(puzzle: Puzzle, recipe: String) -> Self {
        Self { puzzle, recipe, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn recipe(&self) -> &str {
        &self.recipe
    }

    pub fn replace(&mut self, puzzle: Puzzle, recipe: String) {
        let edits = vec![Edit::Replace(puzzle)];
        let undo = self.swap(UndoStep { edits, keep: 0, tail: recipe });
        self.remember(undo);
    }

    /// Makes an edit, unless that leaves no input of the problem. With `joined`, it is undone
    /// together with the one before, as in a drag.
    pub fn edit(&mut self, edit: Edit, joined: bool) -> Result<()> {
        let keep = self.recipe.len();
        let written = edit.link_text();
        let reverse = edit.apply(&mut self.puzzle)?;
        if let Err(refusal) = self.puzzle.check() {
            reverse.apply(&mut self.puzzle)?;
            return Err(refusal);
        }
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
        let edits = edits.into_iter().rev().filter_map(|edit| edit.apply(&mut self.puzzle).ok());
        let reverse = UndoStep { edits: edits.collect(), keep, tail: self.recipe.split_off(keep) };
        self.recipe.push_str(&tail);
        reverse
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
