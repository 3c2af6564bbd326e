//! Cuts a text with several test cases into one part for each.

use super::text::{LONGEST_TEXT, words};
use super::{Form, Shape};
use crate::grid::parse_room;
use crate::problems::leetcode::Copied;
use crate::problems::reading::grids;

pub(super) const SIZE_NAMES: [&str; 2] = ["m", "n"];

impl Shape {
    /// The slices of a text that each hold an input. There is at least one. A slice for the grid
    /// reader may hold more grids, which that reader finds.
    pub fn inputs(self, text: &str) -> Vec<&str> {
        let labelled = || Copied::read(text).inputs();
        let parts = match self {
            _ if text.len() > LONGEST_TEXT => None,
            Self::Numbers { names, .. } => labelled().or_else(|| number_cases(text, names)),
            Self::Rows { form: Form::Triangle, .. } => labelled().or_else(|| triangles(text)),
            Self::Rows { form: Form::RectangleOrSize, .. } if self.is_size(text) => {
                labelled().or_else(|| number_cases(text, &SIZE_NAMES))
            }
            Self::Rows { form: Form::RectangleOrSize, .. } => labelled()
                .filter(|inputs| inputs.iter().all(|input| self.is_size(input)))
                .or_else(|| Some(grids(text))),
            Self::Rows { .. } => Some(grids(text)),
        };
        parts.filter(|parts| !parts.is_empty()).unwrap_or_else(|| vec![text])
    }

    /// Whether a text gives `m` and `n` in place of a grid, for a shape that takes both.
    pub fn is_size(self, text: &str) -> bool {
        matches!(self, Self::Rows { form: Form::RectangleOrSize, .. })
            && text.len() <= LONGEST_TEXT
            && !text.contains(['[', '{'])
            && (SIZE_NAMES.iter().all(|name| words(text).any(|word| word == *name))
                || is_bare_size(text))
    }
}

fn number(word: &str) -> Option<i64> {
    parse_room(word).ok()?.gain()
}

/// LeetCode's test cases have one number on each line. A grid of obstacles has only 0 and 1.
fn is_bare_size(text: &str) -> bool {
    let Some(numbers) = words(text).map(number).collect::<Option<Vec<_>>>() else { return false };
    let is_column = text.lines().filter(|line| !line.trim().is_empty()).count() == numbers.len();
    let is_pairs = numbers.len() == 2 || is_column && numbers.len() % 2 == 0;
    is_pairs && numbers.iter().any(|&number| number > 1) || is_column && numbers == [1, 1]
}

/// Bare numbers are counted off. Among named ones, a name that comes again starts the next case.
fn number_cases<'a>(text: &'a str, names: &[&str]) -> Option<Vec<&'a str>> {
    let words: Vec<_> = words(text).collect();
    let mut firsts = Vec::new();
    if words.iter().all(|word| number(word).is_some()) {
        if words.len() % names.len() != 0 || text.contains('[') {
            return None;
        }
        firsts.extend(words.iter().copied().step_by(names.len()));
    } else {
        let mut seen = Vec::new();
        for pair in words.windows(2) {
            if names.contains(&pair[0]) && number(pair[1]).is_some() {
                if seen.is_empty() || seen.contains(&pair[0]) {
                    firsts.push(pair[0]);
                    seen.clear();
                }
                seen.push(pair[0]);
            }
        }
    }
    (firsts.len() > 1).then(|| cut_before(text, &firsts))
}

/// The parts of `text` that start with these slices of it.
fn cut_before<'a>(text: &'a str, firsts: &[&str]) -> Vec<&'a str> {
    let starts = firsts.iter().map(|first| first.as_ptr().addr() - text.as_ptr().addr());
    let ends = starts.clone().skip(1).chain([text.len()]);
    starts.zip(ends).map(|(start, end)| &text[start..end]).collect()
}

fn triangles(text: &str) -> Option<Vec<&str>> {
    if text.contains(['[', '{']) { arrays_of_rows(text) } else { paragraphs(text) }
}

/// A bracket that is not yet closed.
struct Open {
    start: usize,
    holds_rows: bool,
    holds_arrays: bool,
}

/// `None` if a row stands outside them, or if a bracket has no partner.
fn arrays_of_rows(text: &str) -> Option<Vec<&str>> {
    let mut arrays = Vec::new();
    let mut open = Vec::new();
    for (place, bracket) in text.match_indices(['[', '{', ']', '}']) {
        if matches!(bracket, "[" | "{") {
            open.push(Open { start: place, holds_rows: false, holds_arrays: false });
            continue;
        }
        let closed = open.pop()?;
        let part = &text[closed.start..=place];
        match (closed.holds_rows, closed.holds_arrays) {
            (true, true) => return None,
            // The brackets of a type, as in `int[][]`.
            (false, false) if part.len() == 2 && open.is_empty() => {}
            (false, false) => open.last_mut()?.holds_rows = true,
            (holds_rows, _) => {
                arrays.extend(holds_rows.then_some(part));
                if let Some(outer) = open.last_mut() {
                    outer.holds_arrays = true;
                }
            }
        }
    }
    open.is_empty().then_some(arrays)
}

/// After an empty line, a row of one value starts another triangle.
fn paragraphs(text: &str) -> Option<Vec<&str>> {
    let mut firsts = Vec::new();
    let mut is_after_gap = true;
    for line in text.lines() {
        let length = words(line).count();
        if length > 0 && firsts.is_empty() || is_after_gap && length == 1 {
            firsts.push(line);
        }
        is_after_gap = length == 0;
    }
    (firsts.len() > 1).then(|| cut_before(text, &firsts))
}
