//! Looks for a small change with which a learner's own code passes every case.
//!
//! `edits` lists what could be changed in the code, and
//! `clues` puts the edits in order, from the evidence. `search` has them tried, and `listed`
//! packs them for a runner, which tries them by itself.

mod clues;
mod edits;
mod fuel;
mod listed;
mod outcome;
mod screening;
mod search;

pub(crate) use clues::Clues;
pub(crate) use listed::{Listed, Repairs};
pub(crate) use outcome::Repair;
pub(crate) use screening::Screening;
pub(crate) use search::Search;

/// Every single edit, in the order in which it is tried when there are no clues.
#[cfg(test)]
pub(crate) fn candidates(
    text: &str,
    language: crate::Language,
    signature: &crate::signature::Signature,
) -> Vec<Repair> {
    let start = outcome::Draft::new(crate::code::lean(text, language, signature).unwrap());
    let code = &crate::code::Code::new(&start.text, language, signature);
    let edits = dungeon_game::work::finish(async |pace| Clues::default().rank(code, pace).await);
    let drafts = edits.iter().map(|edit| start.with(edit)).filter(|draft| draft.text != start.text);
    drafts.map(|draft| draft.repair_of(text, language)).collect()
}
