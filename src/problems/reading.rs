//! Reads the inputs of a problem from a text that a user brings.

use super::ProblemId;
use super::family::{Form, Shape};
use super::leetcode::Copied;
use crate::error::Result;
use crate::grid::{Parsed, Picked, Size, parse_nth};
use crate::work::{Pace, finish};

const MOST_INPUTS: usize = 100;

/// Reads the input with this index in a text.
pub async fn read(problem: ProblemId, text: &str, index: usize, pace: &Pace) -> Result<Picked> {
    let shape = problem.related().map(|problem| problem.shape);
    let inputs = shape.map_or_else(|| grids(text), |shape| shape.inputs(text));
    if let [input] = inputs[..] {
        return read_part(shape, text, input, index, pace).await;
    }
    let mut found = Vec::new();
    let mut notes = Vec::new();
    for (number, input) in (1..).zip(inputs.iter().take(MOST_INPUTS)) {
        match read_part(shape, text, input, 0, pace).await {
            Ok((parsed, _)) => found.push(parsed),
            Err(error) if found.is_empty() => return Err(error),
            Err(error) => notes.push(format!("Input {number} was skipped. {error}")),
        }
    }
    if inputs.len() > MOST_INPUTS {
        notes.push(format!("Only the first {MOST_INPUTS} inputs were read."));
    }
    let ring = 2 * shape.map_or(0, Shape::margin);
    let sizes = found.iter().map(|parsed| parsed.dungeon.size());
    let sizes = sizes.map(|size| Size { rows: size.rows - ring, cols: size.cols - ring }).collect();
    let mut parsed = found.swap_remove(index.min(found.len() - 1));
    parsed.notes.extend(notes);
    Ok((parsed, sizes))
}

pub fn read_now(problem: ProblemId, text: &str) -> Result<Parsed> {
    Ok(finish(async |pace| read(problem, text, 0, pace).await)?.0)
}

/// The arrays under LeetCode's "Input" headings. Any other text is left whole for the grid reader,
/// which knows programs and tables.
pub(super) fn grids(text: &str) -> Vec<&str> {
    let copied = Copied::read(text);
    let inputs = copied.inputs().filter(|inputs| inputs.iter().all(|input| is_nested(input)));
    inputs.filter(|_| copied.is_result() || !copied.is_in_code()).unwrap_or_else(|| vec![text])
}

fn is_nested(input: &str) -> bool {
    input.matches('[').nth(1).is_some()
}

/// Reads `input`, which is a slice of `text`.
async fn read_part(
    shape: Option<Shape>,
    text: &str,
    input: &str,
    index: usize,
    pace: &Pace,
) -> Result<Picked> {
    let placed = in_place(text, input);
    let input = placed.as_deref().unwrap_or(input);
    let is_grid = match shape {
        Some(shape @ Shape::Rows { form, .. }) => form != Form::Triangle && !shape.is_size(input),
        Some(Shape::Numbers { .. }) => false,
        None => true,
    };
    if let Some(shape) = shape.filter(|_| !is_grid) {
        return Ok((shape.read_one(input)?, Vec::new()));
    }
    let picked = parse_nth(input, index, pace).await?;
    shape.map_or(Ok(()), |shape| shape.check(&picked.0.dungeon))?;
    Ok(picked)
}

/// `part` after as many empty lines and spaces as it has before it in `text`, so that a message
/// names the right place. `None` if it starts the text.
fn in_place(text: &str, part: &str) -> Option<String> {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    let lines = before.matches('\n').count();
    let columns = before.rsplit('\n').next()?.chars().count();
    (!before.is_empty()).then(|| "\n".repeat(lines) + &" ".repeat(columns) + part)
}
