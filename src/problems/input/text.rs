//! Reads the arguments of one input, as LeetCode prints them. Grids have a reader of their own.

use super::parameter::within;
use super::puzzle::SIZE_NAMES;
use super::{Argument, Input, Kind, Parameter, Puzzle};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Room, Size, parse_room};
use crate::problems::Problem;
use crate::problems::leetcode::after_array;
use crate::words::{count, quote};

/// No input within the limits needs a longer text.
pub(super) const LONGEST_TEXT: usize = 8 << 20;

/// An editor or a chat may have made them curly.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Reads a text with one input. Also gives notes on what was skipped.
pub(super) fn read_one(problem: &'static Problem, text: &str) -> Result<(Puzzle, Vec<String>)> {
    if text.len() > LONGEST_TEXT {
        return Err(Error::option("input", "is longer than this problem’s limit of 8 MB"));
    }
    let mut notes = Vec::new();
    let mut arguments = Vec::new();
    match problem.parameters {
        _ if problem.takes_size() => {
            let values = named_values(&words(text).collect::<Vec<_>>(), &SIZE_NAMES)?;
            let rows = whole(SIZE_NAMES[0], values[0])?;
            let cols = whole(SIZE_NAMES[1], values[1])?;
            return Ok((Puzzle::of_size(problem, rows, cols)?, notes));
        }
        [only] if only.kind == Kind::List => arguments.push(only_list(only, text, &mut notes)?),
        [only] if only.form().is_some() => arguments.push(only.read(text)?),
        parameters => {
            let values = named_values(&tokens(text, parameters), &problem.names())?;
            for (parameter, value) in parameters.iter().zip(values) {
                arguments.push(parameter.read(value)?);
            }
        }
    }
    Ok((Puzzle::new(problem, Input { arguments })?, notes))
}

impl Parameter {
    /// Reads a text that has this argument's value and nothing else.
    pub(super) fn read(&self, text: &str) -> Result<Argument> {
        match self.kind {
            Kind::Number | Kind::Below(_) => whole(self.name, text).map(Argument::Number),
            Kind::List => list(self, text.trim()).map(Argument::List),
            Kind::Grid(_) => triangle(self, text).map(Argument::from),
            Kind::Text => Ok(Argument::Text(text.trim().trim_matches(QUOTES).to_owned())),
        }
    }
}

pub(super) fn whole(name: &str, text: &str) -> Result<i64> {
    // A number that no room can hold is still whole, and its parameter gives the range.
    text.trim().parse().ok().or_else(|| number(text)).ok_or_else(|| {
        let is_huge = parse_room(text) == Err(Room::past_limit(&quote(text.trim())));
        let cause = if is_huge { "is far out of range" } else { "is not a whole number" };
        Error::option(name, format!("{} {cause}", quote(text)))
    })
}

pub(super) fn number(word: &str) -> Option<i64> {
    parse_room(word).ok()?.gain()
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;=:\"[]{}()".contains(letter)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether a text starts with a list in brackets. Braces with a name in them are an object.
pub(super) fn starts_list(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('{') else { return text.starts_with('[') };
    !inside.trim_start().starts_with(|letter: char| letter == '"' || letter.is_alphabetic())
}

/// The names and the values in a text. Where these parameters take a list or a quoted text, that
/// is one value.
pub(super) fn tokens<'a>(text: &'a str, parameters: &[Parameter]) -> Vec<&'a str> {
    let takes_list = parameters.iter().any(|parameter| parameter.kind == Kind::List);
    let takes_text = parameters.iter().any(|parameter| parameter.kind == Kind::Text);
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = if takes_list && starts_list(rest) {
            rest.len() - after_array(rest).len()
        } else if takes_text && first == '"' {
            rest[1..].find('"').map_or(rest.len(), |end| end + 2)
        } else if is_separator(first) {
            rest = &rest[first.len_utf8()..];
            continue;
        } else {
            rest.find(is_separator).unwrap_or(rest.len())
        };
        let (token, after) = rest.split_at(length);
        // JSON puts its names in quotes too.
        tokens.push(if after.starts_with(':') { token.trim_matches('"') } else { token });
        rest = after;
    }
    tokens
}

/// The value for each name, in `m = 3, n = 7`, or in the bare values in that order.
fn named_values<'a>(tokens: &[&'a str], names: &[&str]) -> Result<Vec<&'a str>> {
    if tokens.len() == names.len() && !tokens.iter().any(|token| names.contains(token)) {
        return Ok(tokens.to_vec());
    }
    let mut values = Vec::new();
    for name in names {
        let Some(pair) = tokens.windows(2).find(|pair| pair[0] == *name) else {
            let cause = format!("is missing; this problem takes {}", names.join(", "));
            return Err(Error::option(name, cause));
        };
        values.push(pair[1]);
    }
    Ok(values)
}

/// Whether a token is a list. `[]` is taken for a part of a type, as in `int[]`.
pub(super) fn is_list(token: &str) -> bool {
    starts_list(token) && token != "[]"
}

/// Where a list is the whole input, it may have any name, and needs no brackets.
fn only_list(parameter: &Parameter, text: &str, notes: &mut Vec<String>) -> Result<Argument> {
    let tokens = tokens(text, std::slice::from_ref(parameter));
    let Some(place) = tokens.iter().position(|token| is_list(token)) else {
        return parameter.read(text.split_once('=').map_or(text, |(_, values)| values));
    };
    if let Some(stray) = tokens[place + 1..].iter().find(|token| number(token).is_some()) {
        notes.push(format!("{} is outside the brackets, and was skipped.", quote(stray)));
    }
    parameter.read(tokens[place])
}

fn check_closed(parameter: &Parameter, text: &str) -> Result<()> {
    if text.matches(['[', '{']).count() > text.matches([']', '}']).count() {
        return Err(parameter.refusal("a bracket is not closed, so the text may be cut short"));
    }
    Ok(())
}

/// A grid with one row is a list too.
fn list(parameter: &Parameter, text: &str) -> Result<Vec<i64>> {
    check_closed(parameter, text)?;
    let inside =
        text.trim_matches(|letter: char| letter.is_whitespace() || "[]{}".contains(letter));
    if inside.contains(['[', ']', '{', '}']) {
        return Err(parameter.not_a_list());
    }
    parameter.check_length(words(inside).count(), &parameter.page)?;
    let values = words(inside).enumerate();
    values.map(|(index, word)| whole(&parameter.item_name(index), word)).collect()
}

/// Reads rows in brackets, or one row on each line. Walls that pad a row are dropped.
fn triangle(parameter: &Parameter, text: &str) -> Result<Dungeon> {
    check_closed(parameter, text)?;
    let pieces: Vec<_> = if text.contains(['[', '{']) {
        let opened = text.split(['[', '{']).skip(1);
        opened.filter_map(|piece| Some(piece.split_once([']', '}'])?.0)).collect()
    } else {
        text.lines().filter(|line| !line.trim().is_empty()).collect()
    };
    let name = format!("The number of rows in {}", parameter.name);
    within(&name, pieces.len() as i64, &parameter.page.length)?;
    let mut rows = Vec::new();
    for (row, piece) in pieces.into_iter().enumerate() {
        let mut rooms = Vec::new();
        for (col, word) in words(piece).enumerate() {
            rooms.push(parse_room(word).map_err(|cause| Error::Room { row, col, cause })?);
        }
        let values: Vec<_> = rooms.into_iter().map_while(Room::gain).collect();
        if values.len() != row + 1 {
            let found = count(values.len(), "value");
            return Err(
                parameter.refusal(format!("row {row} has {found}, but must have {}", row + 1))
            );
        }
        rows.push(values);
    }
    let size = Size { rows: rows.len(), cols: rows.len() };
    Ok(Dungeon::build(size, |at| rows[at.row].get(at.col).copied()))
}
