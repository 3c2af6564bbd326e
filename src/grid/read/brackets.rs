//! Rows in brackets. Each literal that the scan found is read strictly, and the likeliest come
//! first. So a typo inside a grid is refused, while the code around it is ignored.

use std::cmp::Reverse;

use super::builder::{Builder, ReadResult, never_closed, refuse};
use super::scan::{Pair, Scan};
use super::token::{Token, Tokens};
use super::{Grids, ONLY_ONE, cell, lines, objects, offset, quote, span};
use crate::grid::Room;
use crate::work::Pace;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Grid,
    /// Calls. In a program, also tuples, a single row or a list of moves.
    Doubtful,
    /// Such as `[[0] * n]` or `push(pow(2, 31))`. It is read only if there is nothing else.
    Code,
}

/// Reads the grids in brackets, or the lines if brackets hold no grid.
pub async fn read<'a>(text: &'a str, pace: &'a Pace) -> Grids<'a> {
    let mut grid = Builder::new(text, pace);
    if !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
        return lines::read(text, grid).await;
    }
    let scan = Scan::of(text, pace).await?;
    let has_rows = scan.literals.iter().any(|pair| pair.rows > 1 && !pair.last_row.contains(':'));
    if !has_rows && !scan.is_program && scan.table.is_none() && text.contains(':') {
        let mut keyed = grid.clone();
        objects::read(text, &mut keyed).await?;
        if keyed.size.rows > 0 {
            return Ok(vec![keyed]);
        }
    }
    let grids = read_literals(&scan, pace).await?;
    if !grids.is_empty() || scan.is_program && scan.table.is_none() {
        return Ok(grids);
    }
    let is_bracketed = scan.table.is_none() && scan.held >= scan.loose.max(1);
    let Some((first, last)) = scan.rows.filter(|_| is_bracketed) else {
        return lines::read(text, grid).await;
    };
    // The rows have no brackets around them all.
    if let Some(loose) = scan.first_loose {
        grid.note(&text[offset(text, loose)..], "was skipped: it is outside the brackets");
    }
    let rows = span(text, first, last);
    note_code_after(text, rows, &mut grid);
    let has_row_ends = rows.contains(';') || rows.contains('\n') && !rows.contains(',');
    let mut grids = if rows == first && has_row_ends && rows.ends_with([']', '}', ')']) {
        // One pair around several rows, as in `[1 2; 3 4]`.
        lines::read(&rows[1..rows.len() - 1], grid).await?
    } else {
        read_rows(rows, false, &mut grid).await.map(|()| vec![grid])?
    };
    for grid in grids.iter_mut().filter(|it| it.size.rows == 1 && rows.contains([';', '\n'])) {
        grid.note(rows, "was read as a single row");
    }
    Ok(grids)
}

/// Grids keep the order of the text. Among doubtful literals and code, the largest comes first.
async fn read_literals<'a>(scan: &Scan<'a>, pace: &'a Pace) -> Grids<'a> {
    let (&Scan { text, is_program, .. }, mut found) = (scan, Vec::new());
    for pair in &scan.literals {
        let mut grid = Builder::new(text, pace);
        let inside = offset(text, pair.text)..offset(text, pair.text) + pair.text.len();
        let others = scan.rows.into_iter().flat_map(<[_; 2]>::from).chain(scan.table);
        if let Some(other) = others.map(|it| offset(text, it)).find(|it| !inside.contains(it)) {
            grid.note(&text[other..], ONLY_ONE);
        }
        let is_changed = note_code_after(text, pair.text, &mut grid);
        if pair.rows == 1 && pair.last_row.starts_with('(') {
            grid.note(pair.last_row, "was read as the grid, but may be a part of some code");
        }
        let grid = read_rows(pair.text, true, &mut grid).await.map(|()| grid);
        let rank = rank(pair, grid.as_ref().ok(), is_changed, is_program);
        let by_size = rank == Rank::Code || is_program && rank == Rank::Doubtful;
        let key = (rank, Reverse(if by_size { pair.cells } else { 0 }));
        found.insert(found.partition_point(|it: &(_, _)| it.0 <= key), (key, grid));
    }
    let is_grid = |((rank, _), _): &(_, _)| *rank != Rank::Code;
    let mut found = found.into_iter();
    let first = found.next().filter(|it| is_grid(it) || !is_program).map(|it| it.1).transpose()?;
    Ok(first.into_iter().chain(found.filter(is_grid).filter_map(|it| it.1.ok())).collect())
}

/// `grid` is `None` if the literal was refused.
fn rank(pair: &Pair, grid: Option<&Builder>, is_changed: bool, is_program: bool) -> Rank {
    let in_parentheses = pair.last_row.starts_with('(');
    let is_argument = in_parentheses || pair.text.starts_with('(');
    let is_step = |room: &Room| matches!(room.value(), Some(-1..=1));
    let is_moves = grid.is_some_and(|it| it.size.cols == 2 && it.rooms.iter().all(is_step));
    match grid {
        None if pair.has_code || pair.cells <= pair.words.max(1) => Rank::Code,
        _ if pair.rows == 1 && (is_argument || pair.has_code || is_changed) => Rank::Code,
        _ if in_parentheses && pair.words > 0 => Rank::Doubtful,
        _ if is_program && (in_parentheses || pair.rows == 1 || is_moves) => Rank::Doubtful,
        _ => Rank::Grid,
    }
}

/// Notes code that makes another grid of the literal, as `* 3` and `.reshape(2, 3)` do.
fn note_code_after<'a>(text: &'a str, literal: &str, grid: &mut Builder<'a>) -> bool {
    let after = text[offset(text, literal) + literal.len()..].trim_start_matches([' ', ')']);
    let factor = after.strip_prefix('*').map(|factor| factor.trim_start_matches(' '));
    let changes = factor.is_some_and(|factor| factor.starts_with(char::is_alphanumeric))
        || after.strip_prefix('.').is_some_and(|method| method.starts_with(char::is_alphabetic));
    if changes {
        grid.note(after, "was skipped: code is not run");
    }
    changes
}

/// Reads the rows in `text`, which starts with a bracket around them all if `has_outer`.
async fn read_rows<'a>(text: &'a str, has_outer: bool, grid: &mut Builder<'a>) -> ReadResult<'a> {
    let (mut tokens, mut first_bracket) = (Tokens(&text[has_outer.into()..]), None);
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
                read_row(&text[offset(text, part)..], &mut tokens, grid)?;
                grid.report(part).await;
            }
            (Token::Word, _) if cell::is_cell(part) || matches!(part, "..." | "…" | "-") => {
                return not_a_row(part);
            }
            (Token::Word, _) => lead = lead.or(Some(part)),
            (Token::Comma | Token::Close, Some(word)) => return not_a_row(word),
            (Token::Close, None) if has_outer => return Ok(()),
            (Token::Close, None) => return refuse(part, "this bracket closes nothing"),
            (Token::Comma | Token::Newline, _) => {}
        }
    }
    if has_outer { never_closed(text) } else { Ok(()) }
}

/// Reads the row whose opening bracket starts `text` and has been taken from `tokens`.
fn read_row<'a>(text: &'a str, tokens: &mut Tokens<'a>, grid: &mut Builder<'a>) -> ReadResult<'a> {
    let (mut after_cell, mut has_commas, mut no_comma) = (false, false, None);
    for (token, part) in tokens {
        match token {
            Token::Newline => {}
            Token::Open => return refuse(part, "a row holds only cells, but a bracket opens here"),
            Token::Word => {
                grid.push(part)?;
                (no_comma, after_cell) = (no_comma.or(after_cell.then_some(part)), true);
            }
            Token::Comma if after_cell => (has_commas, after_cell) = (true, false),
            // A comma must follow a cell, so this is refused as an empty one.
            Token::Comma => return grid.push(&part[..0]),
            Token::Close => {
                let row = &text[..=offset(text, part)];
                if let (true, Some(cell)) = (has_commas, no_comma) {
                    return refuse(cell, &format!("a comma is missing before {}", quote(cell)));
                }
                if row.contains(';') {
                    grid.note(row, "was read with a semicolon as a comma, not as a repeat");
                }
                grid.end_row(row)?;
                grid.note_thousands(row, if has_commas { b',' } else { b' ' });
                return Ok(());
            }
        }
    }
    never_closed(text)
}
