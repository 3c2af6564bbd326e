//! Finds the brackets that hold a grid, among those of any code or prose around it.

use super::reading::{Refusal, refuse};
use super::token::{Token, Tokens};
use super::{cell, offset};
use crate::grid::Size;
use crate::work::Pace;

const DEEPEST: usize = 1000;

/// A bracket that the survey has not yet seen closed.
#[derive(Default)]
struct BoardState {
    start: usize,
    /// Whether it is an index or a size, as in `cave[2][3]`.
    subscript: bool,
    cells: usize,
    words: usize,
    starts_with_cell: bool,
    brackets: usize,
    /// Whether more than a type's name comes before its first bracket, as in a block of code.
    is_code: bool,
    rows: usize,
}

#[derive(Default)]
pub struct Survey<'a> {
    /// The first brackets that hold rows.
    pub nest: Option<&'a str>,
    pub first_row: Option<&'a str>,
    pub last_row: Option<&'a str>,
    /// How many cells stand in rows, and how many outside all brackets.
    pub held: usize,
    pub loose: usize,
    pub first_loose: Option<&'a str>,
    /// The first loose cell with no word before it on its line, as in a table.
    pub table: Option<&'a str>,
}

impl<'a> Survey<'a> {
    pub async fn of(text: &'a str, pace: &Pace) -> Result<Self, Refusal<'a>> {
        let mut survey = Self::default();
        let mut open: Vec<BoardState> = Vec::new();
        let (mut in_prose, mut subscript_end) = (false, None);
        for (token, part) in Tokens(text) {
            match (token, open.last_mut()) {
                (Token::Open, _) => {
                    if open.len() == DEEPEST {
                        return refuse(part, "the brackets are nested too deeply");
                    }
                    let start = offset(text, part);
                    let subscript =
                        part == "[" && (follows_name(text, start) || subscript_end == Some(start));
                    open.push(BoardState { start, subscript, ..BoardState::default() });
                }
                (Token::Close, Some(frame)) => {
                    let end = offset(text, part) + 1;
                    subscript_end = frame.subscript.then_some(end);
                    pace.spend(4 * (frame.cells + 1)).await;
                    survey.close(&text[..end], &mut open);
                    // The strict pass is sure to refuse this grid, so the rest need not be seen.
                    if open
                        .last()
                        .is_some_and(|nest| !nest.is_code && nest.rows > Size::LONGEST_SIDE)
                    {
                        break;
                    }
                }
                (Token::Word, Some(frame)) => {
                    // In code, x is a variable.
                    let is_cell = part != "x" && cell::is_cell(part);
                    frame.starts_with_cell |= is_cell && frame.words == 0;
                    frame.cells += usize::from(is_cell);
                    frame.words += usize::from(!is_cell);
                    frame.is_code |= frame.brackets == 0 && !is_cell && part.ends_with([':', '=']);
                }
                (Token::Comma, Some(frame)) => {
                    frame.is_code |= frame.brackets == 0 && frame.cells == 0;
                }
                (Token::Word, None) if cell::is_cell(part) => {
                    survey.loose += 1;
                    survey.first_loose.get_or_insert(part);
                    survey.table = survey.table.or((!in_prose).then_some(part));
                }
                (Token::Word, None) => in_prose = true,
                (Token::Newline, _) => in_prose = false,
                _ => {}
            }
        }
        while !open.is_empty() {
            survey.close(text, &mut open);
        }
        Ok(survey)
    }

    /// Closes the innermost open bracket at the end of `text`.
    fn close(&mut self, text: &'a str, open: &mut Vec<BoardState>) {
        let Some(frame) = open.pop() else { return };
        let whole = &text[frame.start..];
        if frame.rows > 0 && !frame.is_code {
            self.nest.get_or_insert(whole);
        }
        let mut is_row = frame.brackets == 0
            && !frame.subscript
            && (frame.starts_with_cell || frame.cells > frame.words);
        if is_row && whole.starts_with('(') {
            // A call makes a row only inside another call, and `(4)` alone is a number.
            let in_call = open.last().is_some_and(|outer| text[outer.start..].starts_with('('));
            let is_tuple = !follows_name(text, frame.start) && (whole.contains([',', ' ']));
            is_row = in_call || is_tuple;
        }
        // A bracket that opens a line may be a row that is all slips, which must not vanish.
        let opens_line = frame.start == 0 || text[..frame.start].ends_with('\n');
        if is_row || opens_line && whole.starts_with('[') && frame.brackets == 0 && frame.words > 0
        {
            self.first_row.get_or_insert(whole);
            self.last_row = Some(whole);
        }
        self.held += if is_row { frame.cells } else { 0 };
        if let Some(outer) = open.last_mut() {
            outer.brackets += 1;
            outer.rows += usize::from(is_row);
        }
    }
}

fn follows_name(text: &str, at: usize) -> bool {
    text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
}
