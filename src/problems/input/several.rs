//! Cuts a text with several test cases into one part for each.

use super::puzzle::SIZE_NAMES;
use super::text::{LONGEST_TEXT, is_list, number, starts_list, tokens, words};
use super::{Form, Kind, Parameter};
use crate::problems::Problem;
use crate::problems::leetcode::Copied;

/// The slices of a text that each hold an input. There is at least one. A slice for the grid reader
/// may hold more grids, which that reader finds.
pub(super) fn inputs<'a>(problem: &Problem, text: &'a str) -> Vec<&'a str> {
    let first = &problem.parameters[0];
    let parts = match first.kind {
        _ if text.len() > LONGEST_TEXT => None,
        Kind::Grid(Form::Triangle) => labelled(text).or_else(|| triangles(text)),
        Kind::Grid(Form::RectangleOrSize) if is_size(text) => labelled(text)
            .or_else(|| counted_off(text, &words(text).collect::<Vec<_>>(), &SIZE_NAMES)),
        Kind::Grid(Form::RectangleOrSize) => labelled(text)
            .filter(|inputs| inputs.iter().all(|input| is_size(input)))
            .or_else(|| labelled_grids(text)),
        Kind::Grid(_) => labelled_grids(text),
        Kind::List if problem.parameters.len() == 1 => {
            labelled(text).or_else(|| lists(first, text))
        }
        _ => labelled(text)
            .or_else(|| counted_off(text, &tokens(text, problem.parameters), &problem.names())),
    };
    parts.filter(|parts| !parts.is_empty()).unwrap_or_else(|| vec![text])
}

/// What stands under LeetCode's "Input" headings.
fn labelled(text: &str) -> Option<Vec<&str>> {
    Copied::read(text).inputs()
}

/// The same, if each is a grid. Any other text is left whole for the grid reader, which knows
/// programs and tables.
fn labelled_grids(text: &str) -> Option<Vec<&str>> {
    let copied = Copied::read(text);
    let inputs = copied.inputs().filter(|inputs| inputs.iter().all(|input| is_nested(input)));
    inputs.filter(|_| copied.is_result() || !copied.is_in_code())
}

fn is_nested(input: &str) -> bool {
    input.matches('[').nth(1).is_some()
}

/// Whether a text gives `m` and `n` in place of a grid.
pub(super) fn is_size(text: &str) -> bool {
    text.len() <= LONGEST_TEXT
        && !text.contains(['[', '{'])
        && (SIZE_NAMES.iter().all(|name| words(text).any(|word| word == *name))
            || is_bare_size(text))
}

/// LeetCode's test cases have one number on each line. A grid of obstacles has only 0 and 1.
fn is_bare_size(text: &str) -> bool {
    let Some(numbers) = words(text).map(number).collect::<Option<Vec<_>>>() else { return false };
    let is_column = text.lines().filter(|line| !line.trim().is_empty()).count() == numbers.len();
    let is_pairs = numbers.len() == 2 || is_column && numbers.len() % 2 == 0;
    is_pairs && numbers.iter().any(|&number| number > 1) || is_column && numbers == [1, 1]
}

fn is_value(token: &str) -> bool {
    number(token).is_some() || starts_list(token) || token.starts_with('"')
}

/// Bare values are counted off. Among named ones, a name that comes again starts the next case.
fn counted_off<'a>(text: &'a str, tokens: &[&str], names: &[&str]) -> Option<Vec<&'a str>> {
    let mut firsts = Vec::new();
    if tokens.iter().all(|token| is_value(token)) {
        let is_grid = text.contains('[') && !tokens.iter().any(|token| starts_list(token));
        if !tokens.len().is_multiple_of(names.len()) || is_grid {
            return None;
        }
        firsts.extend(tokens.iter().copied().step_by(names.len()));
    } else {
        let mut seen = Vec::new();
        for pair in tokens.windows(2) {
            if names.contains(&pair[0]) && is_value(pair[1]) {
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

/// Each list in brackets is a case. Without brackets each line is, unless the lines are a column.
fn lists<'a>(parameter: &Parameter, text: &'a str) -> Option<Vec<&'a str>> {
    let mut firsts = tokens(text, std::slice::from_ref(parameter));
    firsts.retain(|token| is_list(token));
    if firsts.is_empty() && text.lines().any(|line| numbers_in(line) > 1) {
        firsts.extend(text.lines().filter(|line| numbers_in(line) > 0));
    }
    (firsts.len() > 1).then(|| cut_before(text, &firsts))
}

fn numbers_in(line: &str) -> usize {
    words(line).filter_map(number).count()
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
