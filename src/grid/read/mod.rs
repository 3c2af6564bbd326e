//! Reads a grid from text as people really write it. `docs/reading.md` states the rules.
//!
//! [`clean`] takes away typography, markup and comments. Rows are then [`brackets`] if the text
//! has any that hold cells, and otherwise [`lines`]. Both feed [`cell`]s to one [`Reading`].

mod brackets;
mod cell;
mod clean;
mod headers;
mod line;
mod lines;
mod reading;
mod survey;
mod token;

use super::{Room, Rooms};
use crate::error::Error;
use crate::words::quote;
use crate::work::{Pace, finish};
use clean::Comments;
use reading::{Reading, Refusal};

const LONGEST_TEXT: usize = 64 << 20;
const SAVE_AS_CSV: &str = "copy the cells and paste them, or save the sheet as CSV (UTF-8)";

/// A dungeon that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The grid.
    pub dungeon: Rooms,
    /// What was skipped or assumed, in whole sentences. Empty if the text left no doubt.
    pub notes: Vec<String>,
}

/// Reads an array literal, judge input, a Markdown table, CSV or cells pasted from a spreadsheet.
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
    finish(async |pace| parse_paced(text, pace).await)
}

/// [`parse`], in slices.
pub(crate) async fn parse_paced(text: &str, pace: &Pace) -> Result<Parsed, Error> {
    check_length(text.len())?;
    let original = text.trim_start_matches('\u{feff}');
    let refuse_all = |cause| Error::Text { line: 1, column: 1, cause };
    if is_binary(original) {
        return Err(refuse_all(format!("this is not plain text; {SAVE_AS_CSV}")));
    }
    // A problem statement is often pasted as one comment, so comments get a turn of their own.
    for comments in [Comments::Skip, Comments::Read] {
        let (cleaned, skipped) = clean::clean(original, comments, pace).await;
        let mut reading = Reading::new(&cleaned, pace);
        let place = |part: &str| place(original, &cleaned[..offset(&cleaned, part)]);
        if let Err(Refusal { at, cause }) = brackets::read(&cleaned, &mut reading).await {
            let (line, column) = place(at);
            return Err(Error::Text { line, column, cause });
        }
        let mut notes = reading.notes(&|part| place(part).0);
        if let Some(dungeon) = reading.into_dungeon() {
            if let Some(start) = skipped {
                let (line, _) = place(&cleaned[start..]);
                notes.push(format!("Line {line}: a comment with numbers in it was skipped."));
            }
            return Ok(Parsed { dungeon, notes });
        }
    }
    Err(refuse_all("there is no grid here; write rows of numbers, such as [[1,-2],[3,4]]".into()))
}

/// Refuses a text of this many bytes if it is past the limit.
pub(crate) fn check_length(length: usize) -> Result<(), Error> {
    if length > LONGEST_TEXT { Err(Error::TextTooLong) } else { Ok(()) }
}

/// Reads what someone types into one room. The error is a cause, without a place or a full stop.
pub(crate) fn parse_room(text: &str) -> Result<Room, String> {
    let text: String = text.chars().map(clean::fold).collect();
    let text = text.trim();
    cell::read(text).map(|cell| cell.room).map_err(|fault| fault.cause(text))
}

/// U+FFFD alone is not enough: an accent in the title of a Latin-1 file decodes to it too.
fn is_binary(text: &str) -> bool {
    text.contains('\0') || text.contains('\u{fffd}') && text.bytes().any(|byte| byte < b'\t')
}

/// Where `part`, a slice of `whole`, starts. Slices double as places, so no cell carries one.
fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The line and column in `original` that follow `before`, the start of its cleaned form.
fn place(original: &str, before: &str) -> (usize, usize) {
    let (mut line, mut column, mut last) = (1, 1, ' ');
    for c in original.chars().take(before.chars().count()) {
        match (last, c) {
            ('\r', '\n') => {}
            (_, '\r' | '\n') => (line, column) = (line + 1, 1),
            _ => column += 1,
        }
        last = c;
    }
    (line, column)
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
