//! One line of a table: its delimiter, its fields and what it seems to be.

use std::iter::{from_fn, once, repeat_n};

use super::{cell, labels, offset, span};
use crate::grid::Size;

/// Strongest first: a weaker one may be part of a cell, as the comma is in `1,000;2,000`.
const DELIMITERS: [u8; 5] = *b"|\t;&,";
/// How many fields settle what a line is.
const SAMPLE: usize = 12;
/// In words. Among spaces, more of them before the numbers make a sentence.
const LONGEST_LABEL: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Mostly cells.
    Row,
    /// A name, then mostly cells.
    Labelled,
    Text,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line without the empty cells at either end.
    pub text: &'a str,
    /// How many empty cells came first.
    pub indent: usize,
    /// A space if there is nothing stronger.
    pub delimiter: u8,
    pub kind: Kind,
    pub after_gap: bool,
    pub after_rule: bool,
}

impl<'a> Line<'a> {
    /// `None` for a line with only empty cells.
    pub fn new(whole: &'a str) -> Option<Self> {
        let padding = |c| matches!(c, ' ' | '\t' | ',' | ';' | '|' | '\x0c' | '\x1a');
        let mut text = whole.trim_matches(padding);
        while let Some(rest) = text.strip_prefix("\"\"").or_else(|| text.strip_suffix("\"\"")) {
            text = rest.trim_matches(padding);
        }
        if text.is_empty() {
            return None;
        }
        let indent =
            whole[..offset(whole, text)].bytes().filter(|b| DELIMITERS.contains(b)).count();
        let kind = Kind::Text;
        let mut line =
            Self { text, indent, delimiter: b' ', kind, after_gap: false, after_rule: false };
        line.delimiter = line.likeliest_delimiter();
        line.kind = line.classify();
        Some(line)
    }

    /// The strongest delimiter that makes a row, or else the strongest. So a label may hold another.
    fn likeliest_delimiter(self) -> u8 {
        let mut strongest = None;
        for delimiter in DELIMITERS.into_iter().filter(|&delimiter| self.has(delimiter)) {
            let line = Self { delimiter, ..self };
            // Tabs mixed with spaces only line the cells up.
            if delimiter == b'\t' && self.text.contains(' ') && line.fields().any(is_several) {
                return b' ';
            }
            if line.is_clean() {
                return delimiter;
            }
            strongest = strongest.or(Some(delimiter));
        }
        // Spaces would hide an empty cell between tabs.
        let spaced = Self { delimiter: b' ', ..self };
        strongest.filter(|&delimiter| delimiter == b'\t' || !spaced.is_clean()).unwrap_or(b' ')
    }

    fn has(&self, delimiter: u8) -> bool {
        self.text.as_bytes().contains(&delimiter) && find(self.text, delimiter).is_some()
    }

    /// Whether it is a cell or a name, and then cells.
    fn is_clean(&self) -> bool {
        let mut count = 0;
        for field in self.fields().take(SAMPLE) {
            // `1,200 300` is two cells with a space between them.
            let is_cell = match self.delimiter {
                b',' if field.contains(' ') && !field.starts_with('"') => false,
                b' ' if field.contains(',') => cell::has_thousands(field),
                _ => cell::is_cell(field),
            };
            let holds_cells =
                self.delimiter == b',' && field.rsplit(' ').take(2).all(cell::is_cell);
            if !is_cell && (count > 0 || !labels::is_name(field) || holds_cells) {
                return false;
            }
            count += 1;
        }
        count > 1
    }

    /// The line as a table with this delimiter would have it, if it has that delimiter.
    pub fn split_by(self, delimiter: u8) -> Self {
        if self.has(delimiter) { Self { delimiter, ..self } } else { self }
    }

    pub fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (mut rest, delimiter) = (Some(self.text), self.delimiter);
        let mut label = if delimiter == b' ' { spaced_label(self.text) } else { None };
        from_fn(move || {
            let text = if delimiter == b' ' { rest?.trim_ascii_start() } else { rest? };
            let end = label.take().or_else(|| find(text, delimiter));
            rest = end.map(|end| &text[end + 1..]);
            let field = text[..end.unwrap_or(text.len())].trim_ascii();
            // Tabs may only line up cells that commas separate.
            Some(if delimiter == b'\t' { field.trim_end_matches(',') } else { field })
        })
    }

    /// The line as several: one of `first` fields, then lines of `cols` fields each.
    pub fn wrap(&self, first: usize, cols: usize) -> Vec<Self> {
        let mut fields = self.fields();
        let take = |count: usize| {
            let start = fields.next()?;
            let end = fields.by_ref().take(count - 1).last().unwrap_or(start);
            Some(Self { text: span(self.text, start, end), after_gap: false, ..*self })
        };
        once(first).chain(repeat_n(cols, Size::LONGEST_SIDE)).map_while(take).collect()
    }

    pub fn without_last_field(self) -> Self {
        let kept = self.fields().take(self.width() - 1).last().unwrap_or(self.text);
        Self { text: &self.text[..offset(self.text, kept) + kept.len()], ..self }
    }

    /// Whether it ends with this many cells, even after a quotation mark that is never closed.
    pub fn ends_with_cells(&self, count: usize, delimiter: u8) -> bool {
        // One number after a space, as in “Week 3”, is not enough.
        let count = if delimiter == b' ' { count.max(2) } else { count };
        let fields = self.text.rsplit(char::from(delimiter)).filter(|field| !field.is_empty());
        fields.take_while(|field| cell::is_cell(field.trim_ascii())).count() >= count
    }

    pub fn width(&self) -> usize {
        self.fields().count()
    }

    pub fn first(&self) -> &'a str {
        self.fields().next().unwrap_or(self.text)
    }

    pub fn last(&self) -> &'a str {
        self.fields().last().unwrap_or(self.text)
    }

    /// Whether the line only draws a border. A row of single dashes may be a row of zeros.
    pub fn is_rule(&self) -> bool {
        self.text.bytes().all(|byte| b"-=+:| ".contains(&byte))
            && ["--", "==", ":-", "-:", "-|-"].iter().any(|stroke| self.text.contains(stroke))
    }

    fn classify(&self) -> Kind {
        let (mut cells, mut words) = (0, 0);
        for field in self.fields().take(SAMPLE).filter(|field| !field.is_empty()) {
            *if cell::is_cell(field) { &mut cells } else { &mut words } += 1;
        }
        let first = cell::unwrap(self.first());
        // Prose such as “Week 3” has spaces too, so there it takes more to make a row.
        let is_prose =
            self.delimiter == b' ' && cells <= words && first.len() > 2 && !first.ends_with(']');
        // `X,Y` heads two columns, though X alone is a wall.
        let is_axes = cell::is_wall(first) && cells == 1 && words > 0;
        match labels::is_name(first) {
            false if cells >= words && cells > 0 && !is_axes => Kind::Row,
            true if cells >= words && !is_prose => Kind::Labelled,
            _ => Kind::Text,
        }
    }
}

fn is_several(field: &str) -> bool {
    !cell::is_cell(field)
        && field.contains(' ')
        && field.split_ascii_whitespace().all(cell::is_cell)
}

/// The length of a label such as `Great hall` or `Row 1:`, where spaces also separate the cells.
fn spaced_label(text: &str) -> Option<usize> {
    let mut length = None;
    for word in text.split_ascii_whitespace().take(LONGEST_LABEL + 1) {
        if cell::is_number(word) {
            return length;
        }
        let is_word = word.starts_with(char::is_alphabetic) && !cell::is_cell(word);
        if !is_word && (length.is_none() || word != "&" && !word.ends_with(':')) {
            // A wall may be the first cell, but a header's X has no number after it.
            return length.filter(|_| cell::is_cell(word) && text.contains(char::is_numeric));
        }
        length = Some(offset(text, word) + word.len());
    }
    None
}

/// Whether a quoted field is still open at the end of this line. `5"` opens none.
pub fn ends_in_quotes(line: &str) -> bool {
    let Some((before, after)) = line.split_once('"') else { return false };
    !before.ends_with(char::is_alphanumeric) && after.matches('"').count() % 2 == 0
}

/// The first delimiter outside quotation marks and outside labels such as R's `[1,]`.
fn find(text: &str, delimiter: u8) -> Option<usize> {
    let mut closer = None;
    let mut last = b' ';
    text.bytes().position(|byte| {
        match (closer, byte) {
            (None, b'"') if !last.is_ascii_alphanumeric() => closer = Some(b'"'),
            (None, b'[') => closer = Some(b']'),
            (None, _) if byte == delimiter || delimiter == b' ' && byte == b'\t' => return true,
            (Some(end), _) if end == byte => closer = None,
            _ => {}
        }
        last = byte;
        false
    })
}
