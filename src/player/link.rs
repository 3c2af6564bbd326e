//! A grid as a link or an attribute carries it. `docs/formats.md` describes the forms. Links sit
//! in course notes for years: a form may be added, but none may change.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::document::Document;
use super::edit::Edit;
use crate::error::{Error, Result};
use crate::grid::{Size, random};
use crate::problems::input::read_first;
use crate::problems::{Problem, Puzzle};

/// The longest grid that is left readable, and the longest in any form.
const READABLE: usize = 1500;
const LONGEST: usize = 250_000;
/// Larger grids are not tried, which keeps editing them quick.
const MOST_ROOMS_COMPRESSED: usize = 250_000;
const MOST_INFLATED: usize = 4 << 20;
/// What stands in a page's address for a grid that fits no form.
pub(super) const TOO_LARGE: &str = "too-large";

pub(super) fn seed_recipe(size: Size, seed: u32) -> String {
    format!("r1_{}x{}_{seed}", size.rows, size.cols)
}

/// The size, the seed and the edits of a recipe, if it is whole and quick to replay.
fn split_recipe(recipe: &str) -> Option<((usize, usize), u32, impl Iterator<Item = &str>)> {
    let mut parts = recipe.split('_').skip(1);
    let (rows, cols) = parts.next()?.split_once('x')?;
    let (rows, cols): (usize, usize) = (rows.parse().ok()?, cols.parse().ok()?);
    let seed = parts.next()?.parse().ok()?;
    // Each row or column added or removed copies the grid.
    let copies = parts.clone().filter(|edit| !edit.starts_with('s')).count();
    let work = [rows.saturating_add(copies), cols.saturating_add(copies), copies];
    let quick = work.into_iter().fold(1, usize::saturating_mul) <= 50_000_000;
    (quick && recipe.len() <= LONGEST).then_some(((rows, cols), seed, parts))
}

/// `None` if the grid is too large for a link.
pub(super) fn encode(document: &Document) -> Option<String> {
    if split_recipe(document.recipe()).is_some() {
        return Some(format!("{}_end", document.recipe()));
    }
    if document.puzzle().input().weight() > MOST_ROOMS_COMPRESSED {
        return None;
    }
    let text = document.puzzle().text();
    if text.len() <= READABLE {
        return Some(text);
    }
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 2);
    Some(format!("z1_{}", URL_SAFE_NO_PAD.encode(packed))).filter(|link| link.len() <= LONGEST)
}

/// Reads any of the forms, or any text with an input. Also gives the notes.
pub(super) fn decode(text: &str, problem: &'static Problem) -> Result<(Document, Vec<String>)> {
    let found = match text.as_bytes() {
        _ if text == TOO_LARGE => {
            return Err(refusal(
                "the dungeon was too large for a link; open it from its file instead",
            ));
        }
        [b'r', b'1', b'_', ..] => return Ok((follow_recipe(text, problem)?, Vec::new())),
        [b'z', b'1', b'_', data @ ..] => {
            read_first(problem, &String::from_utf8_lossy(&inflate(data)?))?
        }
        [b'r' | b'z', b'2'..=b'9', b'_', ..] => {
            return Err(refusal("this link was made by a later version"));
        }
        _ => read_first(problem, text)?,
    };
    Ok((Document::new(found.puzzle, String::new()), found.notes))
}

fn follow_recipe(text: &str, problem: &'static Problem) -> Result<Document> {
    let recipe = text.strip_suffix("_end").ok_or_else(damaged)?;
    let ((rows, cols), seed, edits) = split_recipe(recipe).ok_or_else(damaged)?;
    let mut dungeon = Puzzle::from(random(Size::new(rows, cols)?, seed));
    for edit in edits {
        Edit::from_link(edit).and_then(|edit| edit.apply(&mut dungeon).ok()).ok_or_else(damaged)?;
    }
    let puzzle = Puzzle::on_rooms(problem, Rc::clone(dungeon.rooms()))?;
    Ok(Document::new(puzzle, recipe.to_owned()))
}

fn inflate(data: &[u8]) -> Result<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    decompress_to_vec_zlib_with_limit(&packed, MOST_INFLATED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => refusal("this link unpacks to more than the limit of 4 MB"),
        _ => damaged(),
    })
}

fn refusal(cause: &str) -> Error {
    Error::option("grid", cause)
}

fn damaged() -> Error {
    refusal("this link is cut short or damaged; ask for it again, whole")
}
