//! One line of a table: its delimiter, its fields and what it seems to be.

use std::iter::{from_fn, once, repeat_n};

use super::{cell, offset, span};
use crate::grid::Size;

/// Strongest first: a weaker one may be part of a cell, as the comma is in `1,000;2,000`.
const DELIMITERS: [u8; 5] = *b"|\t;&,";
/// How many fields settle what a line is.
const SAMPLE: usize = 12;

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
        let used = |&delimiter: &u8| {
            text.as_bytes().contains(&delimiter) && find(text, delimiter).is_some()
        };
        let delimiter = DELIMITERS.into_iter().find(used).unwrap_or(b' ');
        let mut line =
            Self { text, indent, delimiter, kind: Kind::Text, after_gap: false, after_rule: false };
        // Tabs mixed with spaces only line the cells up.
        let is_several = |field: &str| {
            !cell::is_cell(field)
                && field.contains(' ')
                && field.split_ascii_whitespace().all(cell::is_cell)
        };
        if delimiter == b'\t' && text.contains(' ') && line.fields().any(is_several) {
            line.delimiter = b' ';
        }
        line.kind = line.classify();
        Some(line)
    }

    pub fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (mut rest, delimiter) = (Some(self.text), self.delimiter);
        from_fn(move || {
            let text = if delimiter == b' ' { rest?.trim_ascii_start() } else { rest? };
            let end = find(text, delimiter);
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

    pub fn width(&self) -> usize {
        self.fields().count()
    }

    pub fn first(&self) -> &'a str {
        self.fields().next().unwrap_or(self.text)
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
        let is_name = first.starts_with(char::is_alphabetic) && !cell::is_wall(first)
            || first.starts_with('[') && first.ends_with(",]");
        // Prose such as “Week 3” has spaces too, so there it takes more to make a row.
        let is_prose =
            self.delimiter == b' ' && cells <= words && first.len() > 2 && !first.ends_with(']');
        // `X,Y` heads two columns, though X alone is a wall.
        let is_axes = cell::is_wall(first) && cells == 1 && words > 0;
        match is_name {
            false if cells >= words && cells > 0 && !is_axes => Kind::Row,
            true if cells >= words && !is_prose => Kind::Labelled,
            _ => Kind::Text,
        }
    }
}

/// The first delimiter outside quotation marks and outside labels such as R's `[1,]`.
fn find(text: &str, delimiter: u8) -> Option<usize> {
    let mut closer = None;
    text.bytes().position(|byte| {
        match (closer, byte) {
            (None, b'"') => closer = Some(b'"'),
            (None, b'[') => closer = Some(b']'),
            (None, _) => return byte == delimiter || delimiter == b' ' && byte == b'\t',
            (Some(end), _) if end == byte => closer = None,
            _ => {}
        }
        false
    })
}
