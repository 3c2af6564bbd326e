//! Rows as brackets: a lenient survey finds the grid, and a strict pass reads it.
//!
//! The two are apart so that a slip inside the grid is refused, while code around it is ignored.

use super::reading::{Outcome, Reading, refuse};
use super::survey::Survey;
use super::token::{Token, Tokens};
use super::{cell, lines, offset, quote};

/// Reads the rows in brackets, or the lines if brackets hold no grid.
pub async fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Outcome<'a> {
    if !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
        return lines::read(text, reading).await;
    }
    let survey = Survey::of(text, reading.pace).await?;
    let (Some(first), Some(last)) = (survey.first_row, survey.last_row) else {
        return lines::read(text, reading).await;
    };
    let from = |part: &'a str| text[offset(text, part)..].lines().next().unwrap_or(part);
    let grid = if let Some(nest) = survey.nest {
        let (start, end) = (offset(text, nest), offset(text, nest) + nest.len());
        let outside = |part: &&str| !(start..end).contains(&offset(text, part));
        if let Some(other) = [first, last].into_iter().chain(survey.table).find(outside) {
            reading.note(from(other), "was skipped: only one grid is read");
        }
        read_rows(&nest[1..], Some(nest), reading).await?;
        nest
    } else if survey.table.is_some() || survey.loose > survey.held || survey.held == 0 {
        return lines::read(text, reading).await;
    } else {
        if let Some(loose) = survey.first_loose {
            reading.note(from(loose), "was skipped: it is outside the brackets");
        }
        let rows = &text[offset(text, first)..offset(text, last) + last.len()];
        if rows.len() == first.len() && is_matrix(rows) {
            lines::read(&rows[1..rows.len() - 1], reading).await?;
        } else {
            read_rows(rows, None, reading).await?;
        }
        rows
    };
    let after = text[offset(text, grid) + grid.len()..].trim_start_matches([' ', ')']);
    if reshapes(after) {
        reading.note(from(after), "was skipped: code is not run");
    }
    if reading.row_count() == 1 && survey.nest.is_none() && grid.contains([';', '\n']) {
        reading.note(grid, "was read as a single row");
    }
    Ok(())
}

/// Whether the code after a literal makes another grid of it, as `* 3` and `.reshape(2, 3)` do.
fn reshapes(after: &str) -> bool {
    let factor = after.strip_prefix('*').map(|factor| factor.trim_start_matches(' '));
    factor.is_some_and(|factor| factor.starts_with(char::is_alphanumeric))
        || after.strip_prefix('.').is_some_and(|method| method.starts_with(char::is_alphabetic))
}

/// One pair of brackets round several rows, as in `[1 2; 3 4]`.
fn is_matrix(row: &str) -> bool {
    row.ends_with([']', '}', ')'])
        && (row.contains(';') || row.contains('\n') && !row.contains(','))
}

/// Reads rows to the end of `text`, or to the bracket that closes `nest`.
async fn read_rows<'a>(
    text: &'a str,
    nest: Option<&'a str>,
    reading: &mut Reading<'a>,
) -> Outcome<'a> {
    let mut tokens = Tokens(text);
    let mut first_bracket = None;
    // Words such as `new int` may lead up to a row, but may not stand in place of one.
    let mut lead = None;
    let not_a_row = |word| refuse(word, &format!("{} stands where a row should be", quote(word)));
    while let Some((token, part)) = tokens.next() {
        match (token, lead) {
            (Token::Open, _) if *first_bracket.get_or_insert(part) != part => {
                return refuse(part, "this bracket is of another kind than the first row's");
            }
            (Token::Open, _) => {
                lead = None;
                read_row(&text[offset(text, part)..], &mut tokens, reading)?;
                reading.pass(part).await;
            }
            (Token::Word, _) if cell::is_cell(part) || matches!(part, "..." | "…" | "-") => {
                return not_a_row(part);
            }
            (Token::Word, _) => lead = lead.or(Some(part)),
            (Token::Comma | Token::Close, Some(word)) => return not_a_row(word),
            (Token::Close, None) if nest.is_some() => return Ok(()),
            (Token::Close, None) => return refuse(part, "this bracket closes nothing"),
            (Token::Comma | Token::Newline, _) => {}
        }
    }
    nest.map_or(Ok(()), never_closed)
}

/// Reads the row whose opening bracket starts `text` and has been taken from `tokens`.
fn read_row<'a>(text: &'a str, tokens: &mut Tokens<'a>, reading: &mut Reading<'a>) -> Outcome<'a> {
    let mut last = Token::Open;
    let (mut commas, mut unparted) = (false, None);
    for (token, part) in tokens {
        match token {
            Token::Newline => continue,
            Token::Open => return refuse(part, "a row holds only cells, but a bracket opens here"),
            Token::Word => {
                reading.push(part)?;
                if last == Token::Word {
                    unparted.get_or_insert(part);
                }
            }
            // A comma must follow a cell, so this is refused as an empty one.
            Token::Comma if last != Token::Word => return reading.push(&part[..0]),
            Token::Comma => commas = true,
            Token::Close => {
                let row = &text[..=offset(text, part)];
                if let (true, Some(cell)) = (commas, unparted) {
                    return refuse(cell, &format!("a comma is missing before {}", quote(cell)));
                }
                if row.contains(';') {
                    reading.note(row, "was read with a semicolon as a comma, not as a repeat");
                }
                return reading.end_row(row);
            }
        }
        last = token;
    }
    never_closed(text)
}

fn never_closed(bracket: &str) -> Outcome<'_> {
    refuse(bracket, "this bracket is never closed; the text may have been cut short")
}
