//! Numbers that are not rooms: a judge's size header, and the numbering of rows and columns.

use super::builder::Builder;
use super::labels::is_name;
use super::line::{Kind, Line};
use super::lines::may_be_row;
use super::{MOST_GRIDS, ONLY_ONE, cell};

/// The rows of each grid that a table may hold, with the notes about it, the likeliest first.
pub fn grids<'a>(table: &[Line<'a>], empty: &Builder<'a>) -> Vec<(Vec<Line<'a>>, Builder<'a>)> {
    let (mut grids, mut whole) = (Vec::new(), empty.clone());
    // On a lone line, the first two numbers may be the size.
    let is_lone = table.len() == 1 && table[0].delimiter == b' ';
    let halves = is_lone.then(|| table[0].wrap(2, usize::MAX));
    let mut rest = halves.as_deref().unwrap_or(table);
    while let Some((header, rows, after)) = sized(rest, !grids.is_empty()) {
        // `1 2` over `3 4` and `1 3 0 5 2` are more likely rooms.
        let is_thin = rows.len() == 1 || is_lone && rows[0].width() == 1;
        if grids.is_empty() && is_thin && (is_lone || rest[0].width() == 2 && rows[0].width() == 2)
        {
            whole.note(header, "was read as rooms, not as the grid's size");
            break;
        }
        let mut grid = empty.clone();
        grid.note(header, "was read as the grid's size, not as rooms");
        if let Some(other) = if grids.is_empty() { after } else { table }.first() {
            grid.note(other.text, ONLY_ONE);
        }
        grids.push((rows, grid));
        rest = if grids.len() < MOST_GRIDS { after } else { &[] };
    }
    if !grids.is_empty() && !is_lone {
        return grids;
    }
    // Empty lines may separate grids too, if each has several rows.
    let blocks: Vec<Vec<_>> = table.chunk_by(|_, next| !next.after_gap).map(untitled).collect();
    let blocks: Vec<_> = blocks.into_iter().filter(|it| !it.is_empty()).take(MOST_GRIDS).collect();
    let is_several = blocks.len() > 1 && blocks.iter().all(|it| it.len() > 1);
    let has_title = table.iter().any(|it| it.after_gap && it.kind == Kind::Text);
    if !is_several || !has_title && blocks.iter().all(|it| it[0].width() == table[0].width()) {
        grids.push((table.to_vec(), whole));
    }
    for (index, block) in blocks.iter().enumerate().filter(|_| is_several) {
        let mut grid = empty.clone();
        grid.note(blocks[usize::from(index == 0)][0].text, ONLY_ONE);
        grids.push((block.clone(), grid));
    }
    grids
}

fn untitled<'a>(block: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_title = |line: &Line| line.kind == Kind::Text && !(line.width() > 1 && may_be_row(line));
    block.iter().copied().skip_while(is_title).collect()
}

/// A header, the rows under it, and the lines after them.
type Case<'l, 'a> = (&'a str, Vec<Line<'a>>, &'l [Line<'a>]);

/// Finds `rows cols` or `side`, with or without a count of cases, if that many cells follow in
/// rows or on one line. `is_later` is true after a first case.
fn sized<'l, 'a>(lines: &'l [Line<'a>], is_later: bool) -> Option<Case<'l, 'a>> {
    let mut numbers = Vec::<usize>::new();
    for (index, header) in lines.iter().enumerate().take(2) {
        for (position, field) in header.fields().enumerate() {
            numbers.push(field.parse().ok().filter(|_| position < 2)?);
        }
        let ([rows @ cols] | [rows, cols] | [_, rows, cols]) = numbers[..] else { return None };
        let (body, cells) = (&lines[index + 1..], rows.saturating_mul(cols));
        let is_flat = cells > 2 && body.first()?.width() == cells;
        let height = if is_flat { 1 } else { rows };
        let Some((grid, rest)) = body.split_at_checked(height) else { continue };
        let has_more = is_later || numbers.len() == 3 && numbers[0] > 1;
        // What follows may be an answer or another header, but not one more row.
        let ends = rest.first().is_none_or(|it| has_more || it.width() != cols && it.width() <= 2);
        if rows > 0 && ends && (is_flat || grid.iter().all(|it| it.width() == cols)) {
            // Lines that already make a rectangle are rooms, except pairs as a judge writes them.
            let is_rectangle = !is_later && !is_flat && lines[0].width() == cols;
            let rows = if is_flat { grid[0].wrap(cols, cols) } else { grid.to_vec() };
            let is_size = !is_rectangle || cols == 2 && header.delimiter == b' ';
            return is_size.then_some((header.text, rows, rest));
        }
    }
    None
}

/// Drops a row of column numbers, and gives how many fields of each row are labels.
///
/// Numbers go only where the layout proves that they are not rooms. Otherwise they get a note.
pub fn without_numbering<'l, 'a>(
    mut rows: &'l [Line<'a>],
    mut header: Option<&'l Line<'a>>,
    labelled: bool,
    grid: &mut Builder<'a>,
) -> (&'l [Line<'a>], usize) {
    if let [first, second, ..] = rows {
        if numbers_columns(first, &rows[1..], labelled) {
            grid.note(first.text, "was skipped as column numbers");
            (header, rows) = (Some(first), &rows[1..]);
        } else if may_number_columns(first, second, labelled) {
            grid.note(first.text, "was read as rooms; delete it if it numbers the columns");
        }
    }
    let first = &rows[0];
    let index_header = header.filter(|_| !labelled && counts_up(rows.iter().map(Line::first)));
    // Under names with an empty corner, an index need not count up: some rows may be filtered out.
    let named = header.filter(|header| header.kind == Kind::Text && header.indent > first.indent);
    let indexed = index_header.or(named).is_some_and(|header| leaves_corner(header, first));
    let listed = first.first() == "1." && !first.fields().skip(1).any(|field| field.contains('.'));
    let titled = index_header.is_some_and(|header| header.width() == first.width());
    if rows.len() > 1 && first.width() > 1 && (listed || titled) {
        let remark = "starts a column that was read as rooms; delete it if it numbers the rows";
        grid.note(first.first(), remark);
    }
    if !labelled && !indexed {
        return (rows, 0);
    }
    // With spaces, the number of `Row 1` is a field of its own.
    let is_repeated =
        first.delimiter == b' ' && rows.iter().all(|row| row.first() == first.first());
    let mut seconds = rows.iter().map(|row| row.fields().nth(1).unwrap_or_default());
    let has_two =
        is_repeated && counts_up(seconds.clone()) || header.is_some() && seconds.all(is_name);
    (rows, 1 + usize::from(has_two && rows.len() > 1))
}

/// Whether `header` has nothing above the first field of `row`.
fn leaves_corner(header: &Line, row: &Line) -> bool {
    // Spaces cannot show an empty field, so there the index must start at 0, as pandas prints it.
    let spaced = header.delimiter == b' ' && row.delimiter == b' ' && row.first() == "0";
    header.width() + 1 == row.width() && (header.indent > row.indent || spaced)
}

fn numbers_columns(header: &Line, rows: &[Line], labelled: bool) -> bool {
    let over_labels = if labelled {
        header.kind == Kind::Row && header.width() + 1 == rows[0].width()
    } else {
        leaves_corner(header, &rows[0]) && counts_up(rows.iter().map(Line::first))
    };
    over_labels && counts_up(header.fields())
}

/// Whether `first` counts up where a header would stand, or is `0,1,2` as pandas heads columns.
fn may_number_columns(first: &Line, second: &Line, labelled: bool) -> bool {
    let suspect = match first.delimiter {
        _ if labelled => first.width() > 2,
        b'|' => second.after_rule && !first.after_rule,
        _ => first.first() == "0" && first.width() > 2,
    };
    let numbers = || first.fields().skip(labelled.into());
    // Someone who types 0 1 2 over 3 4 5 is only making up rooms.
    suspect && counts_up(numbers()) && !counts_up(numbers().chain(second.fields()))
}

/// Whether these are 0, 1, 2… or 1, 2, 3… or years.
fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.map(|field| cell::unwrap(field).trim_end_matches(':').parse().ok());
    let Some(Some(start @ (0..=1 | 1900..=2100))) = numbers.next() else { return false };
    numbers.zip(start + 1_usize..).all(|(number, expected)| number == Some(expected))
}
