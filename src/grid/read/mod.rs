//! Reads a grid from text as people really write it. `docs/reading.md` states the rules.
//!
//! [`clean`] removes typography, markup and comments. Rows are then [`objects`] with keys, or
//! [`brackets`] that hold cells, or else [`lines`]. Each gives one [`Builder`] for each grid.

mod brackets;
mod builder;
mod cell;
mod clean;
mod entries;
mod headers;
mod labels;
mod line;
mod lines;
mod objects;
mod scan;
mod token;

use super::{Dungeon, Room, Size};
use crate::error::Error;
use crate::words::quote;
use crate::work::{Pace, finish};
use builder::{Builder, ReadResult, Refusal};
use line::{Kind, Line};

/// The grids in a text, the likeliest first.
type Grids<'a> = ReadResult<'a, Vec<Builder<'a>>>;

const LONGEST_TEXT: usize = 64 << 20;
const MOST_GRIDS: usize = 1000;
const ONLY_ONE: &str = "was skipped: only one grid is read";
const SAVE_AS_CSV: &str = "copy the cells and paste them, or save the sheet as CSV (UTF-8)";

/// A dungeon that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The grid.
    pub dungeon: Dungeon,
    /// What was skipped or assumed, in whole sentences. Empty if the text left no doubt.
    pub notes: Vec<String>,
}

/// Reads an array literal, JSON, judge input, a Markdown table, CSV or cells pasted from a spreadsheet.
///
/// A wall is `X`, `#`, `null` or `None`.
///
/// ```
/// use dungeon_game::parse;
///
/// let literal = parse("Input: dungeon = [[-2,3],[null,1]]")?;
/// assert_eq!(literal.dungeon.to_rows(), [[Some(-2), Some(3)], [None, Some(1)]]);
/// assert!(literal.notes.is_empty());
///
/// let sheet = parse("Week three\n-2,3\nX,1")?;
/// assert_eq!(sheet.dungeon, literal.dungeon);
/// assert_eq!(sheet.notes, ["Line 1: “Week three” was skipped as a title, header or footer."]);
///
/// let refusal = parse("1 2\n3 4.5").unwrap_err();
/// assert_eq!(refusal.to_string(), "Line 2, column 3: “4.5” is not a whole number.");
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// [`Error::TextTooLong`] past 64 MB. Otherwise [`Error::Text`], with the line, column and cause.
pub fn parse(text: &str) -> Result<Parsed, Error> {
    Ok(finish(async |pace| parse_nth(text, 0, pace).await)?.0)
}

/// One of the grids in a text, and the size of each of them.
pub(crate) type Picked = (Parsed, Vec<Size>);

/// [`parse`] in slices, for the grid with this index.
pub(crate) async fn parse_nth(text: &str, index: usize, pace: &Pace) -> Result<Picked, Error> {
    check_length(text.len())?;
    let original = text.trim_start_matches('\u{feff}');
    let refuse_all = |cause| Error::Text { line: 1, column: 1, cause };
    // U+FFFD alone is not enough: an accent in the title of a Latin-1 file decodes to it too.
    if text.contains('\0') || text.contains('\u{fffd}') && text.bytes().any(|byte| byte < b'\t') {
        return Err(refuse_all(format!("this is not plain text; {SAVE_AS_CSV}")));
    }
    let margin = hash_margin(original);
    // A problem statement is often pasted as a comment, so comments are read if nothing else is.
    for comments in [false, true] {
        let (cleaned, comment) = clean::clean(original, comments, margin.is_some(), pace).await;
        let place = |part: &str| place(original, &cleaned[..offset(&cleaned, part)]);
        let grids = brackets::read(&cleaned, pace).await;
        let grids = grids.map_err(|Refusal { at, cause }| {
            let (line, column) = place(at);
            Error::Text { line, column, cause }
        })?;
        let sizes = grids.iter().map(|grid| grid.size).collect();
        let Some(grid) = grids.into_iter().nth(index) else { continue };
        let (dungeon, mut notes) = grid.finish(&|part| place(part).0);
        if let Some(start) = comment {
            let (line, _) = place(&cleaned[start..]);
            notes.push(format!("Line {line}: a comment with numbers in it was skipped."));
        }
        if let Some(line) = margin.filter(|_| comments) {
            notes.push(format!("Line {line}: “#” was read as a comment mark; write X for a wall."));
        }
        return Ok((Parsed { dungeon, notes }, sizes));
    }
    Err(refuse_all("there is no grid here; write rows of numbers, such as [[1,-2],[3,4]]".into()))
}

/// The number of the first line such as `# 1 2`, if every row starts with `#`. Walls there would
/// block every route, so the rows are taken to be comments.
fn hash_margin(text: &str) -> Option<usize> {
    let is_row = |line| Line::new(line).is_some_and(|it| it.kind == Kind::Row);
    let is_numbers = |it: &str| it.contains(char::is_numeric) && !clean::is_comment("", it);
    let mut lines = text.lines().map(str::trim_start);
    let is_margin =
        text.contains("# ") && lines.clone().all(|it| it.starts_with('#') || !is_row(it));
    is_margin
        .then(|| Some(1 + lines.position(|it| it.strip_prefix("# ").is_some_and(is_numbers))?))?
}

/// Refuses a text of this many bytes if it is past the limit.
pub(crate) fn check_length(length: usize) -> Result<(), Error> {
    if length > LONGEST_TEXT { Err(Error::TextTooLong) } else { Ok(()) }
}

/// Reads what someone types into one room. The error is a cause, without a place or a full stop.
pub(crate) fn parse_room(text: &str) -> Result<Room, String> {
    let text: String = text.chars().map(clean::fold).collect();
    let text = text.trim();
    cell::read(text).map(|cell| cell.0).map_err(|error| error.cause(text))
}

/// Where `part`, a slice of `whole`, starts. So a slice is also a place in the text.
fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The part of `whole` from the start of `first` to the end of `last`.
fn span<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// The line and column in `original` that follow `before`, the start of its cleaned form.
fn place(original: &str, before: &str) -> (usize, usize) {
    let step = |((line, column), last), c| match (last, c) {
        ('\r', '\n') => ((line, column), c),
        (_, '\r' | '\n') => ((line + 1, 1), c),
        _ => ((line, column + 1), c),
    };
    original.chars().take(before.chars().count()).fold(((1, 1), ' '), step).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_is_typed_as_a_cell_is_written() {
        for (text, value) in [(" −4 ", -4), ("－１２", -12), ("+5", 5), ("4.0", 4), ("1,000", 1000)]
        {
            assert_eq!(parse_room(text).map(Room::value), Ok(Some(value)), "{text}");
        }
        for text in ["X", "x", "#", "null", "None"] {
            assert_eq!(parse_room(text), Ok(Room::WALL), "{text}");
        }
    }

    #[test]
    fn a_refused_room_gives_a_bare_cause() {
        for (text, cause) in [
            ("2.5", "“2.5” is not a whole number"),
            ("1 2", "“1 2” is not a number or a wall (X)"),
            (" ", "the cell is empty; write 0 for an empty room or X for a wall"),
            ("1000000001", "“1000000001” is past the limit of ±1,000,000,000"),
        ] {
            assert_eq!(parse_room(text), Err(cause.to_owned()));
        }
    }
}
