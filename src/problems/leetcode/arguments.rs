//! Finds the arguments under an "Input" heading, among the buttons and the prose that were copied too.

use super::labels::is_padding;

/// Buttons that stand before or after the arguments.
const BUTTONS: [&str; 4] = ["Use Testcase", "Open Testcase", "添加到测试用例", "查看测试用例"];

pub(super) fn without_buttons(section: &str) -> &str {
    let mut rest = section;
    for button in BUTTONS {
        rest = rest.trim_start_matches(button).trim_end_matches(button);
    }
    rest.trim_matches(is_padding)
}

/// The values that start a text, each with or without `name =`, to the end of the last one's line.
pub(super) fn arguments(text: &str) -> Option<&str> {
    let mut rest = after_argument(text)?;
    while let Some(next) = after_argument(rest) {
        rest = next;
    }
    let line_end = rest.find(['\r', '\n']).unwrap_or(rest.len());
    Some(text[..text.len() - rest.len() + line_end].trim_end_matches(is_padding))
}

/// The name in `name = value`, and the text from the value on.
pub(super) fn split_name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric())?;
    let value = text[end..].trim_start().strip_prefix('=')?;
    Some((&text[..end], value.trim_start()))
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || letter == ','
}

fn after_argument(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_separator);
    let value = split_name(text).map_or(text, |(_, value)| value);
    match value.chars().next()? {
        '[' => Some(after_array(value)),
        '"' => Some(value[1..].split_once('"')?.1),
        '0'..='9' | '-' | '−' => Some(value.trim_start_matches(|letter| !is_separator(letter))),
        _ => None,
    }
}

/// The text after the array that starts it. An array that is never closed takes the whole text, so
/// that the reader says what is wrong.
pub(in crate::problems) fn after_array(text: &str) -> &str {
    let mut depth = 0;
    for (place, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return &text[place + 1..],
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    &text[text.len()..]
}
