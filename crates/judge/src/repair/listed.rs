//! The edits for a Java runner, which tries them by itself. Its line names the repair by their numbers.

use std::collections::BTreeSet;

use dungeon_game::work::Pace;
use serde::Serialize;

use super::clues::Clues;
use super::edits::{Edit, MOST_LINES};
use super::fuel::with_fuel;
use super::outcome::{Draft, Repair};
use crate::Language;
use crate::code::{Code, lean};
use crate::runner::pack_count;
use crate::signature::Signature;
use crate::sorting::OrderBy;
use crate::source::{Source, spliced};

/// The runner's file must stay small, and these take about 20 seconds to compile.
const MOST_EDITS: usize = 800;
const LONGEST_CODE: usize = 12_000;

/// What `Repair.java` is filled with. `runner/packing.rs` describes it.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Repairs {
    pub lines: Vec<String>,
    pub edits: String,
    pub texts: Vec<String>,
}

pub(crate) struct Listed {
    start: Draft,
    edits: Vec<Edit>,
    pub packed: Repairs,
}

impl Listed {
    pub async fn new(text: &str, language: Language, signature: &Signature, pace: &Pace) -> Self {
        let lean = (language == Language::Java).then(|| lean(text, language, signature)).flatten();
        let start = Draft::new(lean.filter(|lean| lean.len() <= LONGEST_CODE).unwrap_or_default());
        let has_class = !signature.owners.is_empty();
        let mut packed = Repairs {
            lines: lines_of(&start.text, has_class),
            edits: String::new(),
            texts: Vec::new(),
        };
        let mut seen = BTreeSet::new();
        let mut edits = Vec::new();
        for edit in Clues::default().rank(&Code::new(&start.text, language, signature), pace).await
        {
            let text = start.with(&edit).text;
            if edits.len() < MOST_EDITS && seen.insert(text.clone()) {
                pace.spend(60 * text.len()).await;
                packed.add(&lines_of(&text, has_class));
                edits.push(edit);
            }
        }
        packed.edits.insert_str(0, &pack_count(edits.len() as u64));
        Self { start, edits, packed }
    }

    /// `None` unless the numbers name a repair. Two edits are on different lines, and the later is made first.
    pub fn repair(&self, numbers: &[usize], original: &str) -> Option<Repair> {
        let mut edits =
            numbers.iter().map(|&number| self.edits.get(number)).collect::<Option<Vec<_>>>()?;
        let lines: Vec<u32> = edits.iter().flat_map(|edit| edit.lines.clone()).collect();
        if !(1..=MOST_LINES).contains(&lines.len()) || lines.first() == lines.get(1) {
            return None;
        }
        edits.order_by(|edit| std::cmp::Reverse(edit.lines[0]));
        let draft = edits.into_iter().fold(self.start.clone(), |draft, edit| draft.with(edit));
        Some(draft.repair_of(original, Language::Java))
    }
}

impl Repairs {
    fn add(&mut self, edited: &[String]) {
        let changed: Vec<usize> = (0..self.lines.len().min(edited.len()))
            .filter(|&line| self.lines[line] != edited[line])
            .collect();
        self.edits += &pack_count(changed.len() as u64);
        for line in changed {
            // Java counts a string in the units of UTF-16.
            let [old, new] = [&self.lines[line], &edited[line]]
                .map(|text| text.encode_utf16().collect::<Vec<_>>());
            let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
            let end = old[start..]
                .iter()
                .rev()
                .zip(new[start..].iter().rev())
                .take_while(|(a, b)| a == b)
                .count();
            let text = String::from_utf16_lossy(&new[start..new.len() - end]);
            let number =
                self.texts.iter().position(|other| *other == text).unwrap_or(self.texts.len());
            if number == self.texts.len() {
                self.texts.push(text);
            }
            self.edits.extend([line, start, end, number].map(|count| pack_count(count as u64)));
        }
    }
}

/// The code as the runner compiles it: in a package of the runner's own, and in a file of any name.
fn lines_of(text: &str, has_class: bool) -> Vec<String> {
    let source = Source::new(text, Language::Java);
    let mut splices = Vec::new();
    for index in source.outer(0..source.tokens.len()) {
        let end = || {
            (index..source.tokens.len())
                .find(|&next| source.at(next) == ";")
                .map_or(index, |sign| sign + 1)
        };
        let is_own_library = || has_class && source.has(index..end(), "java");
        match source.at(index) {
            "public" => splices.push(source.erase(index..index + 1)),
            "package" => splices.push(source.erase(index..end())),
            "import" if !is_own_library() => splices.push(source.erase(index..end())),
            _ => {}
        }
    }
    let plain = Source::new(&spliced(text, &splices), Language::Java).for_runner();
    with_fuel(&plain, Language::Java).split('\n').map(|line| line.trim().to_owned()).collect()
}
