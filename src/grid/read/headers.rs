//! Numbers that are not rooms: a judge's size header, and the numbering of rows and columns.

use super::cell;
use super::line::{Kind, Line};
use super::reading::Reading;

/// Drops `rows cols` or `side`, after a count of cases or not, if the rows bear it out.
pub fn without_size<'l, 'a>(lines: &'l [Line<'a>], reading: &mut Reading<'a>) -> &'l [Line<'a>] {
    let mut numbers = Vec::new();
    for (index, header) in lines.iter().enumerate().take(2) {
        let sizes: Option<Vec<usize>> =
            header.fields().take(3).map(|size| size.parse().ok()).collect();
        match sizes {
            Some(sizes) if sizes.len() <= 2 && numbers.len() < 2 => numbers.extend(sizes),
            _ => break,
        }
        let ([rows @ cols] | [.., rows, cols]) = numbers[..] else { break };
        let Some((grid, rest)) = lines[index + 1..].split_at_checked(rows) else { continue };
        let more_cases = numbers.len() == 3 && numbers[0] > 1;
        // What follows may be an answer or another header, but not one more row.
        let ends =
            rest.first().is_none_or(|next| more_cases || next.width() != cols && next.width() <= 2);
        if rows == 0 || !ends || grid.iter().any(|row| row.width() != cols) {
            continue;
        }
        // Lines that make a rectangle as they stand are rooms, but for pairs as a judge has them.
        if lines[0].width() == cols {
            if cols != 2 || header.delimiter != b' ' {
                break;
            }
            if rows == 1 {
                reading.note(header.text, "was read as rooms, not as the grid's size");
                break;
            }
        }
        reading.note(header.text, "was read as the grid's size, not as rooms");
        if let Some(next) = rest.first() {
            reading.note(next.text, "and what follows was skipped: only one grid is read");
        }
        return grid;
    }
    lines
}

/// Drops a row of column numbers, and gives how many fields of each row are labels: 0 or 1.
///
/// Numbers go only where the layout proves that they are not rooms. A mere likeness gets a note.
pub fn without_numbering<'l, 'a>(
    mut rows: &'l [Line<'a>],
    mut header: Option<&'l Line<'a>>,
    labelled: bool,
    reading: &mut Reading<'a>,
) -> (&'l [Line<'a>], usize) {
    if let [first, second, ..] = rows {
        if numbers_columns(first, &rows[1..], labelled) {
            reading.note(first.text, "was skipped as column numbers");
            (header, rows) = (Some(first), &rows[1..]);
        } else if may_number_columns(first, second, labelled) {
            reading.note(first.text, "was read as rooms; delete it if it numbers the columns");
        }
    }
    let first = &rows[0];
    let index_header = header.filter(|_| !labelled && counts_up(rows.iter().map(Line::first)));
    let indexed = index_header.is_some_and(|header| leaves_corner(header, first));
    let listed = first.first() == "1." && !first.fields().skip(1).any(|field| field.contains('.'));
    let titled = index_header.is_some_and(|header| header.width() == first.width());
    if rows.len() > 1 && first.width() > 1 && (listed || titled) {
        reading.note(
            first.first(),
            "starts a column that was read as rooms; delete it if it numbers the rows",
        );
    }
    (rows, usize::from(labelled || indexed))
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

/// Whether these are 0, 1, 2… or 1, 2, 3…
fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.map(|field| cell::unwrap(field).parse::<usize>().ok());
    let Some(Some(start @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(start + 1..).all(|(number, expected)| number == Some(expected))
}
