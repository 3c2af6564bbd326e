//! The words beside a grid: names of rows and columns, and totals.

use super::builder::Builder;
use super::cell;

pub const SKIPPED_LABEL: &str = "was skipped as a row label";
pub const SKIPPED_TOTAL: &str = "was skipped as a total";
pub const MAY_BE_TOTAL: &str = "labels a row that was read as rooms; delete it if it is a total";

const TOTALS: &str = "total,totals,subtotal,grand total,sum,all,average,mean";

/// Whether this is more likely a name than a cell with a typo in it, such as `5o` or `$4`.
pub fn is_name(field: &str) -> bool {
    let text = cell::unwrap(field);
    let is_text = text.starts_with(char::is_alphabetic) || has_word(text) || is_date(text);
    // R labels its rows `[1,]`.
    is_text && !cell::is_cell(text) || text.starts_with('[') && text.ends_with(",]")
}

fn is_date(text: &str) -> bool {
    cell::digits(text) > 0 && text.bytes().filter(|byte| b"-/".contains(byte)).count() == 2
}

/// Whether this has three letters or more.
pub fn has_word(text: &str) -> bool {
    text.chars().filter(|letter| letter.is_alphabetic()).nth(2).is_some()
}

/// Whether this names a row or a column that a spreadsheet works out from the others.
pub fn is_total(label: &str) -> bool {
    is_one_of(label, TOTALS)
}

/// Whether the label, in any case and without its quotation marks, is in a list with commas.
pub fn is_one_of(label: &str, list: &str) -> bool {
    let label = cell::unwrap(label.trim_end_matches(':')).trim_end_matches(':');
    list.split(',').any(|name| name.eq_ignore_ascii_case(label))
}

/// A total may have any name, in any language. So a labelled last row that adds up gets a note.
pub fn note_sums<'a>(label: &'a str, grid: &mut Builder<'a>) {
    let cols = grid.size.cols;
    let (above, last) = grid.rooms.split_at(grid.rooms.len() - cols);
    let mut adds_up = grid.size.rows > 2;
    for (col, total) in last.iter().enumerate() {
        let column = above.iter().skip(col).step_by(cols);
        adds_up = adds_up && total.gain() == Some(column.filter_map(|room| room.gain()).sum());
    }
    if adds_up || label.to_ascii_lowercase().contains("total") {
        grid.note(label, MAY_BE_TOTAL);
    }
}
