//! What the evidence says about where the fault is, and so about which edits to try first.

use std::collections::BTreeSet;

use dungeon_game::work::Pace;

use super::edits::{self, Edit};
use crate::Input;
use crate::code::Code;
use crate::evidence::Evidence;
use crate::finding::{Finding, Verdict};
use crate::sorting::OrderBy;
use crate::table::{Fault, Origin};

/// Code that is right on every input below this many cells has a fault that needs size.
const FEWEST_CELLS_IN_LARGE: usize = 30;

#[derive(Clone, Default)]
pub(crate) struct Clues {
    /// The inputs that the code is known to fail on.
    pub(super) failing: Vec<Input>,
    /// The line of the error, or the lines that made the first wrong value and what it read.
    suspects: Vec<u32>,
    /// Whether the recorded table is wrong, if one was found.
    is_table_wrong: Option<bool>,
    needs_size: bool,
}

impl Clues {
    /// `None` if the code passed, or if an edit could seem to mend it by chance.
    pub(crate) fn of(
        finding: &Finding,
        evidence: &Evidence,
        cells: impl Fn(&Input) -> usize,
    ) -> Option<Self> {
        if finding.verdict == Verdict::Pass || finding.is_unchecked || evidence.keeps_state {
            return None;
        }
        let failing: Vec<Input> =
            evidence.smallest.iter().chain([&evidence.shown.input]).cloned().collect();
        let mut suspects: Vec<u32> = finding.line.into_iter().collect();
        let table =
            finding.table.as_ref().filter(|table| matches!(table.origin, Origin::Recorded(_)));
        if let Some((table, Fault::Write(step))) =
            table.and_then(|table| Some((table, table.fault?)))
        {
            let write = &table.writes[step];
            suspects.extend(write.line);
            suspects.extend(write.reads.iter().filter_map(|read| read.line));
        }
        Some(Self {
            needs_size: cells(&failing[0]) >= FEWEST_CELLS_IN_LARGE,
            is_table_wrong: table.map(|table| !matches!(table.fault, Some(Fault::Return { .. }))),
            failing,
            suspects,
        })
    }

    /// Every edit, the likeliest first.
    pub(super) async fn rank(&self, code: &Code<'_>, pace: &Pace) -> Vec<Edit> {
        let feeding = lines_feeding(code, &self.suspects);
        let last_line = code
            .entry()
            .and_then(|entry| {
                code.tokens.get(entry.body.clone().rfind(|&index| code.at(index) == "return")?)
            })
            .map(|token| token.line);
        let distance = |&line: &u32| match self.is_table_wrong {
            // A change to the returned value could only cancel a fault in the table.
            Some(true) if Some(line) == last_line && !self.suspects.contains(&line) => 25,
            _ if self.suspects.contains(&line) => 0,
            Some(false) => 12,
            _ if self.suspects.is_empty() || feeding.contains(&line) => 1,
            _ => 4,
        };
        let mut all = edits::all(code, pace).await;
        all.order_by(|edit| {
            let is_unlikely = self.needs_size && !edit.reason.matters_at_size();
            edit.cost
                + edit.lines.iter().map(distance).min().unwrap_or(0)
                + if is_unlikely { 22 } else { 0 }
        });
        all
    }
}

/// The lines that give a value to a variable which these lines use, or which such a line uses.
fn lines_feeding(code: &Code, lines: &[u32]) -> BTreeSet<u32> {
    let mut found: BTreeSet<u32> = lines.iter().copied().collect();
    for _ in 0..3 {
        let on_lines =
            code.places.iter().filter(|&&index| found.contains(&code.tokens[index].line));
        let used: BTreeSet<&str> = on_lines
            .filter_map(|&index| code.variable_at(index))
            .map(|variable| variable.name)
            .collect();
        let is_set = |index: usize| {
            code.is_declaration(index)
                || matches!(code.at(code.operand_end(index)), "=" | "+=" | "-=")
        };
        let setters =
            code.places.iter().filter(|&&index| used.contains(code.at(index)) && is_set(index));
        found.extend(setters.map(|&index| code.tokens[index].line));
    }
    found
}
