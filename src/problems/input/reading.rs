//! Reads the inputs of a problem from a text that a user brings.

use super::several::{inputs, is_size};
use super::text::read_one;
use super::{Form, Puzzle};
use crate::error::Result;
use crate::grid::{Size, parse_nth};
use crate::problems::Problem;
use crate::work::{Pace, finish};

const MOST_INPUTS: usize = 100;

/// One of the inputs in a text.
#[derive(Debug)]
pub struct Found {
    pub puzzle: Puzzle,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    /// The size of each input in the text. It may be empty if there is only one.
    pub sizes: Vec<Size>,
}

/// Reads the input with this index in a text.
pub async fn read(
    problem: &'static Problem,
    text: &str,
    index: usize,
    pace: &Pace,
) -> Result<Found> {
    let parts = inputs(problem, text);
    if let [part] = parts[..] {
        return read_part(problem, text, part, index, pace).await;
    }
    let mut all = Vec::new();
    let mut notes = Vec::new();
    for (number, part) in (1..).zip(parts.iter().take(MOST_INPUTS)) {
        match read_part(problem, text, part, 0, pace).await {
            Ok(found) => all.push(found),
            Err(error) if all.is_empty() => return Err(error),
            Err(error) => notes.push(format!("Input {number} was skipped. {error}")),
        }
    }
    if parts.len() > MOST_INPUTS {
        notes.push(format!("Only the first {MOST_INPUTS} inputs were read."));
    }
    let sizes = all.iter().map(|found| size_without_margin(&found.puzzle)).collect();
    let mut found = all.swap_remove(index.min(all.len() - 1));
    found.notes.extend(notes);
    Ok(Found { sizes, ..found })
}

/// Reads the first input at once.
pub fn read_now(problem: &'static Problem, text: &str) -> Result<Found> {
    finish(async |pace| read(problem, text, 0, pace).await)
}

/// The same where no menu can offer the other inputs. A note says that there are some.
pub fn read_first(problem: &'static Problem, text: &str) -> Result<Found> {
    let parts = inputs(problem, text);
    let mut found = finish(async |pace| read_part(problem, text, parts[0], 0, pace).await)?;
    if parts.len() > 1 {
        found.notes.push(format!("The first of {} inputs was read.", parts.len()));
    }
    Ok(found)
}

fn size_without_margin(puzzle: &Puzzle) -> Size {
    let Size { rows, cols } = puzzle.size();
    let ring = 2 * puzzle.problem.floor.margin();
    Size { rows: rows - ring, cols: cols - ring }
}

/// Reads `part`, which is a slice of `text`.
async fn read_part(
    problem: &'static Problem,
    text: &str,
    part: &str,
    index: usize,
    pace: &Pace,
) -> Result<Found> {
    let placed = in_place(text, part);
    let part = placed.as_deref().unwrap_or(part);
    let is_grid = match problem.parameters[0].form() {
        None | Some(Form::Triangle) => false,
        Some(Form::RectangleOrSize) => !is_size(part),
        Some(_) => true,
    };
    if !is_grid {
        let (puzzle, notes) = read_one(problem, part)?;
        return Ok(Found { puzzle, notes, sizes: Vec::new() });
    }
    let (parsed, sizes) = parse_nth(part, index, pace).await?;
    Ok(Found { puzzle: Puzzle::on_rooms(problem, parsed.dungeon)?, notes: parsed.notes, sizes })
}

/// `part` after as many empty lines and spaces as it has before it in `text`, so that a message
/// names the right place. `None` if it starts the text.
fn in_place(text: &str, part: &str) -> Option<String> {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    let lines = before.matches('\n').count();
    let columns = before.rsplit('\n').next()?.chars().count();
    (!before.is_empty()).then(|| "\n".repeat(lines) + &" ".repeat(columns) + part)
}
