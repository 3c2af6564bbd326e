//! The spellings of one cell.

use super::{SAVE_AS_CSV, quote};
use crate::grid::Room;

/// A room, and what was assumed if the spelling has another meaning too.
pub type NotedRoom = (Room, Option<&'static str>);

#[derive(Clone, Copy, PartialEq)]
pub enum CellError {
    NotANumber,
    Fraction,
    PastLimit,
}

impl CellError {
    pub fn cause(self, text: &str) -> String {
        let (quoted, decimals) = (quote(text), text.rsplit_once('.').map_or("", |it| it.1));
        match self {
            Self::PastLimit => Room::past_limit(&quoted),
            Self::Fraction if decimals.len() == 3 && digits(decimals) == 3 => {
                format!("{quoted} is not a whole number; if the point marks thousands, remove it")
            }
            Self::Fraction => format!("{quoted} is not a whole number"),
            Self::NotANumber => match unwrap(text) {
                "" => "the cell is empty; write 0 for an empty room or X for a wall".into(),
                "..." | "…" => format!("{quoted} stands for rooms left out; print them all"),
                "-" | "+" => format!("{quoted} is a sign with no digits right after it"),
                _ if text.contains('\u{fffd}') => format!("{quoted} is garbled; {SAVE_AS_CSV}"),
                _ => format!("{quoted} is not a number or a wall (X)"),
            },
        }
    }
}

#[inline]
pub fn read(text: &str) -> Result<NotedRoom, CellError> {
    // Nearly every cell is a short run of digits, which cannot pass the limit.
    let (sign, digits) = match text.as_bytes() {
        [b'-', digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    let mut size = 0;
    for digit in digits {
        if digits.len() > 9 || !digit.is_ascii_digit() {
            return read_unusual(text);
        }
        size = size * 10 + i64::from(digit - b'0');
    }
    if digits.is_empty() { read_unusual(text) } else { Ok((Room::clamped(sign * size), None)) }
}

#[cold]
fn read_unusual(text: &str) -> Result<NotedRoom, CellError> {
    let text = unwrap(text);
    if is_wall(text) {
        return Ok((Room::WALL, None));
    }
    let in_parentheses = text.strip_prefix('(').and_then(|inside| inside.strip_suffix(')'));
    let (sign, unsigned) = match (in_parentheses, text.strip_prefix('-')) {
        (Some(unsigned), _) | (_, Some(unsigned)) => (-1, unsigned),
        _ => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (size, remark) = magnitude(unsigned)?;
    let negative = in_parentheses.map(|_| "was read as a negative number");
    Ok((Room::clamped(sign * size), negative.or(remark)))
}

/// Whether this is a wall or a number, even a number that no room can hold.
#[inline]
pub fn is_cell(text: &str) -> bool {
    !matches!(read(text), Err(CellError::NotANumber))
}

/// Whether this is a cell, and not a wall. X is a name as often as it is a wall.
pub fn is_number(text: &str) -> bool {
    is_cell(text) && !is_wall(unwrap(text))
}

/// Whether this is one number with separators in it, such as `1,200`.
pub fn has_thousands(text: &str) -> bool {
    read(text).is_ok_and(|(_, remark)| remark.is_some()) || read(text) == Err(CellError::PastLimit)
}

pub fn is_wall(text: &str) -> bool {
    ["x", "#", "null", "none", "nil"].iter().any(|wall| wall.eq_ignore_ascii_case(text))
}

/// How many digits `text` starts with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The text inside quotation marks or Markdown's emphasis.
pub fn unwrap(mut text: &str) -> &str {
    while let [first @ (b'"' | b'\'' | b'`' | b'*'), .., last] = text.as_bytes()
        && first == last
    {
        text = text[1..text.len() - 1].trim_ascii();
    }
    text
}

/// Reads `whole[.fraction][e±exponent][suffix]` exactly, without floating point.
fn magnitude(text: &str) -> Result<(i64, Option<&'static str>), CellError> {
    let (whole, rest, group) = whole_part(text);
    let (fraction, rest) = match rest.strip_prefix(['.', ',']) {
        Some(after) if digits(after) > 0 || rest.starts_with('.') => after.split_at(digits(after)),
        _ => ("", rest),
    };
    let (exponent, suffix) = match rest.strip_prefix(['e', 'E']) {
        Some(exponent) => (exponent.parse::<i16>().map_err(|_| CellError::NotANumber)?, ""),
        None => (0, rest),
    };
    // Not a lower-case l, which is as likely a typo for 1; nor K, which may mean thousands.
    let typed = ["", "L", "LL", "f", "n", "i32", "i64", "_i32", "_i64"].contains(&suffix);
    if !typed || whole.is_empty() && fraction.is_empty() {
        return Err(CellError::NotANumber);
    }

    let all_digits = || whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit);
    // How many digits stand before the point, once the exponent has moved it.
    let point = (all_digits().count() - fraction.len()).saturating_add_signed(exponent.into());
    if all_digits().skip(point).any(|digit| digit != b'0') {
        return Err(CellError::Fraction);
    }
    let mut size = 0;
    // Ten zeros take any number but 0 past the limit, so no more are needed.
    for digit in all_digits().chain([b'0'; 10]).take(point) {
        size = size * 10 + i64::from(digit - b'0');
        if size > Room::LIMIT {
            return Err(CellError::PastLimit);
        }
    }
    let remark = if group.is_some_and(|group| group != '_') {
        Some("was read as one number with a thousands separator")
    } else if fraction == "000" && exponent == 0 && size > 0 {
        Some("was read as having a decimal point, not a thousands separator")
    } else if !fraction.is_empty() && point > all_digits().count() {
        Some("may have been rounded when it was printed")
    } else {
        None
    };
    Ok((size, remark))
}

/// Splits after the leading digits and any groups of three that follow, and gives their separator.
fn whole_part(text: &str) -> (&str, &str, Option<char>) {
    let lead = digits(text);
    let may_group = (1..=3).contains(&lead) && !text.starts_with('0');
    let group = text[lead..].chars().next().filter(|&c| may_group && "_,.' \u{a0}".contains(c));
    let mut rest = &text[lead..];
    while let Some(after) = group.and_then(|group| rest.strip_prefix(group))
        && digits(after) == 3
    {
        rest = &after[3..];
    }
    let end = text.len() - rest.len();
    // A single point is a decimal point.
    if end == lead || group == Some('.') && end == lead + 4 {
        (&text[..lead], &text[lead..], None)
    } else {
        (&text[..end], rest, group)
    }
}
