//! What the problems on two texts share. Cell (i, j) stands for the first i letters of one text and
//! the first j of the other. Row 0 and column 0 stand for no letters.

use super::prelude::*;

const EQUAL: i64 = 1;

pub(super) const fn parameter(name: &'static str, length: [i64; 2]) -> Parameter {
    Parameter::within(name, Kind::Text, length, ['a' as i64, 'z' as i64])
}

pub(super) const FLOOR: FloorPlan = FloorPlan::Drawn(Drawing {
    names: |input| [names(input.letters(0)), names(input.letters(1))],
    ..Drawing::new(
        |input| Size { rows: input.letters(0).len() + 1, cols: input.letters(1).len() + 1 },
        rooms,
    )
});

pub(super) const LOOK: Look = Look {
    room: |room| if room == EQUAL { (Hue::Help, Some(Icon::Equal)) } else { (Hue::Neutral, None) },
    labels: Labels::None,
    has_totals: false,
    ..Look::PLAIN
};

fn names(text: &[u8]) -> Vec<String> {
    let letters = text.iter().map(|&letter| char::from(letter));
    std::iter::once('∅').chain(letters).map(String::from).collect()
}

fn rooms(input: &Input, size: Size) -> Dungeon {
    let mut rooms = Dungeon::filled(size, 0);
    let equal = crate::grid::Room::clamped(EQUAL);
    for (row, down) in (1..).zip(input.letters(0)) {
        for (col, _) in (1..).zip(input.letters(1)).filter(|(_, across)| *across == down) {
            rooms.set(Pos::new(row, col), equal);
        }
    }
    rooms
}

/// Which end of the texts a table's cells stand for.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Start,
    /// Cell (i, j) stands for the letters from i on, and from j on.
    End,
}

impl Part {
    /// The letter of each text that a cell adds, if it adds one.
    pub fn letters(self, texts: &Tables, cell: Cell) -> [Option<char>; 2] {
        [(0, cell.at.row), (1, cell.at.col)].map(|(text, line)| {
            let index = if matches!(self, Self::Start) { line.checked_sub(1)? } else { line };
            texts.input.letters(text).get(index).map(|&letter| char::from(letter))
        })
    }

    /// The cells without both of those letters, without the first, and without the second.
    pub fn shorter(self, cell: Cell) -> [Cell; 3] {
        let way = if matches!(self, Self::Start) { -1 } else { 1 };
        [cell.moved(way, way), cell.moved(way, 0), cell.moved(0, way)]
    }
}

/// Fills a table row by row. `border` gives a cell of row or column 0 from its other index. `inner`
/// gives any other from whether its letters are equal, and the cells of [`Part::shorter`].
#[inline(always)]
pub(super) fn fill(
    input: &Input,
    size: Size,
    border: fn(usize) -> i16,
    inner: impl Fn(bool, [i16; 3]) -> i16,
) -> Grid<i16> {
    let across = input.letters(1);
    let mut cells: Vec<i16> = (0..size.cols).map(border).collect();
    cells.resize(size.count(), 0);
    for (row, &down) in input.letters(0).iter().enumerate() {
        let (above, new) = cells[row * size.cols..].split_at_mut(size.cols);
        new[0] = border(row + 1);
        for col in 0..across.len() {
            new[col + 1] = inner(down == across[col], [above[col], above[col + 1], new[col]]);
        }
    }
    Grid::new(size, cells)
}

pub(super) fn pair(first: String, second: String) -> Input {
    Input { arguments: vec![Argument::Text(first), Argument::Text(second)] }
}
