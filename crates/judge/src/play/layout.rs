//! Gives each cell of a table its place on the board.

use std::collections::{BTreeMap, BTreeSet};

use dungeon_game::grid::{Dungeon, Pos, Size};
use dungeon_game::trace::Legend;

use super::cell::written;
use super::tracks::{Address, Entry, Kind, Track};
use crate::protocol::{Key, same};
use crate::sorting::OrderBy;

const MOST_CELLS: usize = 120_000;
/// The most cells by which a table may be longer than its input, for its border.
const MOST_BORDER: usize = 2;
/// An axis with no more keys than this, such as "holds a share or not", gets a board for each.
const MOST_IN_SHORT_AXIS: usize = 3;
/// The most letters in a ruler.
const LONGEST_NAME: usize = 6;

/// A text or a list of the input, as the names that it can give to an axis.
pub(crate) type Names = Vec<String>;

pub(crate) struct Layout {
    pub legend: Legend,
    /// The number of keys on each axis, the passes first if there are any.
    pub shape: Vec<usize>,
    has_passes: bool,
    places: Places,
}

enum Places {
    /// For each axis, the position of each key. `order` has the axes of the layers, the rows and the columns.
    Axes { axes: Vec<BTreeMap<Key, usize>>, order: Vec<usize>, board: Size, across: usize },
    /// The cells in the order of their first use, each with its key written in it.
    Listed(BTreeMap<Vec<Key>, Pos>),
}

fn full_keys(cell: &Address, has_passes: bool) -> Vec<Key> {
    has_passes
        .then_some(Key::Number(cell.pass as i64))
        .into_iter()
        .chain(cell.keys.iter().cloned())
        .collect()
}

/// The cells that are written or read.
fn touched(track: &Track) -> impl Iterator<Item = &Address> {
    let written = track.writes.iter().flat_map(|write| {
        write.reads.iter().filter_map(|read| read.cell.as_ref()).chain([&write.cell])
    });
    written.chain(track.stray.iter().filter_map(|(read, _)| read.cell.as_ref()))
}

/// The keys of one axis. Whole numbers come with all those between them, unless they are far apart.
fn axis_of<'a>(keys: impl Iterator<Item = &'a Key>, length: Option<usize>) -> Vec<Key> {
    let mut seen = BTreeSet::new();
    let keys: Vec<Key> = keys.filter(|key| seen.insert(*key)).cloned().collect();
    let Some(numbers) = keys.iter().map(Key::number).collect::<Option<Vec<i64>>>() else {
        return keys;
    };
    let lowest = numbers.iter().copied().min().unwrap_or(0);
    let highest = numbers.iter().copied().max().unwrap_or(0);
    let is_near = |low: i64, high: i64| high - low <= 4 * numbers.len() as i64 + 30;
    // An array that is made for the largest input is cut to the part that is used.
    let whole = length.map(|length| (lowest.min(0), highest.max(length as i64 - 1)));
    let ranges = whole.into_iter().chain([(lowest.min(0), highest), (lowest, highest)]);
    match ranges.into_iter().find(|&(low, high)| is_near(low, high)) {
        Some((low, high)) => (low..=high).map(Key::Number).collect(),
        None => seen.into_iter().cloned().collect(),
    }
}

fn axes_of(track: &Track) -> Vec<Vec<Key>> {
    let has_passes = track.has_passes();
    let cells: Vec<Vec<Key>> = touched(track).map(|cell| full_keys(cell, has_passes)).collect();
    let length = |axis: usize| track.shape.get(axis.checked_sub(has_passes.into())?).copied();
    let rank = cells.first().map_or(0, Vec::len);
    (0..rank)
        .map(|axis| {
            axis_of(cells.iter().filter_map(|keys| keys.get(axis)), length(axis).or(Some(1)))
        })
        .collect()
}

impl Layout {
    /// `None` for a table with too many cells. `inputs` may name its axes.
    pub fn new(track: &Track, inputs: &[Names]) -> Option<Self> {
        let axes = axes_of(track);
        let count = axes.iter().try_fold(1_usize, |count, axis| count.checked_mul(axis.len()));
        let has_long_keys = track.kind != Kind::Rolling
            && axes.iter().flatten().any(|key| {
                key.number().is_none()
                    && (axes.len() == 1 || name_of(key).chars().count() > LONGEST_NAME)
            });
        let is_sparse = count
            .is_none_or(|count| count > MOST_CELLS || count > 400 + 30 * touched(track).count());
        if axes.is_empty() {
            return None;
        }
        let mut layout = if has_long_keys || is_sparse {
            Self::listed(track)
        } else {
            Self::on_axes(track, &axes, inputs)
        };
        if track.kind == Kind::Rolling {
            // A ruler has no room for a name.
            let names = layout.legend.rulers[0].iter_mut().map(std::mem::take);
            layout.legend.texts =
                (0..).zip(names).map(|(row, name)| (Pos::new(row, 0), name)).collect();
        }
        layout.legend.outside = outside(track).filter_map(|cell| layout.place(cell)).collect();
        (layout.legend.size.count() <= 2 * MOST_CELLS).then_some(layout)
    }

    /// `None` unless the table has a cell for each room. `first` has the indices of the first room's cell, if they are known.
    pub fn on_input(track: &Track, rooms: &Dungeon, first: Option<[i64; 2]>) -> Option<Self> {
        let axes = axes_of(track);
        let [rows, cols] = &axes[..] else { return None };
        let first = first
            .or_else(|| offset_from_input(track, rooms))
            .filter(|_| !track.has_passes() && track.kind != Kind::Rolling)?;
        // A memo may not have reached every room.
        let covering = |keys: &[Key], first: i64, length: usize| {
            let lowest = keys.first()?.number()?.min(first);
            let highest = keys.last()?.number()?.max(first + length as i64 - 1);
            (highest - lowest < (length + MOST_BORDER) as i64).then(|| {
                ((lowest..=highest).map(Key::Number).collect::<Vec<_>>(), (first - lowest) as usize)
            })
        };
        let (rows, row) = covering(rows, first[0], rooms.rows())?;
        let (cols, col) = covering(cols, first[1], rooms.cols())?;
        let mut layout = Self::on_axes(track, &[rows, cols], &[]);
        layout.legend.input_at = Some(Pos::new(row, col));
        Some(layout)
    }

    /// Whether its cells are just the rooms of this input.
    pub fn is_only(&self, rooms: &Dungeon) -> bool {
        self.legend.input_at.is_some() && self.legend.size == rooms.size()
    }

    fn listed(track: &Track) -> Self {
        let has_passes = track.has_passes();
        let mut seen = BTreeSet::new();
        let cells: Vec<_> = touched(track)
            .map(|cell| full_keys(cell, has_passes))
            .filter(|keys| seen.insert(keys.clone()))
            .collect();
        let cols = (2 * cells.len()).isqrt().clamp(1, cells.len().max(1));
        let size = Size { rows: cells.len().div_ceil(cols).max(1), cols };
        let legend = Legend {
            size,
            input_at: None,
            rulers: [size.rows, size.cols].map(|length| vec![String::new(); length]),
            gaps: size.positions().skip(cells.len()).collect(),
            outside: Vec::new(),
            texts: size
                .positions()
                .zip(&cells)
                .map(|(at, keys)| (at, written(keys, ", ")))
                .collect(),
        };
        Self {
            legend,
            shape: vec![cells.len()],
            has_passes,
            places: Places::Listed(cells.into_iter().zip(size.positions()).collect()),
        }
    }

    fn on_axes(track: &Track, axes: &[Vec<Key>], inputs: &[Names]) -> Self {
        let has_passes = track.has_passes();
        let mut order: Vec<usize> = (0..axes.len()).collect();
        if axes.len() > 2 && !has_passes {
            order.order_by(|&axis| axes[axis].len() > MOST_IN_SHORT_AXIS);
        }
        let (layers, plane) = order.split_at(axes.len().saturating_sub(2));
        let names = axis_names(track, axes, inputs);
        let rulers = [
            if let [row, _] = plane { names[*row].clone() } else { vec![String::new()] },
            names[plane[plane.len() - 1]].clone(),
        ];
        let board = Size { rows: rulers[0].len(), cols: rulers[1].len() };
        let count: usize = layers.iter().map(|&axis| axes[axis].len()).product();
        let across = (1..=count)
            .min_by_key(|&across| {
                (2 * across * (board.cols + 1)).max(3 * count.div_ceil(across) * (board.rows + 1))
            })
            .unwrap_or(1);
        let legend = if layers.is_empty() {
            Legend {
                size: board,
                input_at: None,
                rulers,
                gaps: Vec::new(),
                outside: Vec::new(),
                texts: Vec::new(),
            }
        } else {
            layered(
                &rulers,
                across,
                (0..count).map(|layer| title(track, axes, layers, layer)).collect(),
            )
        };
        let positions = axes.iter().map(|keys| keys.iter().cloned().zip(0..).collect()).collect();
        Self {
            legend,
            shape: axes.iter().map(Vec::len).collect(),
            has_passes,
            places: Places::Axes { axes: positions, order, board, across },
        }
    }

    pub fn place(&self, cell: &Address) -> Option<Pos> {
        let keys = full_keys(cell, self.has_passes);
        let (axes, order, board, across) = match &self.places {
            Places::Listed(places) => return places.get(&keys).copied(),
            Places::Axes { axes, order, board, across } => (axes, order, board, across),
        };
        let index = order.iter().try_fold(0, |index, &axis| {
            Some(index * axes[axis].len() + axes[axis].get(keys.get(axis)?)?)
        })?;
        let (layer, at) = (index / board.count(), board.pos(index % board.count()));
        if axes.len() <= 2 {
            return Some(at);
        }
        Some(Pos::new(
            layer / across * (board.rows + 1) + 1 + at.row,
            layer % across * (board.cols + 1) + at.col,
        ))
    }

    pub fn place_of(&self, indices: [i64; 2]) -> Option<Pos> {
        self.place(&Address { pass: 0, keys: indices.map(Key::Number).into() })
    }
}

fn outside(track: &Track) -> impl Iterator<Item = &Address> {
    let reads = track
        .writes
        .iter()
        .flat_map(|write| &write.reads)
        .chain(track.stray.iter().map(|(read, _)| read));
    let cells: BTreeSet<&Address> =
        reads.filter(|read| read.is_outside).filter_map(|read| read.cell.as_ref()).collect();
    cells.into_iter().filter(|cell| track.writes.iter().all(|write| write.cell != **cell)).take(200)
}

/// A board for each title, with a gap above it for that title, and a gap between two boards.
fn layered(rulers: &[Vec<String>; 2], across: usize, titles: Vec<String>) -> Legend {
    let [down, right] = [rulers[0].len() + 1, rulers[1].len() + 1];
    let size = Size { rows: titles.len().div_ceil(across) * down, cols: across * right - 1 };
    let is_gap = |at: &Pos| {
        at.row.is_multiple_of(down)
            || at.col % right == right - 1
            || at.row / down * across + at.col / right >= titles.len()
    };
    let rows = std::iter::once(String::new()).chain(rulers[0].clone());
    let cols = rulers[1].iter().cloned().chain([String::new()]);
    Legend {
        size,
        input_at: None,
        rulers: [rows.cycle().take(size.rows).collect(), cols.cycle().take(size.cols).collect()],
        gaps: size.positions().filter(is_gap).collect(),
        outside: Vec::new(),
        texts: (0..)
            .zip(titles)
            .map(|(layer, title)| (Pos::new(layer / across * down, layer % across * right), title))
            .collect(),
    }
}

/// As in `dp[2][·][·]`, or "pass 2".
fn title(track: &Track, axes: &[Vec<Key>], layers: &[usize], mut layer: usize) -> String {
    let mut keys = vec!["·".to_owned(); axes.len()];
    for &axis in layers.iter().rev() {
        keys[axis] = axes[axis][layer % axes[axis].len()].written();
        layer /= axes[axis].len();
    }
    match (track.has_passes(), track.kind) {
        (true, _) if layers.len() == 1 => format!("pass {}", keys[0]),
        (true, _) => format!("pass {}, [{}]", keys[0], keys[1..].join("][")),
        (_, Kind::Function) => format!("{}({})", track.name, keys.join(", ")),
        _ => format!("{}[{}]", track.name, keys.join("][")),
    }
}

fn name_of(key: &Key) -> String {
    key.written().trim_matches('"').to_owned()
}

/// An axis that is as long as an input, or one longer, is named by that input's letters or values.
fn axis_names(track: &Track, axes: &[Vec<Key>], inputs: &[Names]) -> Vec<Names> {
    let mut uses = vec![0; inputs.len()];
    let first_own = usize::from(track.has_passes());
    let mut named = |(axis, keys): (usize, &Vec<Key>)| {
        let is_index = axis >= first_own
            && track.kind != Kind::Rolling
            && keys[0] == Key::Number(0)
            && keys.last() == Some(&Key::Number(keys.len() as i64 - 1));
        let fits = |&input: &usize| {
            is_index
                && inputs[input].len() > 1
                && matches!(keys.len().wrapping_sub(inputs[input].len()), 0 | 1)
        };
        let Some(input) = (0..inputs.len()).filter(fits).min_by_key(|&input| uses[input]) else {
            return keys.iter().map(name_of).collect();
        };
        uses[input] += 1;
        let mut names = inputs[input].clone();
        if names.len() < keys.len() {
            // A cell that is made from earlier ones stands for a start of the input, and so for its last item.
            names.insert(
                if reads_earlier(track, axis - first_own) { 0 } else { names.len() },
                "∅".to_owned(),
            );
        }
        names
    };
    axes.iter().enumerate().map(&mut named).collect()
}

fn reads_earlier(track: &Track, axis: usize) -> bool {
    let steps = track.writes.iter().flat_map(|write| {
        let cells = write.reads.iter().filter_map(|read| read.cell.as_ref());
        cells.filter_map(move |cell| {
            Some((write.cell.keys.get(axis)?.number()? - cell.keys.get(axis)?.number()?).signum())
        })
    });
    steps.sum::<i64>() >= 0
}

/// The indices of the cell for the first room, if most writes agree on them by the rooms that they read.
fn offset_from_input(track: &Track, rooms: &Dungeon) -> Option<[i64; 2]> {
    let pair = |keys: &[Key]| {
        if let [row, col] = keys { Some([row.number()?, col.number()?]) } else { None }
    };
    let offset = |write: &Entry| {
        let own = pair(&write.cell.keys)?;
        write.reads.iter().rev().find_map(|read| {
            let [row, col] = pair(&read.keys)?;
            let at = Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?))
                .filter(|&at| rooms.size().contains(at))?;
            let is_room = same(read.content.number, rooms.room(at).gain().map(|gain| gain as f64));
            (is_room && (read.cell.is_none() || [row, col] == own))
                .then_some([own[0] - row, own[1] - col])
        })
    };
    let offsets: Vec<_> = track.writes.iter().filter_map(offset).collect();
    let is_usual = |candidate: &[i64; 2]| {
        2 * offsets.iter().filter(|other| *other == candidate).count() > offsets.len()
    };
    [[0, 0], [1, 1], [0, 1], [1, 0]].into_iter().find(is_usual)
}
