//! The ways in which the cells of a table can stand for rooms.

use super::stores::{Store, Touched};
use crate::protocol::same;
use crate::write::{ReadFrom, Seen, Write};
use dungeon_game::grid::{Axis, Grid, Pos, Size};

/// How an index counts rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counting {
    /// The index of the first room: 1 if a border comes before it.
    first: i64,
    reversed: bool,
}

impl Counting {
    const PLAIN: Self = Self { first: 0, reversed: false };
    const ALL: [Self; 4] = [
        Self::PLAIN,
        Self { first: 1, reversed: false },
        Self { first: 0, reversed: true },
        Self { first: 1, reversed: true },
    ];

    fn place(self, index: i64, len: usize) -> Option<usize> {
        let place = usize::try_from(index - self.first).ok().filter(|&place| place < len)?;
        Some(if self.reversed { len - 1 - place } else { place })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Indexing {
    /// Two of the indices or arguments are the row and the column.
    Pair { row: usize, col: usize, counting: Counting },
    /// One index runs through the rooms in reading order, with `border` more cells in each row.
    Flat { border: usize },
    /// A rolling row or column: the last index is a place on `axis`. The other coordinate comes
    /// from the room that was read, or with `by_turn` from how often the cell has been written.
    Rolling { axis: Axis, counting: Counting, by_turn: bool },
    /// A value belongs to the room that was read last, whatever its indices are.
    LastRead,
}

impl Indexing {
    /// The indexings for cells with this many keys, the most usual first.
    pub fn all(keys: usize) -> Vec<Self> {
        let mut indexings = Vec::new();
        for counting in Counting::ALL {
            let places =
                (0..keys.min(5)).flat_map(|row| (0..keys.min(5)).map(move |col| (row, col)));
            let pairs = places.filter(|(row, col)| row != col);
            indexings.extend(pairs.map(|(row, col)| Self::Pair { row, col, counting }));
        }
        if keys == 1 {
            indexings.extend([0, 1].map(|border| Self::Flat { border }));
        }
        for by_turn in [false, true] {
            for counting in Counting::ALL {
                let rolling = |axis| Self::Rolling { axis, counting, by_turn };
                indexings.extend([Axis::Column, Axis::Row].map(rolling));
            }
        }
        indexings.push(Self::LastRead);
        indexings
    }

    /// Whether this is what the indices would mean to any reader, with no other evidence.
    pub fn is_obvious(self) -> bool {
        match self {
            Self::Pair { row, col, counting } => row + 1 == col && counting == Counting::PLAIN,
            Self::Rolling { counting, by_turn, .. } => !by_turn && counting == Counting::PLAIN,
            Self::Flat { .. } | Self::LastRead => true,
        }
    }

    /// Whether each room has a cell of its own, which its indices name.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Pair { .. } | Self::Flat { .. })
    }

    fn fixed_room(self, size: Size, keys: &[i64]) -> Option<Pos> {
        match self {
            Self::Pair { row, col, counting } => Some(Pos::new(
                counting.place(*keys.get(row)?, size.rows)?,
                counting.place(*keys.get(col)?, size.cols)?,
            )),
            Self::Flat { border } => {
                let (index, width) = (usize::try_from(*keys.first()?).ok()?, size.cols + border);
                Some(Pos::new(index / width, index % width)).filter(|&at| size.contains(at))
            }
            _ => None,
        }
    }

    pub fn count_strays(self, size: Size, stores: &[Store]) -> usize {
        let is_stray = |store: &&Store| {
            let uses_input = store.reads.iter().any(|read| read.input.is_some() && !read.in_source);
            self.is_fixed() && uses_input && self.fixed_room(size, &store.cell.keys).is_none()
        };
        stores.iter().filter(is_stray).count()
    }

    /// Puts each store in its room. Stores that only prepare the table are left out.
    pub fn place(self, size: Size, stores: &[Store]) -> Vec<Write> {
        let mut placer = Placer {
            indexing: self,
            size,
            stores,
            rooms: Vec::new(),
            turns: vec![0; size.rows.max(size.cols)],
        };
        let mut writes: Vec<Write> = Vec::new();
        let mut filled = Grid::filled(size, false);
        for (index, store) in stores.iter().enumerate() {
            let room = placer.room(index);
            if let Some(at) = room {
                let earlier = writes.last().filter(|write| write.at == at);
                let mut reads = earlier.map(|write| write.reads.clone()).unwrap_or_default();
                for read in store.reads.iter().filter_map(|read| placer.seen(read, at, &filled)) {
                    if !reads.iter().any(|it| it.place == read.place && same(it.value, read.value))
                    {
                        reads.push(read);
                    }
                }
                filled[at] |= !store.reads.is_empty() || at == size.last();
                let (value, line) = (store.cell.value, Some(store.line));
                writes.push(Write {
                    at,
                    value,
                    line,
                    target: store.target.clone(),
                    reads,
                    is_final: false,
                    is_shared: store.cell.shared,
                    time: store.time,
                    keys: store.cell.keys.clone(),
                });
            }
            placer.rooms.push(room);
        }
        let mut written = Grid::filled(size, false);
        for write in writes.iter_mut().rev() {
            write.is_final = !std::mem::replace(&mut written[write.at], true);
        }
        writes.retain(|write| write.is_final || !write.reads.is_empty());
        writes
    }
}

struct Placer<'a> {
    indexing: Indexing,
    size: Size,
    stores: &'a [Store],
    /// The room of each store so far.
    rooms: Vec<Option<Pos>>,
    /// How many rooms each cell of a rolling row has held.
    turns: Vec<usize>,
}

impl Placer<'_> {
    fn room(&mut self, index: usize) -> Option<Pos> {
        let Store { cell, reads, line, .. } = &self.stores[index];
        if self.indexing.is_fixed() {
            return self.indexing.fixed_room(self.size, &cell.keys);
        }
        let read = reads.iter().rev().find_map(|read| read.input);
        // A second line may change the same cell, as in `if row[j] < 1: row[j] = 1`.
        let before = index.checked_sub(1).filter(|&before| {
            let before = &self.stores[before];
            before.cell.keys == cell.keys && before.line < *line
        });
        if let (None, Some(at)) = (read, before.and_then(|before| self.rooms[before])) {
            return Some(at);
        }
        let Indexing::Rolling { axis, counting, by_turn } = self.indexing else { return read };
        let place = counting.place(*cell.keys.last()?, axis.len(self.size))?;
        let lines = self.size.count() / axis.len(self.size);
        let line = if by_turn {
            reads.first()?;
            self.turns[place] += 1;
            lines.checked_sub(self.turns[place])?
        } else {
            axis.split(read?).1
        };
        let (row, col) = axis.split(Pos::new(place, line));
        Some(Pos::new(row, col))
    }

    /// Where a value that was read for room `at` came from. `None` if it says nothing new.
    fn seen(&self, read: &Touched, at: Pos, filled: &Grid<bool>) -> Option<Seen> {
        let place = match (read.in_source, read.input) {
            _ if read.outside => ReadFrom::Outside,
            (false, Some(room)) => ReadFrom::Input(room),
            (true, Some(room)) if room == at && !filled[at] => ReadFrom::Input(at),
            (true, _) if self.indexing.is_fixed() => {
                match self.indexing.fixed_room(self.size, &read.keys) {
                    Some(room) if filled[room] || self.origin(read).is_some() => {
                        ReadFrom::Room(room)
                    }
                    Some(room) => ReadFrom::Unfilled(room),
                    None => ReadFrom::Border,
                }
            }
            (false, None) if self.indexing.is_fixed() => return None,
            _ => match self.origin(read) {
                Some(room) => ReadFrom::Room(room),
                None if read.keys.len() == self.stores[0].cell.keys.len() => ReadFrom::Border,
                None => return None,
            },
        };
        let own = place == ReadFrom::Room(at) || place == ReadFrom::Unfilled(at);
        (!own).then_some(Seen {
            keys: read.keys[..].try_into().ok(),
            place,
            value: read.value,
            line: self.last_store(read).map(|(store, _)| store.line),
            wraps: read.wraps,
        })
    }

    fn origin(&self, read: &Touched) -> Option<Pos> {
        *self.last_store(read)?.1
    }

    /// The latest store of this value under these keys, and its room. The name is not compared,
    /// because a rolling row is often copied.
    fn last_store(&self, read: &Touched) -> Option<(&Store, &Option<Pos>)> {
        let mut placed = self.stores.iter().zip(&self.rooms).rev();
        let stored =
            |store: &Store| store.cell.keys == read.keys && same(store.cell.value, read.value);
        placed.find(|(store, _)| stored(store))
    }
}
