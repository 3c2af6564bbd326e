//! A grid as a link or an attribute carries it. `docs/formats.md` describes the forms. Links sit
//! in course notes for years: a form may be added, but none may change.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::document::{Document, Edit};
use crate::error::{Error, Result};
use crate::grid::{Axis, Format, Parsed, Pos, Size, parse, parse_room, random, write};
use crate::problems::ProblemId;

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

pub(super) fn write_edit(edit: &Edit) -> String {
    let letter = |axis: &Axis| if *axis == Axis::Row { 'r' } else { 'c' };
    match edit {
        Edit::Set(at, room) => format!("_s{}.{}.{room}", at.row, at.col),
        Edit::Insert(axis, line, _) => format!("_i{}{line}", letter(axis)),
        Edit::Remove(axis, line) => format!("_d{}{line}", letter(axis)),
        Edit::Replace(_) => String::new(),
    }
}

fn read_edit(text: &str) -> Option<Edit> {
    let (verb, rest) = text.split_at_checked(1)?;
    if verb == "s" {
        let (row, (col, room)) =
            rest.split_once('.').and_then(|(row, rest)| Some((row, rest.split_once('.')?)))?;
        return Some(Edit::Set(
            Pos::new(row.parse().ok()?, col.parse().ok()?),
            parse_room(room).ok()?,
        ));
    }
    let (axis, line) = match rest.split_at_checked(1)? {
        ("r", line) => (Axis::Row, line.parse().ok()?),
        ("c", line) => (Axis::Column, line.parse().ok()?),
        _ => return None,
    };
    match verb {
        "i" => Some(Edit::Insert(axis, line, Vec::new())),
        "d" => Some(Edit::Remove(axis, line)),
        _ => None,
    }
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
pub(super) fn encode(document: &Document, problem: ProblemId) -> Option<String> {
    if split_recipe(document.recipe()).is_some() {
        return Some(format!("{}_end", document.recipe()));
    }
    let dungeon =
        Some(document.dungeon()).filter(|it| it.size().count() <= MOST_ROOMS_COMPRESSED)?;
    let text = problem
        .related()
        .map_or_else(|| write(dungeon, Format::Array), |it| it.shape.write(dungeon));
    if text.len() <= READABLE {
        return Some(text);
    }
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 2);
    Some(format!("z1_{}", URL_SAFE_NO_PAD.encode(packed))).filter(|link| link.len() <= LONGEST)
}

/// Reads any of the forms, or any text that [`parse`] reads. Also gives the recipe, if it is one.
pub(super) fn decode(text: &str, problem: ProblemId) -> Result<(Parsed, String)> {
    let parse =
        |text: &str| problem.related().map_or_else(|| parse(text), |it| it.shape.read(text));
    let refuse = |cause: &str| Error::option("grid", cause);
    let damaged = || refuse("this link is cut short or damaged; ask for it again, whole");
    match text.as_bytes() {
        _ if text == TOO_LARGE => {
            Err(refuse("the dungeon was too large for a link; open it from its file instead"))
        }
        [b'r', b'1', b'_', ..] => {
            let recipe = text.strip_suffix("_end").ok_or_else(damaged)?;
            let ((rows, cols), seed, edits) = split_recipe(recipe).ok_or_else(damaged)?;
            let mut dungeon = Rc::new(random(Size::new(rows, cols)?, seed));
            for edit in edits {
                read_edit(edit)
                    .and_then(|edit| edit.apply(&mut dungeon).ok())
                    .ok_or_else(damaged)?;
            }
            let parsed = Parsed { dungeon: Rc::unwrap_or_clone(dungeon), notes: Vec::new() };
            Ok((parsed, recipe.to_owned()))
        }
        [b'z', b'1', b'_', data @ ..] => {
            let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
            let bytes =
                decompress_to_vec_zlib_with_limit(&packed, MOST_INFLATED).map_err(|error| {
                    match error.status {
                        TINFLStatus::HasMoreOutput => {
                            refuse("this link unpacks to more than the limit of 4 MB")
                        }
                        _ => damaged(),
                    }
                })?;
            Ok((parse(&String::from_utf8_lossy(&bytes))?, String::new()))
        }
        [b'r' | b'z', b'2'..=b'9', b'_', ..] => {
            Err(refuse("this link was made by a later version"))
        }
        _ => Ok((parse(text)?, String::new())),
    }
}
