//! Edited code, and the repair that the learner is shown.

use std::collections::BTreeMap;

use serde::Serialize;

use super::edits::{Edit, Reason};
use crate::Language;
use crate::source::{Source, Splice, spliced};

/// A change with which the code has passed every case.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Repair {
    pub lines: Vec<ChangedLine>,
    /// One sentence for each kind of edit in it.
    pub why: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ChangedLine {
    /// Counted from 1.
    pub line: u32,
    /// What takes the line's place. In Python that can be several lines.
    pub text: String,
    /// The old line in three pieces, of which the middle one changes.
    pub before: [String; 3],
    /// The new text in the same three pieces.
    pub after: [String; 3],
}

impl Repair {
    pub fn applied_to(&self, text: &str) -> String {
        let changed = |(number, own)| {
            self.lines
                .iter()
                .find(|changed| changed.line == number)
                .map_or(own, |changed| changed.text.as_str())
        };
        (1..).zip(text.split('\n')).map(changed).collect::<Vec<_>>().join("\n")
    }
}

/// The code after one or two edits.
#[derive(Clone)]
pub(super) struct Draft {
    pub text: String,
    /// The new text of each line that has changed.
    changed: BTreeMap<u32, String>,
    reasons: Vec<Reason>,
}

impl Draft {
    pub fn new(text: String) -> Self {
        Self { text, changed: BTreeMap::new(), reasons: Vec::new() }
    }

    pub fn with(&self, edit: &Edit) -> Self {
        let mut draft = Self { text: spliced(&self.text, &edit.splices), ..self.clone() };
        draft.reasons.push(edit.reason);
        let mut start = 0;
        for (number, line) in (1..).zip(self.text.split('\n')) {
            if edit.lines.contains(&number) {
                let own = edit
                    .splices
                    .iter()
                    .filter(|splice| (start..=start + line.len()).contains(&splice.bytes.start));
                let moved = own.map(|splice| Splice {
                    bytes: splice.bytes.start - start..splice.bytes.end - start,
                    text: splice.text.clone(),
                });
                draft.changed.insert(number, spliced(line, &moved.collect::<Vec<_>>()));
            }
            start += line.len() + 1;
        }
        draft
    }

    pub fn keeps_line_numbers(&self) -> bool {
        self.changed.values().all(|text| !text.contains('\n'))
    }

    /// The lines that would be changed after one more edit.
    pub fn lines_with(&self, edit: &Edit) -> Vec<u32> {
        let others = self.changed.keys().filter(|line| !edit.lines.contains(line));
        others.chain(&edit.lines).copied().collect()
    }

    /// `original` is the learner's whole file.
    pub fn repair_of(&self, original: &str, language: Language) -> Repair {
        let lines = (1..).zip(original.split('\n')).filter_map(|(line, old)| {
            let text = self.changed.get(&line).filter(|text| *text != old)?;
            let [before, after] = differences(old, text, language);
            Some(ChangedLine { line, text: text.clone(), before, after })
        });
        let mut sentences: Vec<&str> =
            self.reasons.iter().map(|reason| reason.sentence()).collect();
        sentences.dedup();
        Repair { lines: lines.collect(), why: sentences.join(" ") }
    }
}

/// Cuts two lines around the tokens in which they differ. If tokens are only added, the part that
/// changes is the token beside them, since there must be something to underline.
fn differences(old: &str, new: &str, language: Language) -> [[String; 3]; 2] {
    let sources = [old, new].map(|line| Source::new(line, language));
    let [old_tokens, new_tokens] = [&sources[0].tokens, &sources[1].tokens];
    let shorter = old_tokens.len().min(new_tokens.len());
    let mut start = old_tokens.iter().zip(new_tokens).take_while(|(a, b)| a.text == b.text).count();
    let from_end = old_tokens.iter().rev().zip(new_tokens.iter().rev());
    let mut end = from_end.take_while(|(a, b)| a.text == b.text).count().min(shorter - start);
    if start + end == old_tokens.len() {
        if old_tokens.len() == new_tokens.len() {
            (start, end) = (0, 0);
        } else if start > 0 && (end == 0 || sources[0].ends_operand(start - 1)) {
            start = sources[0].operand_start(start - 1);
        } else {
            end = end.saturating_sub(1);
        }
    }
    sources.each_ref().map(|source| {
        let middle = source.bytes(start..source.tokens.len() - end);
        [&source.text[..middle.start], &source.text[middle.clone()], &source.text[middle.end..]]
            .map(str::to_owned)
    })
}
