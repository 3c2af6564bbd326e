//! Reads the result of a failed submission, as it is copied from `LeetCode`.

use super::pasted::read_number;
use crate::grid::{Rooms, parse};

/// The longest text that is searched. `LeetCode`'s largest grid takes a quarter of this.
const LONGEST_TEXT: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Input,
    Output,
    Expected,
    /// A heading whose section is not used.
    Other,
}

/// In lower case, from the English and the Chinese site. A label comes before any that it starts with.
const LABELS: [(&str, Label); 14] = [
    ("your input", Label::Input),
    ("input", Label::Input),
    ("输入", Label::Input),
    ("your output", Label::Output),
    ("your answer", Label::Output),
    ("output", Label::Output),
    ("输出", Label::Output),
    ("expected output", Label::Expected),
    ("expected answer", Label::Expected),
    ("expected", Label::Expected),
    ("预期结果", Label::Expected),
    ("stdout", Label::Other),
    ("标准输出", Label::Other),
    ("use testcase", Label::Other),
];

pub(crate) struct Submission {
    pub rooms: Rooms,
    /// What the code returned.
    pub output: Option<f64>,
    pub expected: Option<f64>,
}

/// Each label, with the text up to the next. A label starts a line, or has a colon after it.
fn sections(text: &str) -> Vec<(Label, &str)> {
    let mut starts = Vec::new();
    let mut position = 0;
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    while let Some(skipped) = text.as_bytes()[position..].iter().position(is_letter) {
        position += skipped;
        let label = LABELS.iter().find(|(word, _)| {
            let end = position + word.len();
            text.get(position..end).is_some_and(|it| it.eq_ignore_ascii_case(word))
                && is_label(&text[..position], &text[end..])
        });
        starts.extend(label.map(|&(word, label)| (label, position, position + word.len())));
        position += label.map_or(1, |(word, _)| word.len());
    }
    let ends = starts.iter().skip(1).map(|next| next.1).chain([text.len()]);
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ':' | '：' | '*' | '`');
    let section = |(&(label, _, start), end)| (label, text[start..end].trim_matches(is_padding));
    starts.iter().zip(ends).map(section).collect()
}

fn is_label(before: &str, after: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t', '*', '#']);
    let starts_line = before.is_empty() || before.ends_with(['\n', '\r']);
    after.starts_with([':', '：']) || starts_line && !after.starts_with(char::is_alphabetic)
}

impl Submission {
    /// Whether this is a result, and not an example from the statement, which expects nothing.
    pub fn is_result(text: &str) -> bool {
        let sections = if text.len() <= LONGEST_TEXT { sections(text) } else { Vec::new() };
        let has = |wanted| sections.iter().any(|(label, _)| *label == wanted);
        [Label::Input, Label::Output, Label::Expected].into_iter().all(has)
    }

    /// Reads a result, or a grid alone. Fails with the cause.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_TEXT {
            return Err("The text is too long: the limit is 1 MB.".to_owned());
        }
        let sections = sections(text);
        let mut inputs = sections.iter().filter(|(label, _)| *label == Label::Input);
        let number = |wanted| {
            let (_, section) = sections.iter().rfind(|(label, _)| *label == wanted)?;
            read_number(section.split_whitespace().next()?)
        };
        let grid = inputs.next().map_or(text, |(_, section)| section);
        if grid.contains("...") || grid.contains('…') || grid.contains("View all") {
            return Err(
                "The input is cut short. On LeetCode, choose “View all” and copy it again."
                    .to_owned(),
            );
        }
        // The page's buttons are copied too, after the grid.
        let grid = grid.rfind(']').map_or(grid, |end| &grid[..=end]);
        let rooms =
            parse(grid).map_err(|error| format!("The grid cannot be read. {error}"))?.dungeon;
        Ok(Self { rooms, output: number(Label::Output), expected: number(Label::Expected) })
    }
}
