//! Cuts a copied text at LeetCode's headings.

use super::Status;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Status(Status),
    Input,
    /// The input on which the code was stopped.
    LastInput,
    Output,
    Expected,
    Printed,
    /// A heading of the statement, whose section is not used.
    Prose,
}

/// In lower case, from the English and the Chinese site. A label comes before any that it starts with.
const LABELS: [(&str, Label); 32] = [
    ("wrong answer", Label::Status(Status::WrongAnswer)),
    ("解答错误", Label::Status(Status::WrongAnswer)),
    ("time limit exceeded", Label::Status(Status::TimeLimit)),
    ("超出时间限制", Label::Status(Status::TimeLimit)),
    ("memory limit exceeded", Label::Status(Status::MemoryLimit)),
    ("超出内存限制", Label::Status(Status::MemoryLimit)),
    ("output limit exceeded", Label::Status(Status::OutputLimit)),
    ("超出输出限制", Label::Status(Status::OutputLimit)),
    ("runtime error", Label::Status(Status::RuntimeError)),
    ("执行出错", Label::Status(Status::RuntimeError)),
    ("compile error", Label::Status(Status::CompileError)),
    ("编译出错", Label::Status(Status::CompileError)),
    ("last executed input", Label::LastInput),
    ("最后执行的输入", Label::LastInput),
    ("your input", Label::Input),
    ("input", Label::Input),
    ("输入", Label::Input),
    ("your output", Label::Output),
    ("your answer", Label::Output),
    ("output", Label::Output),
    ("输出", Label::Output),
    ("expected output", Label::Expected),
    ("expected answer", Label::Expected),
    ("expected", Label::Expected),
    ("预期结果", Label::Expected),
    ("预期", Label::Expected),
    ("stdout", Label::Printed),
    ("标准输出", Label::Printed),
    ("explanation", Label::Prose),
    ("解释", Label::Prose),
    ("constraints", Label::Prose),
    ("提示", Label::Prose),
];

/// A heading, and the text up to the next one.
pub(super) struct Section<'a> {
    pub label: Label,
    /// Where the heading starts.
    pub start: usize,
    pub text: &'a str,
}

pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut body = 0;
    let mut previous = ' ';
    let is_one_line = !text.trim().contains('\n');
    for (start, letter) in text.char_indices() {
        let starts_word = letter.is_alphabetic() && !previous.is_alphabetic();
        previous = letter;
        if !starts_word || start < body {
            continue;
        }
        let Some((label, length)) = label_at(text, start, is_one_line) else { continue };
        if let Some(last) = sections.last_mut() {
            last.text = text[body..start].trim_matches(is_padding);
        }
        body = start + length;
        sections.push(Section { label, start, text: "" });
    }
    if let Some(last) = sections.last_mut() {
        last.text = text[body..].trim_matches(is_padding);
    }
    sections
}

/// What may stand around a value: spaces, a colon, and the marks of Markdown.
pub(super) fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ':' | '：' | '*' | '`')
}

/// The label that starts here, and its length. In a text that has lost its line breaks, a capital
/// letter stands for the start of a line.
fn label_at(text: &str, start: usize, is_one_line: bool) -> Option<(Label, usize)> {
    let is_capital = text.as_bytes()[start].is_ascii_uppercase();
    let before = if is_one_line && is_capital { "" } else { &text[..start] };
    LABELS.iter().find_map(|&(words, label)| {
        let end = start + words.len();
        let is_found = text.get(start..end)?.eq_ignore_ascii_case(words)
            && is_heading(label, before, &text[end..]);
        is_found.then_some((label, words.len()))
    })
}

/// A heading starts a line, or has a colon after it. A status may also follow one, as in
/// `Status: Wrong Answer`.
fn is_heading(label: Label, before: &str, after: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t', '*', '#', '>']);
    let starts_line = before.is_empty() || before.ends_with(['\n', '\r', '\u{feff}']);
    let follows_colon = matches!(label, Label::Status(_)) && before.ends_with([':', '：']);
    // `input = …` and `output(…)` are code.
    let stands_alone = after.chars().next().is_none_or(is_padding)
        && !after.trim_start_matches(' ').starts_with('=');
    after.starts_with([':', '：']) || (starts_line || follows_colon) && stands_alone
}
