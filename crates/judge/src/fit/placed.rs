//! The writes of one recording, each in its room.

use std::rc::Rc;

use dungeon_game::grid::{Dungeon, Pos};

use super::indexing::Indexing;
use super::stores::Stores;
use crate::evidence::Recording;
use crate::write::Write;

/// One recording, read for one source in one indexing.
pub(crate) struct Placed<'a> {
    pub recording: &'a Recording,
    pub rooms: Rc<Dungeon>,
    pub writes: Vec<Write>,
    /// What the code read from the table after its last write.
    pub final_read: Option<f64>,
    /// How many values were made from a room of the input, and stored in a cell that is no room.
    pub strays: usize,
}

impl<'a> Placed<'a> {
    pub(super) fn new(
        recording: &'a Recording,
        rooms: &Rc<Dungeon>,
        indexing: Indexing,
        stores: &Stores,
    ) -> Self {
        let mut writes = indexing.place(rooms.size(), &stores.stores);
        writes.retain(|write| !rooms.room(write.at).is_wall());
        let strays = indexing.count_strays(rooms.size(), &stores.stores);
        let final_read = stores.final_read.as_ref().and_then(|read| read.value);
        Self { recording, rooms: Rc::clone(rooms), writes, final_read, strays }
    }

    pub fn finals(&self) -> impl Iterator<Item = &Write> {
        self.writes.iter().filter(|write| write.is_final)
    }

    /// Each room that was written, with each other room that it read from the table.
    pub(super) fn rooms_read(&self) -> impl Iterator<Item = (Pos, Pos)> {
        let pairs = self.writes.iter().flat_map(|write| {
            write.reads.iter().filter_map(|read| Some((write.at, read.place.room()?)))
        });
        pairs.filter(|(at, from)| at != from)
    }
}
