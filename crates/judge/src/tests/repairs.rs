//! The edits that a repair is chosen from. The browser's tests run them.

use dungeon_game::grid::Dice;
use dungeon_game::problems::Problem;
use dungeon_game::work::finish;
use serde_json::Value;

use super::Language;
use crate::repair::{Listed, Repair, candidates};
use crate::signature::Signature;
use crate::source::Source;

fn signature(problem: &str, language: Language, text: &str) -> Signature {
    let problem = Problem::find(problem).unwrap();
    Signature::find(problem, &Source::new(text, language))
        .unwrap_or_else(|_| Signature::of(problem))
}

fn repairs(problem: &str, language: Language, text: &str) -> Vec<Repair> {
    candidates(text, language, &signature(problem, language, text))
}

fn samples() -> impl Iterator<Item = (String, Language, String)> {
    let entries: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/cases/learner-code.json")).unwrap();
    entries.into_iter().filter_map(|entry| {
        let language = serde_json::from_value(entry["language"].clone()).ok()?;
        Some((
            entry["problem"].as_str()?.to_owned(),
            language,
            entry["source"].as_str()?.to_owned(),
        ))
    })
}

#[test]
fn every_edit_changes_one_or_two_lines_and_its_pieces_make_up_both_texts() {
    for (problem, language, text) in samples().step_by(4) {
        let lines: Vec<&str> = text.split('\n').collect();
        for repair in repairs(&problem, language, &text) {
            assert!((1..=2).contains(&repair.lines.len()), "{repair:?}");
            for changed in repair.lines {
                assert_eq!(changed.before.concat(), lines[changed.line as usize - 1]);
                assert_eq!(changed.after.concat(), changed.text);
                assert!(!changed.before[1].trim().is_empty(), "{changed:?}");
            }
        }
    }
}

#[test]
fn test_code_and_earlier_attempts_are_never_edited() {
    let text = "class Old:\n  def rob(self, a):\n    return a[0] + 1\n\
                class Solution:\n  def rob(self, a):\n    return a[0] + 2\n\
                data = [1, 2]\nprint(Solution().rob(data) + 3)";
    let all = repairs("house-robber", Language::Python, text);
    assert!(all.len() > 5);
    assert!(all.iter().flat_map(|repair| &repair.lines).all(|changed| changed.line == 6));
}

#[test]
fn code_that_is_cut_or_mixed_up_is_read_without_a_panic() {
    let mut dice = Dice::new(5);
    for (problem, language, text) in samples() {
        let words: Vec<&str> = text.split_inclusive([' ', '(', '[', '\n']).collect();
        for _ in 0..6 {
            let [start, end] = [0, 1].map(|_| dice.between(0, words.len() as i64) as usize);
            let text = [words[..start].concat(), words[end..].concat()].concat();
            assert!(
                repairs(&problem, language, &text).iter().all(|repair| repair.lines.len() <= 2)
            );
        }
    }
}

#[test]
fn a_runners_numbers_must_name_edits_on_different_lines() {
    let text = "class Solution {\n  int rob(int[] a) {\n    return a[0] + 2;\n  }\n}";
    let signature = signature("house-robber", Language::Java, text);
    let listed = finish(async |pace| Listed::new(text, Language::Java, &signature, pace).await);
    assert_eq!(listed.repair(&[0], text).unwrap().lines[0].text, "    return a[0] - 2;");
    for numbers in [&[][..], &[0, 1], &[100_000]] {
        assert!(listed.repair(numbers, text).is_none(), "{numbers:?}");
    }
}
