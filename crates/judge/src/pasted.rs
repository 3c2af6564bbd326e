//! Reads a table that the learner printed, and fits it to a grid.

use super::numbers::read_number;
use super::protocol::same;
use super::subject::{Meaning, Subject};
use super::table::{Fault, Origin, Table};
use super::wording::place;
use super::write::{ReadFrom, Seen, Write};
use dungeon_game::grid::{Dungeon, Grid, Pos, Room, Size};
use dungeon_game::problems::Input;
use dungeon_game::words::{count, quote};

/// A border has at most one line on each side.
const MOST_BORDER: usize = 2;
/// With fewer rooms, all of them can follow from each other by chance.
const FEWEST_TO_TRUST: usize = 6;
const MOST_ROOMS: usize = 2500;
const LONGEST_TEXT: usize = 1 << 20;

/// The cells of one row. `None` is a cell that holds no number.
fn read_row(row: &str) -> Result<Vec<Option<f64>>, String> {
    let words = row.split(|c: char| c.is_whitespace() || ",;|[]{}()".contains(c));
    let cell = |word: &str| match word {
        "None" | "null" | "undefined" | "nil" => Ok(None),
        _ => read_number(word).map(Some).ok_or_else(|| format!("{} is not a number.", quote(word))),
    };
    words.filter(|word| !word.is_empty()).map(cell).collect()
}

/// A printed dictionary or map, such as `{(0, 1): 5}` or `'0,1' => 5`. `None` for any other text.
fn read_entries(text: &str, size: Size) -> Option<Grid<Option<f64>>> {
    let text = text.replace("=>", ":").replace('=', ":");
    let is_in_number = |letter: char| letter.is_alphanumeric() || "-−.+∞".contains(letter);
    let mut cells = Grid::filled(size, None);
    let mut parts = text.split(':');
    let mut before = parts.next()?;
    let mut count = 0;
    for part in parts {
        let mut indices = before
            .rsplit(|letter: char| !letter.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok());
        let part = part.trim_start();
        let (word, rest) =
            part.split_at(part.find(|letter| !is_in_number(letter)).unwrap_or(part.len()));
        match (indices.next(), indices.next(), read_number(word)) {
            (Some(col), Some(row), Some(value)) if size.contains(Pos::new(row, col)) => {
                cells[Pos::new(row, col)] = Some(value);
                count += 1;
            }
            // A call outside the grid, or the name before the dictionary.
            (Some(_), Some(_), Some(_)) | (_, _, None) => {}
            _ => return None,
        }
        // In a row of a table, more numbers follow than the two of the next key.
        before = Some(rest).filter(|rest| {
            word.is_empty()
                || rest
                    .split(|letter: char| !letter.is_ascii_digit())
                    .filter(|digits| !digits.is_empty())
                    .count()
                    <= 2
        })?;
    }
    (count > 0 && text.contains(['{', '('])).then_some(cells)
}

fn read_cells(text: &str) -> Result<Grid<Option<f64>>, String> {
    // What comes before "=" or ":" names the table or the row.
    let lines = text.lines().filter_map(|line| line.rsplit([':', '=']).next());
    let lines: Vec<_> = lines
        .filter(|line| {
            line.contains(|c: char| c.is_ascii_digit() || "[]{}∞".contains(c))
                || read_row(line).is_ok()
        })
        .collect();
    let text = lines.join("\n");
    let rows: Vec<&str> = if text.contains([']', '}']) {
        text.split([']', '}']).filter_map(|part| Some(part.rsplit_once(['[', '{'])?.1)).collect()
    } else {
        lines
    };
    let mut rows = rows.into_iter().map(read_row).collect::<Result<Vec<_>, _>>()?;
    rows.retain(|row| !row.is_empty());
    let cols =
        rows.first().ok_or("There is no table here. Paste one row of numbers on each line.")?.len();
    match rows.iter().position(|row| row.len() != cols) {
        Some(row) => Err(format!(
            "Row {row} of the table has {}, but row 0 has {cols}.",
            count(rows[row].len(), "number")
        )),
        None => Ok(Grid::new(Size { rows: rows.len(), cols }, rows.concat())),
    }
}

/// Where the rooms are in the pasted cells.
#[derive(Clone, Copy)]
struct Placement {
    /// The border above and to the left.
    offset: Pos,
    /// A rolling row is printed from the last row to the first.
    upside_down: bool,
}

impl Placement {
    fn all(extra: Pos) -> impl Iterator<Item = Self> {
        let offsets = Size { rows: extra.row.min(1) + 1, cols: extra.col.min(1) + 1 };
        [false, true].into_iter().flat_map(move |upside_down| {
            offsets.positions().map(move |offset| Self { offset, upside_down })
        })
    }

    fn cell(self, cells: &Grid<Option<f64>>, at: Pos) -> Option<&Option<f64>> {
        let Pos { row, col } = Pos::new(at.row + self.offset.row, at.col + self.offset.col);
        let row = if self.upside_down { (cells.size().rows - 1).checked_sub(row)? } else { row };
        cells.size().contains(Pos::new(row, col)).then(|| &cells[Pos::new(row, col)])
    }

    /// The rooms in an order in which they could have been filled, each with its neighbours.
    fn writes(
        self,
        cells: &Grid<Option<f64>>,
        rooms: &Dungeon,
        meaning: &dyn Meaning,
    ) -> Vec<Write> {
        let size = rooms.size();
        let bordered = Size { rows: size.rows + 1, cols: size.cols + 1 };
        let bordered = &Dungeon::new(bordered, vec![Room::EMPTY; bordered.count()]);
        let seen = |from: Pos| {
            let place = if size.contains(from) { ReadFrom::Room(from) } else { ReadFrom::Border };
            Some(Seen {
                keys: None,
                place,
                value: *self.cell(cells, from)?,
                line: None,
                wraps: false,
            })
        };
        let write = |at: Pos| {
            let reads = meaning.sources(bordered, at).into_iter().filter_map(seen).collect();
            Write::unrecorded(at, self.cell(cells, at).copied().flatten(), reads)
        };
        let mut writes: Vec<_> = size.positions().map(write).collect();
        if meaning.last_rooms(rooms).contains(&Pos::START) {
            writes.reverse();
        }
        writes
    }
}

/// A memo need not store its base case. That room then holds nothing, or a marker, and the rooms
/// beside it are made from its true value.
fn without_unstored(mut writes: Vec<Write>, rooms: &Dungeon, meaning: &dyn Meaning) -> Vec<Write> {
    let correct = meaning.table(rooms);
    let base = writes[0].at;
    let reads_base = |write: &&Write| meaning.sources(rooms, write.at).contains(&base);
    let is_right = |write: &Write| same(write.value, Some(correct[write.at]));
    let is_marker = writes[0]
        .value
        .is_none_or(|value| same(Some(value), Some(-1.0)) || value == 0.0 || value.abs() > 5e8);
    let is_unused = writes[0].value.is_none() || writes.iter().filter(reads_base).all(is_right);
    if writes.len() > 1 && is_marker && is_unused && !is_right(&writes[0]) {
        writes.remove(0);
        for read in writes
            .iter_mut()
            .flat_map(|write| &mut write.reads)
            .filter(|read| read.place == ReadFrom::Room(base))
        {
            read.value = Some(correct[base]);
        }
    }
    writes
}

impl Table {
    /// Fails with the cause if the text is no table for this grid.
    pub fn pasted(
        subject: &'static dyn Subject,
        rooms: &Dungeon,
        text: &str,
    ) -> Result<Self, String> {
        if text.len() > LONGEST_TEXT {
            return Err("The table is too long: the limit is 1 MB.".to_owned());
        }
        if let Some(cause) = subject.refuse(&Input::from(rooms.clone())) {
            return Err(cause);
        }
        if rooms.size().count() > MOST_ROOMS {
            return Err("A table is checked up to 2,500 rooms. Use a smaller grid.".to_owned());
        }
        let size = rooms.size();
        let cells = read_entries(text, size).map_or_else(|| read_cells(text), Ok)?;
        let extra = |cells: usize, rooms| cells.checked_sub(rooms).filter(|&it| it <= MOST_BORDER);
        let (Some(row), Some(col)) =
            (extra(cells.size().rows, size.rows), extra(cells.size().cols, size.cols))
        else {
            return Err(format!(
                "The table is {}, but the grid on the board is {size}. Print the table once, for this grid.",
                cells.size()
            ));
        };
        let meanings = subject.meanings().into_iter().filter(|meaning| !meaning.is_rare());
        let readings = meanings
            .flat_map(|meaning| Placement::all(Pos::new(row, col)).map(move |it| (meaning, it)));
        let mut best: Option<((usize, usize), Self)> = None;
        for (meaning, placement) in readings {
            let writes = without_unstored(placement.writes(&cells, rooms, meaning), rooms, meaning);
            let table = Self::new(subject, rooms, Origin::Pasted, meaning, writes);
            let score = table.plausibility();
            // That reading is unusual, so only correct values can show it.
            if placement.upside_down && 2 * score.0 < size.count() {
                continue;
            }
            // One slip can look like another slip in another meaning. Then the more usual meaning stays.
            let merit =
                |(correct, explained): (usize, usize)| (correct >= table.writes.len(), explained);
            if best.as_ref().is_none_or(|(best, _)| merit(score) > merit(*best)) {
                best = Some((score, table));
            }
        }
        let is_strong = |((correct, explained), table): &((usize, usize), Self)| {
            let has_cause =
                matches!(table.fault, Some(Fault::Write(step)) if table.cause(step).is_some());
            let starts_well = table.writes.first().is_some_and(|write| table.is_correct(write));
            let share = |rooms: usize| rooms as f64 / size.count() as f64;
            share(*correct) >= 0.5
                || *explained == size.count() && size.count() >= FEWEST_TO_TRUST
                || has_cause
                    && (share(*explained) >= 0.9 || starts_well && share(*explained) >= 0.4)
        };
        best.filter(is_strong).map(|(_, table)| table).ok_or_else(|| {
            let advice = if runs_forward(&cells, rooms) { " Its values follow from the top left, and this problem needs the other direction." } else { "" };
            format!("These numbers do not fit a table for this grid that is filled backward, so no room is blamed.{advice}")
        })
    }

    /// How many rooms are correct, and how many follow from their neighbours as they were pasted,
    /// by the correct formula or by a known mistake.
    fn plausibility(&self) -> (usize, usize) {
        let mut held = Grid::filled(self.rooms.size(), f64::NAN);
        for write in &self.writes {
            held[write.at] = write.value.unwrap_or(f64::NAN);
        }
        let follows = |write: &&Write| {
            same(write.value, Some(self.meaning.calculate(&self.rooms, &held, write.at)))
                || !self.meaning.causes(&self.rooms, &held, write, &[]).is_empty()
        };
        let correct = self.writes.iter().filter(|write| self.is_correct(write)).count();
        (correct, self.writes.iter().filter(follows).count())
    }

    /// The verdict on a pasted table.
    pub fn summary(&self) -> String {
        let noun = self.noun();
        place(self).unwrap_or_else(|| {
            format!("Every {noun} of your table is correct. {}", self.meaning.how_to_answer())
        })
    }
}

/// Whether the first cell follows from the first room alone, and the next two from that and their own rooms.
fn runs_forward(cells: &Grid<Option<f64>>, rooms: &Dungeon) -> bool {
    let gain = |at: Pos| rooms.room(at).gain().unwrap_or(0) as f64;
    let firsts = [Pos::START, Pos::new(0, 1), Pos::new(1, 0)]
        .into_iter()
        .filter(|&at| rooms.size().contains(at));
    let total = |at: Pos| gain(at) + if at == Pos::START { 0.0 } else { gain(Pos::START) };
    let need = |at: Pos| 1.0 - total(at).min(gain(Pos::START)).min(0.0);
    let follows =
        |rule: &dyn Fn(Pos) -> f64| firsts.clone().all(|at| same(cells[at], Some(rule(at))));
    cells.size() == rooms.size()
        && (follows(&total) || follows(&need) || follows(&|at| 1.0 - need(at)))
}
