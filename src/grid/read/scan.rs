//! Finds the brackets that may hold a grid, among those of any code or prose around them.

use super::builder::{ReadResult, refuse};
use super::token::{Token, Tokens};
use super::{MOST_GRIDS, cell, offset};
use crate::grid::Size;
use crate::work::Pace;

const DEEPEST: usize = 1000;

/// A pair of brackets, and what is directly inside them.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Pair<'a> {
    /// From the opening bracket to the end of the text, until the closing one is found.
    pub text: &'a str,
    /// Whether it is an index or a size, as in `cave[2][3]`.
    subscript: bool,
    /// These two include the cells and words of its rows.
    pub cells: usize,
    pub words: usize,
    starts_with_cell: bool,
    brackets: usize,
    /// Whether more than a type's name comes before its first bracket, as in a block of code.
    is_block: bool,
    /// Whether it has a `;`, `=`, `*` or `for` of its own.
    pub has_code: bool,
    pub rows: usize,
    pub last_row: &'a str,
}

#[derive(Default)]
pub struct Scan<'a> {
    pub text: &'a str,
    /// Whether it is source code, where most brackets with numbers in them are not grids.
    pub is_program: bool,
    /// The pairs that hold rows.
    pub literals: Vec<Pair<'a>>,
    /// The first row and the last.
    pub rows: Option<(&'a str, &'a str)>,
    /// How many cells stand in rows, and how many outside all brackets.
    pub held: usize,
    pub loose: usize,
    pub first_loose: Option<&'a str>,
    /// The first loose cell with no word before it on its line, as in a table.
    pub table: Option<&'a str>,
}

impl<'a> Scan<'a> {
    pub async fn of(text: &'a str, pace: &Pace) -> ReadResult<'a, Self> {
        let (mut scan, mut open) = (Self { text, ..Self::default() }, Vec::<Pair>::new());
        let (mut in_prose, mut subscript_end) = (false, None);
        for (token, part) in Tokens(text) {
            let (at, depth) = (offset(text, part), open.len());
            // In prose, “return” follows another word.
            scan.is_program |= matches!(part, "return" | "impl") && (depth > 0 || !in_prose);
            match (token, open.last_mut()) {
                (Token::Open, _) if depth == DEEPEST => {
                    return refuse(part, "the brackets are nested too deeply");
                }
                (Token::Open, _) => {
                    let subscript =
                        part == "[" && (ends_in_name(&text[..at]) || subscript_end == Some(at));
                    open.push(Pair { text: &text[at..], subscript, ..Pair::default() });
                }
                (Token::Close, Some(pair)) => {
                    subscript_end = pair.subscript.then_some(at + 1);
                    pair.text = &pair.text[..=offset(pair.text, part)];
                    pace.spend(4 * (pair.cells + 1)).await;
                    scan.close(&mut open);
                    // This grid is sure to be refused, so the rest need not be seen.
                    if open.last().is_some_and(|it| !it.is_block && it.rows > Size::LONGEST_SIDE) {
                        break;
                    }
                }
                // In code, x is a variable.
                (Token::Word, Some(pair)) if part != "x" && cell::is_cell(part) => {
                    pair.starts_with_cell |= pair.words == 0;
                    pair.cells += 1;
                }
                (Token::Word, Some(pair)) => {
                    pair.words += usize::from(pair.brackets == 0);
                    pair.is_block |= pair.brackets == 0 && part.ends_with([':', '=']);
                    pair.has_code |= part.contains(['=', '*']) || part == "for";
                }
                (Token::Comma, Some(pair)) => {
                    pair.is_block |= pair.brackets == 0 && pair.cells == 0;
                    pair.has_code |= part == ";";
                }
                // `#` starts an attribute or a directive more often than a table.
                (Token::Word, None) if part != "#" && cell::is_cell(part) => {
                    scan.loose += 1;
                    scan.first_loose.get_or_insert(part);
                    scan.table = scan.table.or((!in_prose).then_some(part));
                }
                (Token::Word, None) => in_prose |= part != "#",
                (Token::Newline, _) => in_prose = false,
                _ => {}
            }
        }
        while !open.is_empty() {
            scan.close(&mut open);
        }
        Ok(scan)
    }

    /// Closes the innermost open bracket.
    fn close(&mut self, open: &mut Vec<Pair<'a>>) {
        let Some(pair) = open.pop() else { return };
        let (whole, before) = (pair.text, &self.text[..offset(self.text, pair.text)]);
        let is_flat = pair.brackets == 0;
        let mut is_row =
            is_flat && !pair.subscript && (pair.starts_with_cell || pair.cells > pair.words);
        if is_row && whole.starts_with('(') {
            // A call makes a row only inside another call, and `(4)` alone is a number.
            let in_call = open.last().is_some_and(|outer| outer.text.starts_with('('));
            is_row = in_call || !ends_in_name(before) && whole.contains([',', ' ']);
        }
        // A bracket that starts a line may be a row with only typos in it, which must not vanish.
        let starts_line = before.is_empty() || before.ends_with('\n');
        if is_row || starts_line && whole.starts_with('[') && is_flat && pair.words > 0 {
            self.rows.get_or_insert((whole, whole)).1 = whole;
        }
        self.held += if is_row { pair.cells } else { 0 };
        if let Some(outer) = open.last_mut() {
            outer.brackets += 1;
            if is_row {
                (outer.rows, outer.last_row) = (outer.rows + 1, whole);
                (outer.cells, outer.words) = (outer.cells + pair.cells, outer.words + pair.words);
                outer.has_code |= pair.has_code;
            }
        }
        if pair.rows > 0 && !pair.is_block && self.literals.len() < MOST_GRIDS {
            self.literals.push(pair);
        }
    }
}

fn ends_in_name(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
}
