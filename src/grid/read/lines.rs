//! Rows as lines: finds the table among titles, headers and labels, and reads it.

use super::builder::{Builder, Outcome, refuse};
use super::line::{Kind, Line};
use super::{Grids, cell, headers};
use crate::grid::Size;

/// Room for the tallest grid and as many lines again around it.
const MOST_LINES: usize = 2 * Size::LONGEST_SIDE;

/// `empty` has no rooms yet, and holds the notes that apply to every grid in the text.
pub async fn read<'a>(text: &'a str, mut empty: Builder<'a>) -> Grids<'a> {
    let lines = split(text, &mut empty).await?;
    let count = |kind| lines.iter().filter(|line| line.kind == kind).count();
    let labelled = count(Kind::Labelled) > count(Kind::Row);
    let is_row = |line: &Line| line.kind == Kind::Row || labelled && line.kind == Kind::Labelled;
    let (Some(start), Some(end)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        // With no row anywhere, the line most like one best shows what is wrong.
        let Some(line) = lines.iter().find(|line| may_be_row(line)) else { return Ok(Vec::new()) };
        return read_row(line, 0, &mut empty).map(|()| vec![empty]);
    };
    let (above, table, below) = (&lines[..start], &lines[start..=end], &lines[end + 1..]);
    let mut grids = Vec::new();
    for (rows, mut grid) in headers::grids(table, &empty) {
        let (rows, labels) = headers::without_numbering(&rows, above.last(), labelled, &mut grid);
        let width = rows[0].width();
        for line in above.iter().chain(below) {
            if labels == 0 && line.width() == width && may_be_row(line) {
                // It holds something that is not a cell, so this names the typo.
                read_row(line, 0, &mut grid.clone())?;
            }
            grid.note(line.text, "was skipped as a title, header or footer");
        }
        match read_rows(rows, labels, &mut grid).await {
            Ok(()) => grids.push(grid),
            Err(refusal) if grids.is_empty() => return Err(refusal),
            Err(_) => {}
        }
    }
    Ok(grids)
}

/// The lines that hold something.
async fn split<'a>(text: &'a str, grid: &mut Builder<'a>) -> Outcome<'a, Vec<Line<'a>>> {
    // On a lone line, semicolons end rows if something else separates the cells: `1 2; 3 4`.
    let only = text.trim_ascii();
    let first_row =
        only.split_once(';').filter(|(_, rest)| !rest.is_empty() && !only.contains('\n'));
    let first_row = first_row.and_then(|(row, _)| Line::new(row)).filter(|row| row.width() > 1);
    if first_row.is_some_and(|row| row.delimiter == b',' && row.width() == 2) {
        grid.note(only, "was read as rows ending at semicolons, not as decimal commas");
    }

    let mut lines = Vec::new();
    let (mut after_gap, mut after_rule) = (false, false);
    for whole in text.split(if first_row.is_some() { ';' } else { '\n' }) {
        grid.pace.spend(whole.len()).await;
        match Line::new(whole.trim_matches('\n')) {
            None => after_gap = true,
            Some(line) if line.is_rule() => after_rule = true,
            Some(line) if lines.len() == MOST_LINES => {
                return refuse(line.text, "there are too many lines: the limit is 10,000 rows");
            }
            Some(line) => {
                lines.push(Line { after_gap, after_rule, ..line });
                (after_gap, after_rule) = (false, false);
            }
        }
    }
    Ok(lines)
}

async fn read_rows<'a>(rows: &[Line<'a>], labels: usize, grid: &mut Builder<'a>) -> Outcome<'a> {
    let first = &rows[0];
    let style = |line: &Line| if line.delimiter == b'\t' { b' ' } else { line.delimiter };
    for (index, line) in rows.iter().enumerate() {
        // Empty cells are dropped only where every row has them; otherwise columns would shift.
        let is_spaced = |line: &Line| line.delimiter == b' ' && line.text.contains(' ');
        if line.indent != first.indent && !is_spaced(line) && !is_spaced(first) {
            let indented = if line.indent > first.indent { line } else { first };
            let cause = "an empty cell comes before this one; write 0 for an empty room";
            return refuse(indented.text, cause);
        }
        if labels > 0 {
            grid.note(line.first(), "was skipped as a row label");
        }
        if index > 0 && line.after_gap {
            grid.note(line.text, "follows an empty line, and was read as part of the same grid");
        }
        read_row(line, labels, grid)?;
        grid.report(line.text).await;
        if style(line) != style(first) {
            return refuse(line.text, "this row's cells are not separated as the first row's are");
        }
    }
    Ok(())
}

fn read_row<'a>(line: &Line<'a>, labels: usize, grid: &mut Builder<'a>) -> Outcome<'a> {
    for field in line.fields().skip(labels) {
        grid.push(field)?;
    }
    grid.end_row(line.text)
}

/// Whether a line that is not all cells is more likely a row with a typo in it than a title.
fn may_be_row(line: &Line) -> bool {
    let is_word = |field: &&str| {
        !cell::is_cell(field) && field.chars().filter(|c| c.is_alphabetic()).nth(2).is_some()
    };
    let is_prose =
        line.delimiter == b' ' && 2 * line.fields().filter(is_word).count() >= line.width();
    // A wall is no sign of a row, since X also heads columns.
    let has_number =
        line.fields().any(|field| cell::is_cell(field) && !cell::is_wall(cell::unwrap(field)));
    let unsigned =
        cell::unwrap(line.first()).trim_start_matches(['-', '+', ' ', '[', '$', '\u{fffd}']);
    !is_prose && (has_number || unsigned.is_empty() || cell::digits(unsigned) > 0)
}
