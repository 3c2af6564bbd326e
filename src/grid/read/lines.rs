//! Rows as lines: finds the table among titles, headers and labels, and reads it.

use super::builder::{Builder, ReadResult, SPLIT_THOUSANDS, refuse};
use super::labels::{self, SKIPPED_LABEL, SKIPPED_TOTAL};
use super::line::{Kind, Line, ends_in_quotes};
use super::{Grids, cell, headers, offset};
use crate::grid::Size;

/// Room for the tallest grid and as many lines again around it.
const MOST_LINES: usize = 2 * Size::LONGEST_SIDE;
/// The most line breaks in one quoted label.
const MOST_BREAKS: usize = 8;
/// The most columns of totals or words after the rooms. Each takes a pass over the text.
const MOST_DROPPED: usize = 4;

/// `empty` has no rooms yet, and holds the notes that apply to every grid in the text.
pub async fn read<'a>(text: &'a str, mut empty: Builder<'a>) -> Grids<'a> {
    let mut lines = split(text, &mut empty).await?;
    drop_total_rows(&mut lines, &mut empty);
    let unlabelled =
        lines.iter().filter(|line| line.kind == Kind::Row && cell::is_cell(line.first()));
    let labelled =
        lines.iter().filter(|line| line.kind == Kind::Labelled).count() > unlabelled.count();
    let is_row = |line: &Line| line.kind == Kind::Row || labelled && line.kind == Kind::Labelled;
    let (Some(start), Some(end)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        // With no row anywhere, the line most like one best shows what is wrong.
        let Some(line) = lines.iter().find(|line| may_be_row(line)) else { return Ok(Vec::new()) };
        return read_row(line, 0, &mut empty).map(|()| vec![empty]);
    };
    // A header is split as its table is, whatever else its names hold.
    let delimiter = lines[start].delimiter;
    let around = lines[..start].iter().chain(&lines[end + 1..]);
    let around: Vec<_> = around.map(|line| line.split_by(delimiter)).collect();
    let mut grids = Vec::new();
    for (mut rows, mut grid) in headers::grids(&lines[start..=end], &empty) {
        for line in &around {
            grid.note(line.text, "was skipped as a title, header or footer");
        }
        let mut header = around[..start].last().copied();
        if let Some(header) = &mut header {
            drop_last_columns(&mut rows, header, &mut grid);
        }
        let (rows, labels) =
            headers::without_numbering(&rows, header.as_ref(), labelled, &mut grid);
        for line in &around {
            check_not_a_row(line, &rows[0], labels, &grid)?;
        }
        match read_rows(rows, labels, &mut grid).await {
            Ok(()) => grids.push(grid),
            Err(refusal) if grids.is_empty() => return Err(refusal),
            Err(_) => {}
        }
    }
    Ok(grids)
}

/// Refuses a line above or below the table that may be one of its rows, which must not vanish.
fn check_not_a_row<'a>(
    line: &Line<'a>,
    first: &Line,
    labels: usize,
    grid: &Builder<'a>,
) -> ReadResult<'a> {
    let width = first.width();
    if line.width() == width && may_be_row(line) {
        // It holds something that is not a cell, so this names the typo.
        read_row(line, labels, &mut grid.clone())?;
    }
    let cols = width.saturating_sub(labels).max(1);
    if line.ends_with_cells(cols, first.delimiter) || line.ends_with_cells(cols, line.delimiter) {
        let cause = "this line ends with a row of numbers, but does not start as the other rows do; \
                     make it like them, or delete it";
        return refuse(line.text, cause);
    }
    Ok(())
}

fn drop_total_rows<'a>(lines: &mut Vec<Line<'a>>, grid: &mut Builder<'a>) {
    lines.retain(|line| {
        let is_total = line.kind == Kind::Labelled && labels::is_total(line.first());
        if is_total {
            grid.note(line.text, SKIPPED_TOTAL);
        }
        !is_total
    });
}

/// Drops the last columns while the header calls them totals, or they hold only words.
fn drop_last_columns<'a>(rows: &mut [Line<'a>], header: &mut Line<'a>, grid: &mut Builder<'a>) {
    // The header may have nothing above the labels.
    if !(0..=1).contains(&rows[0].width().wrapping_sub(header.width())) {
        return;
    }
    for _ in 0..MOST_DROPPED.min(header.width() - 1) {
        let name = header.last();
        if labels::is_total(name) {
            grid.note(name, SKIPPED_TOTAL);
        } else if rows.len() > 1 && rows.iter().all(|row| labels::is_name(row.last())) {
            grid.note(name, "was skipped as a column of words");
        } else {
            return;
        }
        *header = header.without_last_field();
        for row in &mut *rows {
            *row = row.without_last_field();
        }
    }
}

/// The lines that hold something.
async fn split<'a>(text: &'a str, grid: &mut Builder<'a>) -> ReadResult<'a, Vec<Line<'a>>> {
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
    let mut pieces = text.split(if first_row.is_some() { ';' } else { '\n' });
    while let Some(mut whole) = pieces.next() {
        if ends_in_quotes(whole) {
            let ahead = pieces.clone().take(MOST_BREAKS);
            if let Some(end) = end_of_quotes(ahead).and_then(|skipped| pieces.nth(skipped)) {
                whole = &text[offset(text, whole)..offset(text, end) + end.len()];
            }
        }
        grid.pace.spend(whole.len()).await;
        match Line::new(whole.trim_matches('\n')) {
            None => after_gap = true,
            Some(line) if line.is_rule() => after_rule = true,
            Some(line) if lines.len() == MOST_LINES => {
                return refuse(line.text, "there are too many lines: the limit is 10,000 rows");
            }
            Some(line) => {
                // `1,200` may be a single column, beside empty cells or after a label and a space.
                let may_be_single =
                    line.delimiter == b',' && (line.kind == Kind::Labelled || whole.contains('\t'));
                if may_be_single && line.text.rsplit(' ').take(1).all(cell::has_thousands) {
                    grid.note(line.text, SPLIT_THOUSANDS);
                }
                lines.push(Line { after_gap, after_rule, ..line });
                (after_gap, after_rule) = (false, false);
            }
        }
    }
    Ok(lines)
}

/// Which of these lines closes a quoted label. A row before it shows that the mark opened none.
fn end_of_quotes<'a>(lines: impl Iterator<Item = &'a str>) -> Option<usize> {
    for (index, line) in lines.enumerate() {
        if line.matches('"').count() % 2 == 1 {
            return Some(index);
        }
        if Line::new(line).is_some_and(|line| line.kind != Kind::Text) {
            break;
        }
    }
    None
}

async fn read_rows<'a>(rows: &[Line<'a>], labels: usize, grid: &mut Builder<'a>) -> ReadResult<'a> {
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
            grid.note(line.first(), SKIPPED_LABEL);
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
    if let Some(last) = rows.last().filter(|_| labels > 0) {
        labels::note_sums(last.first(), grid);
    }
    Ok(())
}

fn read_row<'a>(line: &Line<'a>, labels: usize, grid: &mut Builder<'a>) -> ReadResult<'a> {
    for field in line.fields().skip(labels) {
        grid.push(field)?;
    }
    grid.end_row(line.text)?;
    if matches!(line.delimiter, b',' | b' ') {
        grid.note_thousands(line.text, line.delimiter);
    }
    Ok(())
}

/// Whether a line that is not all cells is more likely a row with a typo in it than a title.
pub fn may_be_row(line: &Line) -> bool {
    let words = line.text.split_ascii_whitespace();
    let long_words = words.clone().filter(|word| !cell::is_cell(word) && labels::has_word(word));
    let is_prose = line.delimiter == b' ' && 2 * long_words.count() >= words.count();
    // A wall is no sign of a row, since X also heads columns.
    let has_number = line.fields().any(cell::is_number);
    let unsigned =
        cell::unwrap(line.first()).trim_start_matches(['-', '+', ' ', '[', '$', '\u{fffd}']);
    !is_prose && (has_number || unsigned.is_empty() || cell::digits(unsigned) > 0)
}
