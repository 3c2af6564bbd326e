//! The small changes that may mend a slip. Each file lists one family of them.

mod calls;
mod constants;
mod loops;
mod memos;
mod names;
mod offsets;
mod reason;
mod signs;
mod statements;
mod storage;
mod terms;

pub(super) use reason::Reason;

use std::ops::Range;

use dungeon_game::work::Pace;

use crate::code::Code;
use crate::source::Splice;

/// The most lines that a repair changes.
pub(super) const MOST_LINES: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub splices: Vec<Splice>,
    pub lines: Vec<u32>,
    /// From about 10 for the smallest and most usual, to 60 for one that could hide a fault elsewhere.
    pub cost: u32,
    pub reason: Reason,
}

#[derive(Default)]
struct Edits(Vec<Edit>);

impl Edits {
    fn replace(
        &mut self,
        code: &Code,
        tokens: Range<usize>,
        text: impl Into<String>,
        cost: u32,
        reason: Reason,
    ) {
        self.add(code, vec![code.splice(tokens, text)], cost, reason);
    }

    /// Puts text before and after some tokens, which may be on several lines.
    fn wrap(
        &mut self,
        code: &Code,
        tokens: Range<usize>,
        [before, after]: [&str; 2],
        cost: u32,
        reason: Reason,
    ) {
        let bytes = code.bytes(tokens);
        let insert = |at: usize, text: &str| Splice { bytes: at..at, text: text.to_owned() };
        self.add(code, vec![insert(bytes.start, before), insert(bytes.end, after)], cost, reason);
    }

    fn add(&mut self, code: &Code, mut splices: Vec<Splice>, cost: u32, reason: Reason) {
        splices.retain(|splice| code.text[splice.bytes.clone()] != splice.text);
        let line_of =
            |splice: &Splice| 1 + code.text[..splice.bytes.start].matches('\n').count() as u32;
        let mut lines: Vec<u32> = splices.iter().map(line_of).collect();
        lines.sort_unstable();
        lines.dedup();
        // Only Python needs a new line, and a runner could not number it.
        let keeps_lines = |splice: &Splice| {
            !code.text[splice.bytes.clone()].contains('\n')
                && (code.is_python() || !splice.text.contains('\n'))
        };
        if (1..=MOST_LINES).contains(&lines.len()) && splices.iter().all(keeps_lines) {
            self.0.push(Edit { splices, lines, cost, reason });
        }
    }
}

pub(super) async fn all(code: &Code<'_>, pace: &Pace) -> Vec<Edit> {
    let mut edits = Edits::default();
    let families = [
        signs::list,
        constants::list,
        offsets::list,
        calls::list,
        loops::list,
        names::list,
        storage::list,
        memos::list,
        statements::list,
        terms::list,
    ];
    for list in families {
        list(code, &mut edits);
        // A family takes a few slices.
        for _ in 0..4 {
            pace.pause().await;
        }
    }
    edits.0
}
